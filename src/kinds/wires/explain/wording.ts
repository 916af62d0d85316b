// The one place where the reasons of a wire puzzle become words.
import type { NextStep } from "../../../core/solving.ts";
import { Workspace } from "../../../core/workspace.ts";
import {
  countSides,
  type Tiled,
  type Tiling,
  type TilingName,
  tilingOf,
} from "../../../grid/tiling.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Message, Messages, Speaker, Values } from "../../../toolkit/i18n/messages.ts";
import type { WireStep } from "../model.ts";
import { SHAPE_NAMES, shapeName } from "../shape_names.ts";
import { MESSAGES } from "./messages.ts";
import type { Hint } from "./notes.ts";
import type {
  Cause,
  Faulty,
  Narrowing,
  Refutation,
  SideCause,
  Step,
  TurnCause,
} from "./reasons.ts";

/**
 * How a reader finds the tiles. An explanation has `placed` ones, by row and column, and a board
 * in pencil. A hint is read beside a board whose tiles may lie any way, so it speaks of wires that
 * must be, not of those that tiles have; its tiles are `named` likewise, or `marked` on the board.
 */
export type Voice = "placed" | "named" | "marked";

/** A supposition names at most this many of the tiles that it forces, and a hint of those right. */
const MOST_LISTED = 40;

/** Stands for the tile in a sentence that is formatted once and used for many. */
const SOME_TILE = "\0";

const IN_HINTS: Partial<Record<SideCause["rule"], Message>> = {
  wired: MESSAGES.wireComes,
  bare: MESSAGES.noWireComes,
};

/** The messages that name a tiling's tiles and ways. */
type Vocabulary = Messages<"tileAt" | "thisTile" | "direction" | "beside" | "origin">;

const VOCABULARIES: Readonly<Record<TilingName, Vocabulary>> = {
  square: MESSAGES,
  hex: {
    tileAt: SHAPE_NAMES.hexAt,
    thisTile: SHAPE_NAMES.thisHex,
    direction: MESSAGES.hexDirection,
    beside: MESSAGES.hexBeside,
    origin: MESSAGES.hexOrigin,
  },
};

/** A way as a case of a message, which cannot have a hyphen: `upLeft`. */
function caseOf(way: string): string {
  return way.replace(/-./, ([, letter]) => letter.toUpperCase());
}

/** A hint in words alone. */
export function wordHint(hint: Hint, board: Tiled, speaker: Speaker): NextStep {
  const { cell, tile, level } = hint;
  const wording = new Wording(board, speaker, "named");
  const steps = hint.steps.map((step) => {
    const { row, col, reason } = wording.word(step);
    return { row, col, reason };
  });
  const reason = steps.map((step) => step.reason).join(" ");
  return { ...positionOf(board, cell), tile: tilingOf(board).digitsOf(tile), level, reason, steps };
}

/** The phrases of each speaker, by tiling and voice. */
function phraseBooks(): WeakMap<Speaker, Record<string, Map<string, string>>> {
  return new WeakMap();
}

/** Words the steps of one board. */
export class Wording {
  readonly #board: Tiled;
  readonly #tiling: Tiling;
  readonly #words: Vocabulary;
  readonly #speaker: Speaker;
  readonly #voice: Voice;
  /** The phrases and sentences that name no place recur, so each is formatted once. */
  readonly #phrases: Map<string, string>;

  /** A `workspace` keeps the phrases for the next board. */
  constructor(
    board: Tiled,
    speaker: Speaker,
    voice: Voice = "placed",
    workspace = new Workspace(),
  ) {
    const kept = workspace.keep(phraseBooks);
    if (!kept.has(speaker)) kept.set(speaker, {});
    this.#phrases = kept.get(speaker)![tilingOf(board).name + voice] ??= new Map();
    this.#board = board;
    this.#tiling = tilingOf(board);
    this.#words = VOCABULARIES[this.#tiling.name];
    this.#speaker = speaker;
    this.#voice = voice;
  }

  /** A step with its reason as sentences. */
  word(step: Step): WireStep {
    const { tile, level } = step;
    const { row, col } = positionOf(this.#board, step.cell);
    const shape = shapeName(this.#tiling, step.shape);
    const sentences = this.#sentences(step, shape);
    const subject = this.#voice === "marked"
      ? this.#speaker.say(this.#words.thisTile, { shape })
      : this.#speaker.say(this.#words.tileAt, { shape, row, col });
    const parts = sentences.split(SOME_TILE);
    const reason = parts.join(
      parts[0] === "" ? subject.charAt(0).toUpperCase() + subject.slice(1) : subject,
    );
    if (tile === undefined) return { row, col, level, reason };
    return { row, col, tile: this.#tiling.digitsOf(tile), level, reason };
  }

  #say(message: Message, values?: Values): string {
    return this.#speaker.say(message, { tile: SOME_TILE, ...values });
  }

  #sentences(step: Step, shape: string): string {
    const { reason, tile } = step;
    switch (reason.rule) {
      case "narrowed":
        return this.#narrowing(reason, step, shape);
      case "refuted":
        return this.#refutation(reason);
      case "faulty":
        return this.#fault(reason, step);
      case "stuck":
        return this.#say(MESSAGES.stuck, { causes: this.#causes(reason.causes, step) });
      case "confirmed":
        return this.#confirmation(reason.cells);
      default: {
        const directions = this.directions("supposed" in reason ? reason.supposed : tile!, "and");
        return this.#say(MESSAGES[reason.rule], { directions });
      }
    }
  }

  #phrase(key: string, format: () => string): string {
    let phrase = this.#phrases.get(key);
    if (phrase === undefined) this.#phrases.set(key, phrase = format());
    return phrase;
  }

