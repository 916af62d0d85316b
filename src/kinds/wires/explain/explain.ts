import type { Tiling } from "../../../grid/tiling.ts";
import type { Deduction } from "../deduction/deduction.ts";
import { Lookahead, type Supposition } from "../deduction/grade.ts";
import { isSettled, onlyTurn, tileOf, wiredSides } from "../deduction/turns.ts";
import type { WinSearch } from "../search/wins.ts";
import { Narrator } from "./narrator.ts";
import type { Refutation, Step } from "./reasons.ts";
import { settledSince, Trail } from "./trail.ts";

const REFUTATIONS_COMPARED = 32;

/** A solution to explain. */
export interface Explained {
  readonly tiles: Uint8Array;
  /** Whether it is known to be the only one. */
  readonly isUnique: boolean;
}

/** The step for a tile that no rule settles. */
export function bySearch(
  tiling: Tiling,
  cell: number,
  { tiles, isUnique }: Explained,
): Step & { tile: number } {
  const tile = tiles[cell];
  const step = { cell, shape: tile, tile };
  return tile === tiling.allSides
    ? { ...step, level: "easy", reason: { rule: "unturnable" } }
    : { ...step, level: "expert", reason: { rule: isUnique ? "searched" : "chosen" } };
}

/** Tells the steps to a solution, in order. `tell` may throw, to hear no more. */
export function explain(
  search: WinSearch,
  solution: Explained,
  version: number,
  tell: (step: Step) => void,
): void {
  const { grid, tiles, known, deadline, ownRules } = search;
  const { tiling } = grid;
  if (!known) {
    return tiles.forEach((tile, cell) => tile !== 0 && tell(bySearch(tiling, cell, solution)));
  }

  known.start(grid, tiles);
  const trail = new Trail(search);
  const narrator = new Narrator(trail, version, tell);
  narrator.settle(settledCells(known));
  let lookahead: Lookahead | undefined;
  for (;;) {
    deadline();
    narrator.followSides();
    if (known.isFinished()) return;
    narrator.catchUp("wires");
    const strikes = trail.strikeFaults();
    if (strikes.length > 0 && strikes.every(({ rule }) => !ownRules[rule]?.restsOnGaps)) continue;
    narrator.catchUp("all");
    if (strikes.length > 0) continue;

    lookahead ??= new Lookahead(known, deadline);
    const [refuted] = shortRefutations(known, lookahead);
    if (refuted) {
      narrator.step(refuted.cell, "hard", refuted.reason);
      trail.ruleOut(refuted);
    } else {
      const step = bySearch(tiling, known.turns.findIndex((left) => !isSettled(left)), solution);
      narrator.step(step.cell, step.level, step.reason, step.tile);
      known.keep(step.cell, onlyTurn(tiling, step.tile));
    }
  }
}

/** The cells that have one turn left, in reading order. */
export function settledCells({ turns }: Deduction): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < turns.length; cell++) if (isSettled(turns[cell])) cells.push(cell);
  return cells;
}

interface Refuted extends Supposition {
  readonly reason: Refutation;
}

/** The next few turns that are refuted, those that force the fewest tiles first. */
export function shortRefutations(known: Deduction, lookahead: Lookahead): Refuted[] {
  const found: Refuted[] = [];
  lookahead.findRefuted((refuted) =>
    found.push({ ...refuted, reason: refute(known, refuted) }) === REFUTATIONS_COMPARED
  );
  return found.sort((a, b) => a.reason.forced.length - b.reason.forced.length);
}

/** Follows a refuted supposition again, to see what it forces. */
function refute(known: Deduction, { cell, turn }: Supposition): Refutation {
  const mark = known.mark();
  known.keep(cell, turn);
  known.follow();
  const { trouble, troubleAt } = known;
  const forced = settledSince(known, mark.facts + 1)
    .filter((other) => trouble !== "stuck" || other !== troubleAt)
    .map((other) => [other, wiredSides(known.turns[other])] as const);
  known.undo(mark);
  return { rule: "refuted", supposed: tileOf(known.turns[cell], turn), forced, trouble, troubleAt };
}
