// Help with a board that is partly solved.
import { InputError, UnsolvableError } from "../../core/errors.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import { describePosition, quoted, whyOffBoard } from "../../core/words.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";
import type { FixedTiles } from "./deduction/deduction.ts";
import { Lookahead } from "./deduction/grade.ts";
import { isSettled, onlyTurn } from "./deduction/turns.ts";
import { tileBy } from "./explain/causes.ts";
import { bySearch, type Explained, settledCells, shortRefutations } from "./explain/explain.ts";
import { type Hint, type HintStep, type Note, settledAs, turnsBy } from "./explain/notes.ts";
import { hintStep, Proof, type Reader } from "./explain/proof.ts";
import type { Step } from "./explain/reasons.ts";
import { Trail } from "./explain/trail.ts";
import type { Win, WinSearch } from "./search/wins.ts";

/** A tile that the player has fixed. */
export interface SettledTile extends Position {
  /** Its hex digit, as turned. */
  readonly tile: string;
}

function fixedTiles(size: Size, settled: readonly SettledTile[]): FixedTiles {
  return new Map(settled.map((at) => {
    const why = whyOffBoard(size, at) ??
      (/^[\da-f]$/i.test(at.tile) ? undefined : `${quoted(String(at.tile))} is not one hex digit`);
    if (why) throw new InputError(`Cannot settle the tile at ${describePosition(at)}: ${why}`);
    return [cellAt(size, at), parseInt(at.tile, 16)];
  }));
}

/** The fixed cells whose tile is in no win, given that no win has them all; and one win. */
function wrongCells(search: WinSearch, fixed: FixedTiles): { cells: number[]; win: Win } {
  const wins = search.find(2), [win] = wins, isUnique = wins.length === 1;
  if (!win) throw new UnsolvableError(`Cannot give a hint: ${search.whyNone}`);
  const cells: number[] = [];
  for (const [cell, tile] of fixed) {
    if (wins.some(({ tiles }) => tiles[cell] === tile)) continue;
    const [other] = isUnique ? [] : search.find(1, new Map([[cell, tile]]));
    if (other) wins.push(other);
    else cells.push(cell);
  }
  return { cells, win };
}

/** The settled tiles that no solution has. */
export function mistakesIn(search: WinSearch, settled: readonly SettledTile[]): Position[] {
  const fixed = fixedTiles(search.grid, settled);
  if (search.find(1, fixed).length > 0) return [];
  return wrongCells(search, fixed).cells.map((cell) => positionOf(search.grid, cell));
}

/** How many conclusions, and how many look-aheads, are tried for the one with the fewest steps. */
const TILES_COMPARED = 24;
const LOOKAHEADS_COMPARED = 8;

/** A tile that lies right as dealt may do so by luck, so a hint gives the reason for this many. */
const MOST_LUCKY_TILES = 12;

/**
 * The next tile that can be settled and is not `shown` so already, or the correction of a mistake.
 * There is none when all are settled, or when each is in some solution but none has them all.
 * `notes` are what earlier hints have established.
 */
export function hintFrom(
  search: WinSearch,
  settled: readonly SettledTile[],
  shown?: readonly string[],
  notes: readonly Note[] = [],
): Hint | undefined {
  const fixed = fixedTiles(search.grid, settled), wins = search.find(2, fixed);
  if (wins.length === 0) return correction(search, fixed);
  const solution = { tiles: wins[0].tiles, isUnique: wins.length === 1 };
  const isShown = (cell: number): boolean => {
    const { row, col } = positionOf(search.grid, cell);
    return shown?.[row]?.[col] === solution.tiles[cell].toString(16);
  };
  // A note may stem from another solution. One that settles a tile is argued afresh if not heeded.
  const sure = notes.filter(({ cell, wired, bare, struck }) => {
    const tile = solution.tiles[cell], holds = (tile & (wired | bare)) === wired;
    return holds && !struck.includes(tile) &&
      (tileBy({ wired, bare }) === undefined || isShown(cell));
  });
  const steps = new Coach(search, solution, isShown, [
    ...sure,
    ...[...fixed].map(([cell, tile]) => settledAs(cell, tile)),
  ]).nextSteps();
  return steps && hintOf(steps, sure);
}

function hintOf(steps: readonly HintStep[], sure: readonly Note[]): Hint {
  const { cell, tile } = steps.at(-1)!;
  const level = DIFFICULTIES.findLast((level) => steps.some((step) => step.level === level))!;
  return { cell, tile: tile!, level, notes: { sure, supposed: [] }, steps };
}

function settling(step: Step & { readonly tile: number }): HintStep {
  return hintStep({ ...step, finds: [settledAs(step.cell, step.tile)] });
}

