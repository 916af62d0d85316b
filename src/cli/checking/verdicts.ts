// All that `check` must see in order, on one thread: whose answer is whose, and what is a repeat.

import { idIn, readAnswer } from "../../formats/read.ts";
import type { Answer } from "../../kinds/mod.ts";
import type { Pool } from "../batch/pool.ts";
import type { Source } from "../batch/task.ts";
import type { Item } from "../io/input.ts";
import {
  type Case,
  JUDGE,
  type Judged,
  type JudgeSettings,
  unreadableResult,
} from "../tasks/judging.ts";
import { troubleOf } from "../trouble.ts";
import { type CheckResult, subjectOf } from "./reporters.ts";

interface Slot {
  readonly file: string;
  readonly line: number;
  readonly number: number;
  readonly id?: string;
  /** Absent when it could not be read. */
  readonly answer?: Answer;
  isUsed?: boolean;
}

/** One file of answers, matched to puzzles by id or, those that have none, by order. */
class Submission {
  /** What could not be read. */
  readonly errors: CheckResult[] = [];
  readonly #slots: Slot[] = [];
  readonly #byId = new Map<string, Slot>();
  /** Where each puzzle's id was first seen. */
  readonly #puzzlePlaces = new Map<string, string>();
  #puzzlesSeen = 0;

  static async read(input: Source<Item>): Promise<Submission> {
    const submission = new Submission();
    for await (const items of input) items.forEach(submission.#add, submission);
    return submission;
  }

  get isEmpty(): boolean {
    return this.#slots.length === 0;
  }

  /** The case with this submission's answer added. Give it every case, in order. */
  addAnswerTo(item: Case): Case {
    if (item.number === 0) return item;
    const inOrder: Slot | undefined = this.#slots[this.#puzzlesSeen++];
    const id = this.#byId.size > 0 ? idIn(item) : undefined;
    if (id !== undefined) {
      const first = this.#puzzlePlaces.get(id);
      if (first !== undefined) {
        const fault = `id: the puzzle at ${first} has it too, so answers cannot be matched by id`;
        return { ...item, fault };
      }
      this.#puzzlePlaces.set(id, `${item.file}:${item.line}`);
    }
    const byId = id === undefined ? undefined : this.#byId.get(id);
    const slot = byId ?? (inOrder?.id === undefined ? inOrder : undefined);
    if (slot) slot.isUsed = true;
    const place = slot && `its answer at ${slot.file}:${slot.line}`;
    return { ...item, attempts: [...item.attempts ?? [], { answer: slot?.answer ?? {}, place }] };
  }

  /** A failure for each answer that no puzzle took. */
  strays(): CheckResult[] {
    return this.#slots.filter(({ answer, isUsed }) => answer && !isUsed).map((slot) => {
      const { file, line, number, id } = slot;
      const message = id === undefined
        ? `no puzzle is left for it: it has no id, so it would answer puzzle ${number}`
        : "no puzzle has this id";
      return { outcome: "fail", message, subject: "answer", file, line, number, id };
    });
  }

  #add(item: Item): void {
    let answer: Answer | undefined;
    try {
      answer = readAnswer(item);
    } catch (error) {
      this.errors.push(unreadableResult(item, "answer", troubleOf(error).message));
    }
    const { file, line, number } = item;
    if (number === 0) return;
    const id = answer ? answer.id : idIn(item);
    const first = id === undefined ? undefined : this.#byId.get(id);
    if (first && answer) {
      const message =
        `id: the answer on line ${first.line} has it too, so which one counts is unclear`;
      this.errors.push(unreadableResult(item, "answer", message));
    }
    const slot = { file, line, number, id, answer: first ? undefined : answer };
    this.#slots.push(slot);
    if (id !== undefined && !first) this.#byId.set(id, slot);
  }
}

// A Map holds about 16 million entries at most, so boards are spread over several.
const SHELF_NAME_LENGTH = 1;

/** Remembers every board, to fail those that come again. */
class Repeats {
  readonly #shelves = new Map<string, Map<string, string>>();

  judge({ board, results }: Judged): readonly CheckResult[] {
    if (board === undefined) return results;
    const shelfName = board.slice(0, SHELF_NAME_LENGTH);
    const shelf = this.#shelves.get(shelfName) ?? new Map<string, string>();
    this.#shelves.set(shelfName, shelf);
    const first = shelf.get(board), [{ file, line }] = results;
    if (first === undefined) shelf.set(board, `${subjectOf(results[0])} at ${file}:${line}`);
    return results.map((result) => withRepeat(result, first));
  }
}

/** The result, given which earlier puzzle has the same board, if any does. */
function withRepeat(result: CheckResult, first: string | undefined): CheckResult {
  const { outcome, message } = result;
  if (outcome === "error") return result;
  if (first === undefined) {
    return outcome === "pass" ? { ...result, message: `${message}; not a repeat` } : result;
  }
  const repeat = `repeats the board of ${first}`;
  return {
    ...result,
    outcome: "fail",
    message: outcome === "pass" ? repeat : `${message}; ${repeat}`,
  };
}

function withAnswers(puzzles: Source<Item>, submissions: readonly Submission[]): Source<Case> {
  const toCase = (item: Item): Case =>
    submissions.reduce<Case>((sofar, submission) => submission.addAnswerTo(sofar), item);
  return {
    estimate: () => puzzles.estimate(),
    async *[Symbol.asyncIterator](): AsyncGenerator<Case[]> {
      for await (const items of puzzles) yield items.map(toCase);
    },
  };
}

/** The verdicts on each file of `answers` or, where there is none, on the puzzles' own keys. */
export async function* verdictsOn(
  puzzles: Source<Item>,
  answers: readonly Source<Item>[],
  settings: JudgeSettings,
  pool: Pool,
): AsyncGenerator<CheckResult[]> {
  const submissions: Submission[] = [];
  for (const input of answers) {
    const submission = await Submission.read(input);
    yield submission.errors;
    if (!submission.isEmpty) submissions.push(submission);
  }
  if (answers.length > 0 && submissions.length === 0) return;
  const repeats = new Repeats();
  for await (const group of pool.run(withAnswers(puzzles, submissions), JUDGE, settings)) {
    yield group.flatMap((judged) => repeats.judge(judged));
  }
  for (const submission of submissions) yield submission.strays();
}
