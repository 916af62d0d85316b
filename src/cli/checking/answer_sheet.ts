import { idIn, readAnswer } from "../../formats/read.ts";
import type { Answer } from "../../puzzles/check.ts";
import type { Source } from "../batch/task.ts";
import { troubleOf } from "../exit_status.ts";
import { Input, type Item } from "../io/input.ts";
import type { CheckResult } from "../reporters/reporter.ts";
import { type Case, unreadableResult } from "../tasks/check.ts";

interface Slot {
  readonly file: string;
  readonly line: number;
  readonly number: number;
  readonly id?: string;
  /** Absent when it could not be read. */
  readonly answer?: Answer;
  isUsed?: boolean;
}

/** The answers of `--answers`, matched to puzzles by id or, those that have none, by order. */
export class AnswerSheet {
  /** What could not be read. */
  readonly errors: CheckResult[] = [];
  readonly #slots: Slot[] = [];
  readonly #byId = new Map<string, Slot>();
  /** Where each puzzle's id was first seen. */
  readonly #puzzlePlaces = new Map<string, string>();
  #puzzlesSeen = 0;

  static async read(path: string): Promise<AnswerSheet> {
    const sheet = new AnswerSheet();
    for await (const items of new Input([path], "answer")) items.forEach(sheet.#add, sheet);
    return sheet;
  }

  get isEmpty(): boolean {
    return this.#slots.length === 0;
  }

  /** The same puzzles, each with its answer. */
  pairWith(puzzles: Source<Item>): Source<Case> {
    const pair = (item: Item): Case => this.#pair(item);
    return {
      estimate: () => puzzles.estimate(),
      async *[Symbol.asyncIterator](): AsyncGenerator<Case[]> {
        for await (const items of puzzles) yield items.map(pair);
      },
    };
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

  #pair(item: Item): Case {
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
    if (!slot) return { ...item, answer: {} };
    slot.isUsed = true;
    return {
      ...item,
      answer: slot.answer ?? {},
      answerPlace: `its answer at ${slot.file}:${slot.line}`,
    };
  }
}
