// The one place where the reasons of a wire puzzle become words.
import type { Difficulty } from "../../../core/puzzle.ts";
import { countSides, directionsOf, opposite } from "../../../grid/direction.ts";
import { type Position, positionOf, type Size } from "../../../grid/position.ts";
import type { Message, Speaker, Values } from "../../../text/messages.ts";
import { MESSAGES } from "./messages.ts";
import type { Cause, Hint, Narrowing, Refutation, SideCause, Step, TurnCause } from "./reasons.ts";

/** A step as files hold it. */
export interface WireStep extends Position {
  /** The tile's hex digit, when the step settles it. */
  readonly tile?: string;
  readonly level: Difficulty;
  readonly reason: string;
}

/** The tile that a step is about, as messages are told of it. */
interface Subject extends Position {
  readonly shape: string;
}

/** A supposition names at most this many of the tiles that it forces. */
const MOST_FORCED = 40;

const SUPPOSITIONS = {
  stuck: MESSAGES.supposeStuck,
  loop: MESSAGES.supposeLoop,
  island: MESSAGES.supposeIsland,
} as const;

/** A hint as one step, with the sentences of all that lead to it. */
export function wordHint(
  { cell, tile, level, steps }: Hint,
  size: Size,
  speaker: Speaker,
): Required<WireStep> {
  const wording = new Wording(size, speaker);
  const reason = steps.map((step) => wording.word(step).reason).join(" ");
  return { ...positionOf(size, cell), tile: tile.toString(16), level, reason };
}

function shapeName(tile: number): string {
  const twoWires = tile === opposite(tile) ? "straight" : "corner";
  return ["blank", "end", twoWires, "tee", "cross"][countSides(tile)];
}

/** Words the steps of one board. */
export class Wording {
  readonly #size: Size;
  readonly #speaker: Speaker;
  /** The few phrases that name no place recur at every step, so each is formatted once. */
  readonly #phrases = new Map<string, string>();

  constructor(size: Size, speaker: Speaker) {
    this.#size = size;
    this.#speaker = speaker;
  }

  /** A step with its reason as sentences. */
  word(step: Step): WireStep {
    const { tile, level } = step, { row, col } = positionOf(this.#size, step.cell);
    const reason = this.#sentences(step, { shape: shapeName(step.shape), row, col });
    if (tile === undefined) return { row, col, level, reason };
    return { row, col, tile: tile.toString(16), level, reason };
  }

  #sentences({ reason, tile }: Step, subject: Subject): string {
    if (reason.rule === "narrowed") return this.#narrowing(reason, subject, tile !== undefined);
    if (reason.rule === "refuted") return this.#refutation(reason, subject);
    const directions = this.#directions(tile!, "and");
    return this.#speaker.say(MESSAGES[reason.rule], { directions, ...subject });
  }

  #phrase(key: string, format: () => string): string {
    if (!this.#phrases.has(key)) this.#phrases.set(key, format());
    return this.#phrases.get(key)!;
  }

  #list(sides: number, conjunction: "and" | "or", each: Message, values: Values = {}): string {
    const items = directionsOf(sides)
      .map((direction) => this.#speaker.say(each, { direction, ...values }));
    return this.#speaker.list(items, conjunction);
  }

  /** The ways that wires point: `up and left`. */
  #directions(sides: number, conjunction: "and" | "or"): string {
    const format = (): string => this.#list(sides, conjunction, MESSAGES.direction);
    return this.#phrase(conjunction + sides, format);
  }

  #chain(items: readonly string[], shape: string, next: Message, last: Message = next): string {
    return items.reduce((list, item, i) =>
      this.#speaker.say(i === items.length - 1 ? last : next, { list, item, shape })
    );
  }

  #narrowing({ causes, wired, bare }: Narrowing, subject: Subject, settles: boolean): string {
    const { hasNoWire, hasSomeWire, hasWire, lastCause, nextCause, settled } = MESSAGES;
    const partly = bare === 0 ? hasWire : wired === 0 ? hasNoWire : hasSomeWire;
    const { shape, row, col } = subject;
    return this.#speaker.say(settles ? settled : partly, {
      shape,
      row,
      col,
      wired: this.#directions(wired, "and"),
      bare: this.#directions(bare, "or"),
      causes: this.#chain(this.#clauses(causes, shape), shape, nextCause, lastCause),
    });
  }

  /** A clause for each cause, with the sides that one rule decides told together. */
  #clauses(causes: readonly Cause[], shape: string): string[] {
    const told = new Map<SideCause["rule"] | TurnCause, number>();
    for (const cause of causes) {
      if ("struck" in cause) told.set(cause, 0);
      else told.set(cause.rule, (told.get(cause.rule) ?? 0) | cause.side);
    }
    return [...told].map(([why, sides]) =>
      typeof why === "string" ? this.#sidesClause(why, sides, shape) : this.#turnsClause(why, shape)
    );
  }

  #sidesClause(rule: SideCause["rule"], sides: number, shape: string): string {
    return this.#phrase(rule + sides + shape, () =>
      this.#speaker.say(MESSAGES[rule], {
        shape,
        count: countSides(sides),
        sides: this.#list(sides, "and", MESSAGES.beside, { shape }),
        directions: this.#directions(sides, "or"),
      }));
  }

  #turnsClause({ rule, struck }: TurnCause, shape: string): string {
    const each = struck.map((tile) => this.#directions(tile, "and"));
    const turns = this.#chain(each, shape, MESSAGES.nextTurn);
    return this.#speaker.say(MESSAGES[rule as "loop"], { shape, turns });
  }

  #refutation({ supposed, forced, trouble, troubleAt }: Refutation, subject: Subject): string {
    const named = forced.slice(0, MOST_FORCED).map(([cell, tile]) =>
      this.#speaker.say(MESSAGES.forced, {
        shape: shapeName(tile),
        directions: this.#directions(tile, "and"),
        ...positionOf(this.#size, cell),
      })
    );
    const { row: endRow, col: endCol } = positionOf(this.#size, troubleAt);
    return this.#speaker.say(SUPPOSITIONS[trouble as "loop"], {
      ...subject,
      directions: this.#directions(supposed, "and"),
      forced: named.join("; "),
      count: named.length,
      rest: forced.length - named.length,
      endRow,
      endCol,
    });
  }
}
