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

/** A supposition names at most this many of the tiles that it forces. */
const MOST_FORCED = 40;

const SUPPOSITIONS = {
  stuck: MESSAGES.supposeStuck,
  loop: MESSAGES.supposeLoop,
  island: MESSAGES.supposeIsland,
} as const;

/** A step with its reason as sentences. */
export function wordStep(step: Step, size: Size, speaker: Speaker): WireStep {
  const { cell, tile, level } = step, reason = new Wording(step, size, speaker).sentences();
  const settled = tile === undefined ? {} : { tile: tile.toString(16) };
  return { ...positionOf(size, cell), ...settled, level, reason };
}

/** A hint as one step, with the sentences of all that lead to it. */
export function wordHint(
  { cell, tile, level, steps }: Hint,
  size: Size,
  speaker: Speaker,
): Required<WireStep> {
  const reason = steps.map((step) => new Wording(step, size, speaker).sentences()).join(" ");
  return { ...positionOf(size, cell), tile: tile.toString(16), level, reason };
}

function shapeName(tile: number): string {
  const twoWires = tile === opposite(tile) ? "straight" : "corner";
  return ["blank", "end", twoWires, "tee", "cross"][countSides(tile)];
}

/** Words one step. All its messages are told of its tile. */
class Wording {
  readonly #step: Step;
  readonly #size: Size;
  readonly #speaker: Speaker;
  readonly #subject: Values;

  constructor(step: Step, size: Size, speaker: Speaker) {
    this.#step = step;
    this.#size = size;
    this.#speaker = speaker;
    this.#subject = { shape: shapeName(step.shape), ...positionOf(size, step.cell) };
  }

  sentences(): string {
    const { reason, tile = 0 } = this.#step;
    if (reason.rule === "narrowed") return this.#narrowing(reason);
    if (reason.rule === "refuted") return this.#refutation(reason);
    return this.#say(MESSAGES[reason.rule], { directions: this.#directions(tile, "and") });
  }

  #say(message: Message, values: Values): string {
    return this.#speaker.say(message, Object.assign({}, this.#subject, values));
  }

  /** Lists sides, by default as the ways that wires point: `up and left`. */
  #directions(
    sides: number,
    conjunction: "and" | "or",
    each: Message = MESSAGES.direction,
  ): string {
    const items = directionsOf(sides).map((direction) => this.#say(each, { direction }));
    return items.length === 1 ? items[0] : this.#speaker.list(items, conjunction);
  }

  #chain(items: readonly string[], next: Message, last: Message = next): string {
    return items.reduce((list, item, i) =>
      this.#say(i === items.length - 1 ? last : next, { list, item })
    );
  }

  #narrowing({ causes, wired, bare }: Narrowing): string {
    const because = this.#chain(this.#clauses(causes), MESSAGES.nextCause, MESSAGES.lastCause);
    const values = { causes: because, wired: this.#directions(wired, "and") };
    if (this.#step.tile !== undefined) return this.#say(MESSAGES.settled, values);
    if (bare === 0) return this.#say(MESSAGES.hasWire, values);
    const message = wired === 0 ? MESSAGES.hasNoWire : MESSAGES.hasSomeWire;
    return this.#say(message, { ...values, bare: this.#directions(bare, "or") });
  }

  /** A clause for each cause, with the sides that one rule decides told together. */
  #clauses(causes: readonly Cause[]): string[] {
    const told = new Map<SideCause["rule"] | TurnCause, number>();
    for (const cause of causes) {
      if ("struck" in cause) told.set(cause, 0);
      else told.set(cause.rule, (told.get(cause.rule) ?? 0) | cause.side);
    }
    return [...told].map(([why, sides]) =>
      typeof why === "string" ? this.#sidesClause(why, sides) : this.#turnsClause(why)
    );
  }

  #sidesClause(rule: SideCause["rule"], sides: number): string {
    const where: Values = rule === "itself"
      ? { directions: this.#directions(sides, "or") }
      : { sides: this.#directions(sides, "and", MESSAGES.beside), count: countSides(sides) };
    return this.#say(MESSAGES[rule], where);
  }

  #turnsClause({ rule, struck }: TurnCause): string {
    const turns = struck.map((tile) => this.#directions(tile, "and"));
    return this.#say(MESSAGES[rule], { turns: this.#chain(turns, MESSAGES.nextTurn) });
  }

  #refutation({ supposed, forced, trouble, troubleAt }: Refutation): string {
    const named = forced.slice(0, MOST_FORCED).map(([cell, tile]) =>
      this.#say(MESSAGES.forced, {
        ...positionOf(this.#size, cell),
        shape: shapeName(tile),
        directions: this.#directions(tile, "and"),
      })
    );
    const { row: endRow, col: endCol } = positionOf(this.#size, troubleAt);
    return this.#say(SUPPOSITIONS[trouble], {
      directions: this.#directions(supposed, "and"),
      forced: named.join("; "),
      count: named.length,
      rest: forced.length - named.length,
      endRow,
      endCol,
    });
  }
}
