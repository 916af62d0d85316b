import type { Tiling } from "../../../grid/tiling.ts";
import { Lookahead } from "../deduction/grade.ts";
import { isSettled, onlyTurn } from "../deduction/turns.ts";
import type { WinSearch } from "../search/wins.ts";
import { tileBy } from "./causes.ts";
import { bySearch, type Explained, settledCells, shortRefutations } from "./explain.ts";
import { type HintStep, type Note, settledAs, turnsBy } from "./notes.ts";
import { hintStep, Proof, type Reader } from "./proof.ts";
import type { Step } from "./reasons.ts";
import { Trail } from "./trail.ts";

/** How many conclusions, and how many look-aheads, are tried for the one with the fewest steps. */
const TILES_COMPARED = 24;
const LOOKAHEADS_COMPARED = 8;

/** A tile that lies right as dealt may do so by luck, so a hint gives the reason for this many. */
const MOST_LUCKY_TILES = 12;

/** A step that settles its tile and rests on nothing that could be marked. */
export function settling(tiling: Tiling, step: Step & { readonly tile: number }): HintStep {
  return hintStep({ ...step, finds: [settledAs(tiling, step.cell, step.tile)] });
}

function shortest<Item>(items: readonly Item[], length: (item: Item) => number): Item | undefined {
  return [...items].sort((a, b) => length(a) - length(b))[0];
}

/** Follows the weakest rules that will do, from the player's position to a tile that must turn. */
export class Coach {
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
    const { grid, tiles, known, deadline } = this.#search;
    const { tiling } = grid;
    const solution = this.#solution;
    if (!known) {
      const cell = tiles.findIndex((_, cell) => !this.#isDone(cell) && !this.#isShown(cell));
      return cell < 0 ? undefined : [settling(tiling, bySearch(tiling, cell, solution))];
    }
    known.start(grid, tiles);
    for (const note of this.#notes.values()) {
      known.keep(note.cell, turnsBy(tiling, tiles[note.cell], note));
    }
    const trail = new Trail(this.#search);
    let lookahead: Lookahead | undefined;
    for (let settled = settledCells(known);; settled = []) {
      deadline();
      const steps = this.#turnOne(trail, settled.concat(trail.followSides()));
      if (steps || known.isFinished()) return steps;
      if (trail.strikeFaults().length > 0) continue;
      if (this.#lookAhead(trail, lookahead ??= new Lookahead(known, deadline))) continue;
      const step = bySearch(tiling, known.turns.findIndex((left) => !isSettled(left)), solution);
      if (!this.#isShown(step.cell)) return [settling(tiling, step)];
      this.#passed.set(step.cell, true);
      known.keep(step.cell, onlyTurn(tiling, step.tile));
    }
  }

  #isDone(cell: number): boolean {
    const note = this.#notes.get(cell);
    const { grid, tiles } = this.#search;
    return tiles[cell] === 0 || note !== undefined && tileBy(grid.tiling, note) !== undefined;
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
