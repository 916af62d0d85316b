import { quoted } from "../../core/error_wording.ts";
import { PUZZLE_AS_ANSWER_FIELDS } from "../../formats/json/schemas.ts";
import { idIn, readAnswer } from "../../formats/read.ts";
import type { Answer } from "../../kinds/mod.ts";
import { type Input, type Item, unreadable } from "../io/input.ts";
import type { Attempt } from "../tasks/judging.ts";
import { troubleOf } from "../trouble.ts";
import { type CheckResult, unreadableResult } from "./results.ts";

interface Slot {
  readonly line: number;
  readonly number: number;
  readonly id?: string;
  /** Absent when it could not be read. */
  answer?: Answer;
  /** Where it has no sure id: the other cells or fields, any of which might be one. */
  readonly others?: Readonly<Record<string, unknown>>;
  isUsed?: boolean;
}

function othersIn({ cells, text }: Item, answer: Answer): Slot["others"] {
  if (answer.id !== undefined) return cells?.puzzle === answer.id ? cells : undefined;
  const others = Object.entries(cells ?? JSON.parse(text))
    .filter(([name]) => !(name in answer) && !(name in PUZZLE_AS_ANSWER_FIELDS));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** One file of answers, matched to puzzles by id or, those that have none, by order. */
export class Submission {
  readonly name: string;
  /** What could not be read. */
  readonly errors: CheckResult[] = [];
  readonly #slots: Slot[] = [];
  readonly #byId = new Map<string, Slot>();
  readonly #byPlace = new Map<number, Slot>();
  /** Answers too broken to say which puzzle they were for. */
  readonly #nameless: Slot[] = [];
  #namelessSeen = 0;
  #puzzlesSeen = 0;

  private constructor(name: string) {
    this.name = name;
  }

  static async read(input: Input): Promise<Submission> {
    const submission = new Submission(input.name);
    for await (const items of input) items.forEach(submission.#add, submission);
    return submission;
  }

  get usesIds(): boolean {
    return this.#byId.size > 0;
  }

  /** Whether it must `settleIds` before its attempts are asked for. */
  get hasDoubtfulIds(): boolean {
    return this.#slots.some(({ others }) => others);
  }

  /**
   * Given the puzzles' ids in order, reads a `puzzle` column that has none of them as numbers, and
   * refuses to match by order where some other column or field has one.
   */
  settleIds(ids: readonly (string | undefined)[]): void {
    const known = new Set(ids.map((id) => id?.toLowerCase()));
    const isId = (value: unknown): boolean =>
      typeof value !== "object" && known.has(String(value).toLowerCase());
    const doubtful = this.#slots.filter(({ others }) => others);
    const named = doubtful.filter(({ id }) => id !== undefined);
    if (named.every(({ id }) => /^\d+$/.test(id!) && !isId(id))) {
      for (const slot of named) this.#byPlace.set(Number(slot.id), this.#byId.get(slot.id!)!);
    }
    const unnamed = doubtful.filter(({ id }) => id === undefined);
    const [name] = unnamed.flatMap(({ others }) => Object.entries(others!))
      .find(([, value]) => isId(value)) ?? [];
    if (name === undefined) return;
    const { name: file } = this;
    const message = `${quoted(name)} holds ids of the puzzles; call it "id", or remove it`;
    this.errors.push(unreadableResult(unreadable(file, message), "answer", message, file));
    for (const slot of unnamed) slot.answer = undefined;
  }

  /**
   * Its attempt at the next puzzle; call it for each in order. There is none where the answer
   * could not be read, as that is among the errors already.
   */
  attemptAt(id: string | undefined): Attempt | undefined {
    if (this.#nameless.length === this.#slots.length) return undefined;
    const inOrder: Slot | undefined = this.#slots[this.#puzzlesSeen++];
    const slot = (id === undefined ? undefined : this.#byId.get(id)) ??
      this.#byPlace.get(this.#puzzlesSeen) ??
      (inOrder?.id === undefined && !inOrder?.isUsed ? inOrder : undefined) ??
      this.#nextNameless();
    if (!slot) return { answers: this.name, answer: {} };
    slot.isUsed = true;
    return slot.answer && { answers: this.name, answer: slot.answer, line: slot.line };
  }

  /** A failure for each answer that no puzzle took. */
  strays(): CheckResult[] {
    const { name: file } = this;
    return this.#slots.filter(({ answer, isUsed }) => answer && !isUsed).map((slot) => {
      const { line, number, id } = slot;
      const message = id === undefined
        ? `no puzzle is left for it: it has no id, so it would answer puzzle ${number}`
        : "no puzzle has this id";
      return { outcome: "fail", message, subject: "answer", file, line, number, id, answers: file };
    });
  }

  #nextNameless(): Slot | undefined {
    while (this.#nameless[this.#namelessSeen]?.isUsed) this.#namelessSeen++;
    return this.#nameless[this.#namelessSeen];
  }

  #add(item: Item): void {
    let answer: Answer | undefined;
    try {
      answer = readAnswer(item);
    } catch (error) {
      this.errors.push(unreadableResult(item, "answer", troubleOf(error).message, this.name));
    }
    const { line, number } = item;
    if (number === 0) return;
    const id = answer ? answer.id : idIn(item);
    const first = id === undefined ? undefined : this.#byId.get(id);
    if (first && answer) {
      const message =
        `id: the answer on line ${first.line} has it too, so which one counts is unclear`;
      this.errors.push(unreadableResult(item, "answer", message, this.name));
    }
    const others = answer && othersIn(item, answer);
    const slot = { line, number, id, answer: first ? undefined : answer, others };
    this.#slots.push(slot);
    if (id !== undefined && !first) this.#byId.set(id, slot);
    if (id === undefined && !answer) this.#nameless.push(slot);
  }
}
