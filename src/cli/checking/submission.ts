import { quoted } from "../../core/error_wording.ts";
import { PUZZLE_AS_ANSWER_FIELDS } from "../../formats/json/schemas.ts";
import { idIn, readAnswer } from "../../formats/read.ts";
import type { Answer } from "../../kinds/mod.ts";
import type { Item } from "../io/input.ts";
import type { Attempt, Reading } from "../tasks/judging.ts";
import { troubleOf } from "../trouble.ts";
import { type CheckResult, submissionError, unreadableResult } from "./results.ts";

interface Slot {
  readonly line: number;
  readonly number: number;
  readonly id?: string;
  /** The number of its puzzle, where it gives that in place of an id. */
  place?: number;
  /** Absent when it could not be read. */
  reading?: Reading;
  /** Where it has no sure id: the other cells or fields, any of which might be one. */
  readonly others?: Readonly<Record<string, string>>;
  /** Whether it is a row of a spreadsheet. */
  readonly isRow?: boolean;
  isUsed?: boolean;
}

const LONGEST_ID = 200;

function othersIn({ cells, text }: Item, answer: Answer): Slot["others"] {
  if (answer.id !== undefined) return cells?.puzzle === answer.id ? cells : undefined;
  const others = Object.entries(cells ?? JSON.parse(text))
    .filter(([name]) => !(name in answer) && !(name in PUZZLE_AS_ANSWER_FIELDS))
    .filter(([, value]) => typeof value !== "object" && String(value).length <= LONGEST_ID)
    .map(([name, value]) => [name, String(value)]);
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** The number in `3`, `03`, `3.`, `3.0` or `#3`. */
export function numberIn(text: string | undefined): number | undefined {
  const digits = text?.match(/^#? ?(\d{1,9})(?:\.0*)?$/)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Cuts an answer down to what is needed to judge it, so that very many can be held. */
export type Sampler = (answer: Answer) => Reading;

/** Someone's answers, matched to puzzles by id, by number or, those that have neither, by order. */
export class Submission {
  readonly name: string;
  /** What could not be read. */
  readonly errors: CheckResult[] = [];
  readonly #sampler?: Sampler;
  readonly #slots: Slot[] = [];
  readonly #byId = new Map<string, Slot[]>();
  #byPlace = new Map<number | undefined, Slot[]>();
  /** Answers too broken to say which puzzle they were for. */
  readonly #nameless: Slot[] = [];
  #namelessSeen = 0;
  #puzzlesSeen = 0;

  /** With a `sampler`, a puzzle may have many answers. */
  constructor(name: string, sampler?: Sampler) {
    this.name = name;
    this.#sampler = sampler;
  }

  get usesIds(): boolean {
    return this.#byId.size > 0;
  }

  /** Whether it must `settleIds` before its attempts are asked for. */
  get hasDoubtfulIds(): boolean {
    return this.#slots.some(({ others }) => others);
  }

  add(item: Item): void {
    const { line, number } = item;
    let slot: Slot;
    try {
      const answer = readAnswer(item);
      const reading = this.#sampler?.(answer) ?? { answer };
      const isRow = item.cells !== undefined;
      slot = { line, number, id: answer.id, reading, others: othersIn(item, answer), isRow };
    } catch (error) {
      const { message } = troubleOf(error);
      slot = { line, number, id: idIn(item) };
      // A sample that cannot be read still counts against its puzzle.
      if (this.#sampler && slot.id !== undefined) slot.reading = { fault: message };
      else this.errors.push(unreadableResult(item, "answer", message, this.name));
    }
    if (number === 0) return;
    this.#slots.push(slot);
    if (slot.id === undefined) {
      if (!slot.reading) this.#nameless.push(slot);
      return;
    }
    const same = this.#byId.get(slot.id) ?? [];
    this.#byId.set(slot.id, same);
    if (same.push(slot) > 1) this.#refuseSecond(same[0], slot);
  }

  /**
   * Given the puzzles' ids in order, reads a `puzzle` column that has none of them as numbers, and
   * refuses to match by order where some other column or field could say whose answer is whose. On
   * a sheet, where the puzzles are `numbered`, an `id` may be a number too.
   */
  settleIds(ids: readonly (string | undefined)[], numbered = false): void {
    const known = new Set(ids.map((id) => id?.toLowerCase()));
    const isId = (text?: string): boolean => text !== undefined && known.has(text.toLowerCase());
    if (numbered || !this.#slots.some(({ others }) => isId(others?.puzzle))) {
      for (const slot of this.#slots) {
        slot.place = numberIn(slot.others?.puzzle ?? (numbered && !isId(slot.id) ? slot.id : ""));
      }
      this.#byPlace = Map.groupBy(this.#slots, ({ place }) => place);
      this.#byPlace.delete(undefined);
      for (const place of this.#byPlace.keys()) {
        const [first, ...rest] = this.#named(ids[place! - 1], place!);
        for (const slot of rest) this.#refuseSecond(first, slot);
      }
    }
    const doubt = doubtAboutOrder(this.#slots, isId, ids.length);
    if (doubt === undefined) return;
    this.errors.push(submissionError(this.name, `${doubt}, or remove it`));
    for (const slot of this.#slots.filter(isInOrder)) slot.reading = undefined;
  }

  /**
   * Its attempts at the next puzzle; call it for each in order. There is none where the answer
   * could not be read, as that is among the errors already.
   */
  attemptsAt(id: string | undefined): Attempt[] {
    if (this.#nameless.length === this.#slots.length) return [];
    const slots = this.#slotsFor(id, ++this.#puzzlesSeen);
    const answers = this.name;
    if (slots.length === 0) return [{ whose: { answers }, answer: {} }];
    return slots.flatMap((slot, at) => {
      slot.isUsed = true;
      const sample = this.#sampler && { sample: at + 1, samples: slots.length };
      return slot.reading
        ? { ...slot.reading, whose: { answers, ...sample }, line: slot.line }
        : [];
    });
  }

  /** A failure for each answer that no puzzle took. */
  strays(): CheckResult[] {
    return this.#slots.filter(({ reading, isUsed }) => reading && !isUsed).map((slot) => {
      const message = isInOrder(slot)
        ? `no puzzle is left for it: it has no id, so it would answer puzzle ${slot.number}`
        : `no puzzle has this ${slot.place === undefined ? "id" : "id or number"}`;
      return this.#resultOn(slot, "fail", message);
    });
  }

  /** The answers that give this id or this number. */
  #named(id: string | undefined, place: number): Slot[] {
    const byId = id === undefined ? undefined : this.#byId.get(id);
    return [
      ...byId?.filter(({ place }) => place === undefined) ?? [],
      ...this.#byPlace.get(place) ?? [],
    ];
  }

  #slotsFor(id: string | undefined, place: number): readonly Slot[] {
    const named = this.#named(id, place);
    if (named.length > 0) return named;
    const inOrder = this.#slots[place - 1];
    if (inOrder && isInOrder(inOrder) && !inOrder.isUsed) return [inOrder];
    while (this.#nameless[this.#namelessSeen]?.isUsed) this.#namelessSeen++;
    return this.#nameless.slice(this.#namelessSeen, this.#namelessSeen + 1);
  }

  #refuseSecond(first: Slot, slot: Slot): void {
    if (this.#sampler || !slot.reading) return;
    const message =
      `id: the answer on line ${first.line} has it too, so which one counts is unclear`;
    this.errors.push({ ...this.#resultOn(slot, "error", message), score: 0 });
    slot.reading = undefined;
  }

  #resultOn({ line, number, id }: Slot, outcome: "fail" | "error", message: string): CheckResult {
    const file = this.name;
    return { outcome, message, subject: "answer", file, line, number, id, answers: file };
  }
}

function isInOrder({ id, place }: Slot): boolean {
  return id === undefined && place === undefined;
}

/** Whether a column gives each row the number of a puzzle, and some row that of another place. */
function renumbers(column: string, slots: readonly Slot[], puzzles: number): boolean {
  const rows = slots.filter((slot) => slot.isRow && slot.reading && isInOrder(slot));
  const numbers = rows.map(({ others }) => numberIn(others?.[column]) ?? 0);
  return column !== "sheet" && numbers.every((number) => number >= 1 && number <= puzzles) &&
    new Set(numbers).size === rows.length && rows.some((row, at) => slots[numbers[at] - 1] !== row);
}

/** Why the answers that name no puzzle may not stand in the puzzles' order, if there is a sign of it. */
function doubtAboutOrder(
  slots: readonly Slot[],
  isId: (text: string) => boolean,
  puzzles: number,
): string | undefined {
  const cells = slots.filter(isInOrder).flatMap(({ others }) => Object.entries(others ?? {}));
  const [withIds] = cells.find(([, value]) => isId(value)) ?? [];
  if (withIds !== undefined) return `${quoted(withIds)} holds ids of the puzzles; call it "id"`;
  const withNumbers = [...new Map(cells).keys()].find((name) => renumbers(name, slots, puzzles));
  return withNumbers && `${quoted(withNumbers)} could number the puzzles; call it "puzzle"`;
}