function correction(search: WinSearch, fixed: FixedTiles): Hint | undefined {
  const { cells: [cell], win: { tiles } } = wrongCells(search, fixed);
  if (cell === undefined) return undefined;
  const tile = tiles[cell], reason = { rule: "corrected" } as const;
  return hintOf([settling({ cell, shape: tile, tile, level: "expert", reason })], []);
}

function shortest<Item>(items: readonly Item[], length: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => length(a) - length(b))[0];
}

/** Follows the weakest rules that will do, from the player's position to a tile that must turn. */
class Coach {
  readonly #search: WinSearch;
  readonly #solution: Explained;
  readonly #isShown: (cell: number) => boolean;
  readonly #notes: ReadonlyMap<number, Note>;
  /** The tiles so far that need no turn, and whether each must be taken on trust. */
  readonly #passed = new Map<number, boolean>();

  constructor(
    search: WinSearch,
    solution: Explained,
    isShown: (cell: number) => boolean,
    notes: readonly Note[],
  ) {
    this.#search = search;
    this.#solution = solution;
    this.#isShown = isShown;
    this.#notes = new Map(notes.map((note) => [note.cell, note]));
  }

  nextSteps(): HintStep[] | undefined {
    const { grid, tiles, known, deadline } = this.#search, solution = this.#solution;
    if (!known) {
      const cell = tiles.findIndex((_, cell) => !this.#isDone(cell) && !this.#isShown(cell));
      return cell < 0 ? undefined : [settling(bySearch(cell, solution))];
    }
    known.start(grid, tiles);
    for (const note of this.#notes.values()) known.keep(note.cell, turnsBy(tiles[note.cell], note));
    const trail = new Trail(this.#search);
    let lookahead: Lookahead | undefined;
    for (let settled = settledCells(known);; settled = []) {
      deadline();
      const steps = this.#turnOne(trail, settled.concat(trail.followSides()));
      if (steps || known.isFinished()) return steps;
      if (trail.strikeFaults().length > 0) continue;
      if (this.#lookAhead(trail, lookahead ??= new Lookahead(known, deadline))) continue;
      const step = bySearch(known.turns.findIndex((left) => !isSettled(left)), solution);
      if (!this.#isShown(step.cell)) return [settling(step)];
      this.#passed.set(step.cell, true);
      known.keep(step.cell, onlyTurn(step.tile));
    }
  }

  #isDone(cell: number): boolean {
    const note = this.#notes.get(cell);
    return this.#search.tiles[cell] === 0 || note !== undefined && tileBy(note) !== undefined;
  }

  #newProof(trail: Trail): Proof {
    const lucky = new Set<number>();
    const confirm: Reader["confirm"] = (cell) => {
      const isTrusted = this.#passed.get(cell);
      if (isTrusted === false && lucky.size < MOST_LUCKY_TILES) lucky.add(cell);
      return isTrusted === undefined || lucky.has(cell) ? undefined : this.#solution.tiles[cell];
    };
    return new Proof(trail, { notes: this.#notes, confirm });
  }

  /** The fewest steps that turn one of the tiles, which are in the order that they were settled. */
  #turnOne(trail: Trail, settled: readonly number[]): HintStep[] | undefined {
    const found: HintStep[][] = [];
    for (const cell of settled) {
      if (this.#isDone(cell) || this.#passed.has(cell)) continue;
      // A tile that the player has turned to lie right is their own work.
      if (this.#isShown(cell)) {
        this.#passed.set(cell, this.#search.tiles[cell] !== this.#solution.tiles[cell]);
        continue;
      }
      const steps = this.#newProof(trail).settle(cell).steps();
      const last = steps.findIndex(({ cell, tile, isSupposed }) =>
        tile !== undefined && !isSupposed && !this.#isShown(cell)
      );
      if (found.push(steps.slice(0, last + 1)) === TILES_COMPARED) break;
    }
    return shortest(found, ({ length }) => length);
  }

  /** Strikes the turn with the shortest walk among some that are refuted, if any is. */
  #lookAhead(trail: Trail, lookahead: Lookahead): boolean {
    const walks = shortRefutations(this.#search.known!, lookahead).slice(0, LOOKAHEADS_COMPARED)
      .map((refuted) => {
        const ahead = trail.branch(refuted);
        const proof = this.#newProof(trail).refute(refuted.cell, refuted.reason.supposed, ahead);
        return { refuted, ahead, length: proof.steps().length };
      });
    const best = shortest(walks, ({ length }) => length);
    if (best) trail.ruleOut(best.refuted, best.ahead);
    return best !== undefined;
  }
}