  #list(sides: number, conjunction: "and" | "or", each: Message): string {
    return this.#phrase(each.id + conjunction + sides, () => {
      const items = this.#tiling.waysOf(sides).map((way) =>
        this.#speaker.say(each, { direction: caseOf(way) })
      );
      return this.#speaker.list(items, conjunction);
    });
  }

  /** The ways that wires point: `up and left`. */
  directions(sides: number, conjunction: "and" | "or"): string {
    return this.#list(sides, conjunction, this.#words.direction);
  }

  #chain(items: readonly string[], step: Step, next: Message, last: Message = next): string {
    const shape = shapeName(this.#tiling, step.shape);
    return items.reduce((list, item, i) =>
      this.#speaker.say(i === items.length - 1 ? last : next, { list, item, shape })
    );
  }

  /** A tile that a step speaks of, which may be its own. */
  #otherTile(cell: number | undefined, step: Step): string {
    if (cell === undefined || cell === step.cell) return this.#speaker.say(MESSAGES.sameTile);
    return this.#voice === "marked"
      ? this.#speaker.say(MESSAGES.markedTile)
      : this.#speaker.say(MESSAGES.otherTileAt, { ...positionOf(this.#board, cell) });
  }

  #narrowing(reason: Narrowing, step: Step, shape: string): string {
    const { tile, isSupposed: supposed = false } = step;
    const { hasNoWire, hasSomeWire, hasWire, settled } = MESSAGES;
    const { causes, wired, bare } = reason;
    const partly = bare === 0 ? hasWire : wired === 0 ? hasNoWire : hasSomeWire;
    const format = (): string =>
      this.#say(tile === undefined ? partly : settled, {
        supposed,
        wired: this.directions(wired, "and"),
        bare: this.directions(bare, "or"),
        causes: this.#causes(causes, step),
      });
    let key = supposed ? `then ${shape}` : shape;
    for (const cause of causes) {
      if ("side" in cause) key += cause.rule + cause.side;
      else if (cause.victim === undefined) key += cause.rule + cause.struck;
      else return format();
    }
    return this.#phrase(key, format);
  }

  /** A clause for each cause, with the sides that one rule decides told together. */
  #causes(causes: readonly Cause[], step: Step): string {
    const told = new Map<SideCause["rule"] | TurnCause, number>();
    // A hint's earlier steps have named the turns that they rule out, and a list of them is long.
    const count = causes.filter(({ rule }) => rule === "ruledOut").length;
    const isCounted = count > 1 && this.#voice !== "placed";
    for (const cause of causes) {
      if ("side" in cause) told.set(cause.rule, (told.get(cause.rule) ?? 0) | cause.side);
      else if (!isCounted) told.set(cause, 0);
    }
    const clauses = [...told].map(([why, sides]) =>
      typeof why === "string" ? this.#sidesClause(why, sides) : this.#turnsClause(why, step)
    );
    if (isCounted) clauses.push(this.#speaker.say(MESSAGES.someRuledOut, { count }));
    return this.#chain(clauses, step, MESSAGES.nextCause, MESSAGES.lastCause);
  }

  #sidesClause(rule: SideCause["rule"], sides: number): string {
    const message = this.#voice !== "placed" && IN_HINTS[rule] || MESSAGES[rule];
    const conjunction = rule === "wired" || rule === "has" ? "and" : "or";
    return this.#phrase(rule + sides, () =>
      this.#speaker.say(message, {
        count: countSides(sides),
        sides: this.#list(sides, "and", this.#words.beside),
        directions: this.directions(sides, conjunction),
        origins: this.#list(sides, conjunction, this.#words.origin),
      }));
  }

  #turnsClause({ rule, struck, victim }: TurnCause, step: Step): string {
    const each = struck.map((tile) => this.directions(tile, "and"));
    const turns = this.#chain(each, step, MESSAGES.nextTurn);
    return this.#speaker.say((MESSAGES as Messages)[rule], {
      turns,
      other: this.#otherTile(victim, step),
    });
  }

  #fault({ fault, tried, victim }: Faulty, step: Step): string {
    const { isSupposed: supposed = false } = step;
    if (tried === undefined) return this.#say(MESSAGES.trouble, { fault });
    const directions = this.directions(tried, "and");
    const other = this.#otherTile(victim, step);
    return this.#say(MESSAGES.faulty, { fault, directions, other, supposed });
  }

  #confirmation(cells: readonly number[]): string {
    const count = cells.length;
    if (this.#voice === "marked") return this.#speaker.say(MESSAGES.markedAreRight, { count });
    const places = cells.slice(0, MOST_LISTED)
      .map((cell) => this.#speaker.say(MESSAGES.place, { ...positionOf(this.#board, cell) }));
    const rest = count - places.length;
    return this.#speaker.say(MESSAGES.areRight, { count, rest, places: places.join(", ") });
  }

  #refutation({ supposed, forced, trouble, troubleAt }: Refutation): string {
    const named = forced.slice(0, MOST_LISTED).map(([cell, tile]) =>
      this.#speaker.say(MESSAGES.forced, {
        directions: this.directions(tile, "and"),
        ...positionOf(this.#board, cell),
      })
    );
    return this.#say(MESSAGES.refuted, {
      directions: this.directions(supposed, "and"),
      forced: named.join("; "),
      count: named.length,
      rest: forced.length - named.length,
      trouble,
      place: this.#speaker.say(MESSAGES.place, { ...positionOf(this.#board, troubleAt) }),
    });
  }
}
