import { idIn, readAnswer } from "../../formats/read.ts";
import type { Answer } from "../../kinds/mod.ts";
import type { Input, Item } from "../io/input.ts";
import type { Attempt } from "../tasks/judging.ts";
import { troubleOf } from "../trouble.ts";
import { type CheckResult, unreadableResult } from "./results.ts";

interface Slot {
  readonly line: number;
  readonly number: number;
  readonly id?: string;
  /** Absent when it could not be read. */
  readonly answer?: Answer;
  isUsed?: boolean;
}

/** One file of answers, matched to puzzles by id or, those that have none, by order. */
export class Submission {
  readonly name: string;
  /** What could not be read. */
  readonly errors: CheckResult[] = [];
  readonly #slots: Slot[] = [];
  readonly #byId = new Map<string, Slot>();
  /** Answers too broken to say which puzzle they were for. */
  readonly #nameless: Slot[] = [];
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

  /**
   * Its attempt at the next puzzle; call it for each in order. There is none where the answer
   * could not be read, as that is among the errors already.
   */
  attemptAt(id: string | undefined): Attempt | undefined {
    if (this.#nameless.length === this.#slots.length) return undefined;
    const inOrder: Slot | undefined = this.#slots[this.#puzzlesSeen++];
    const slot = (id === undefined ? undefined : this.#byId.get(id)) ??
      (inOrder?.id === undefined && !inOrder?.isUsed ? inOrder : undefined) ??
      this.#nameless.find(({ isUsed }) => !isUsed);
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
    const slot = { line, number, id, answer: first ? undefined : answer };
    this.#slots.push(slot);
    if (id !== undefined && !first) this.#byId.set(id, slot);
    if (id === undefined && !answer) this.#nameless.push(slot);
  }
}
