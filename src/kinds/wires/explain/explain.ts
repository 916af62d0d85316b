import { ALL_SIDES } from "../../../grid/direction.ts";
import { type Deduction, deductionFor } from "../deduction/deduction.ts";
import { cellOf, certainBy, narrow } from "../deduction/facts.ts";
import { Lookahead, type Supposition } from "../deduction/lookahead.ts";
import { isSettled, isStuck, onlyTurn, tileOf, wiredSides } from "../deduction/turns.ts";
import type { LightEmAllStep } from "../../lightemall/model.ts";
import type { Deadline } from "../deadline.ts";
import type { FixedTiles, WinSearch } from "../../lightemall/search/wins.ts";
import { flawCauses, neighbourCause, refutedCause } from "./causes.ts";
import { Narrator } from "./narrator.ts";
import { type Refutation, searched, supposition, tileName, unturnable } from "./wording.ts";

const REFUTATIONS_COMPARED = 32;

/** What an explanation starts from. */
export interface ExplainOptions {
  /** Whether the solution is known to be the only one. */
  readonly isUnique: boolean;
  readonly deadline: Deadline;
  /** Tiles that the reader has settled already, as the solution has them. */
  readonly fixed?: FixedTiles;
  /** Leave out the steps that only bring the reader up to date before a stronger rule is used. */
  readonly isBrief?: boolean;
}

/**
 * The steps to a solution. It runs the engine that grades, and reads the steps
 * from its record. It holds the shared engine until the caller stops asking.
 */
export function* explain(
  { grid, tiles, spare }: WinSearch,
  solution: Uint8Array,
  { isUnique, deadline, fixed = new Map(), isBrief }: ExplainOptions,
): Generator<LightEmAllStep, void> {
  const narrator = new Narrator(grid, tiles), cells = [...tiles.keys()];
  const bySearch = (cell: number): LightEmAllStep => {
    const name = tileName(grid, cell, tiles[cell]), tile = solution[cell];
    return tile === ALL_SIDES
      ? narrator.step(cell, "easy", unturnable(name), tile)
      : narrator.step(cell, "expert", searched(name, tile, isUnique), tile);
  };
  if (spare > 0) {
    for (const cell of cells) if (!fixed.has(cell)) yield bySearch(cell);
    return;
  }

  const known = deductionFor(grid), { turns } = known;
  known.start(grid, tiles);
  for (const [cell, tile] of fixed) {
    narrator.takeAsRead(cell);
    known.keep(cell, onlyTurn(tile));
  }
  yield* narrator.settle(cells.filter((cell) => isSettled(turns[cell])));
  let lookahead: Lookahead | undefined;
  for (;;) {
    deadline();
    yield* narrator.settle(followEasy(known, narrator, tiles));
    if (known.isFinished()) return;
    if (!isBrief) yield* narrator.catchUp("wires");
    if (strikeFlaws(known, narrator)) continue;

    if (!isBrief) yield* narrator.catchUp("all");
    lookahead ??= new Lookahead(known, deadline);
    const refutation = shortestRefutation(known, lookahead);
    if (refutation) {
      const { cell, turn } = refutation, tile = tileOf(turns[cell], turn);
      yield narrator.step(cell, "hard", supposition(grid, cell, tile, refutation));
      narrator.note(cell, refutedCause(tile));
      known.keep(cell, ~turn);
    } else {
      const cell = turns.findIndex((left) => !isSettled(left));
      yield bySearch(cell);
      known.keep(cell, onlyTurn(solution[cell]));
    }
  }
}

/** The cells that the facts from one index on have settled, in order. */
function settledSince({ sides: { facts, before, applied } }: Deduction, from: number): number[] {
  const cells: number[] = [];
  for (let i = from; i < applied; i++) {
    const left = narrow(before[i], facts[i]);
    if (left !== before[i] && !isStuck(left) && isSettled(left)) cells.push(cellOf(facts[i]));
  }
  return cells;
}

/** Follows the easy rules, notes their causes, and returns the cells that they settle. */
function followEasy(known: Deduction, narrator: Narrator, tiles: Uint8Array): number[] {
  const { facts, applied: from } = known.sides;
  known.followEasy();
  for (const fact of facts.subarray(from, known.sides.applied)) {
    const cell = cellOf(fact), told = certainBy(fact);
    if (told !== 0) narrator.note(cell, neighbourCause(tiles[cell], told));
  }
  return settledSince(known, from);
}

/** Queues the strikes of the medium rules and notes their causes. False if there are none. */
function strikeFlaws(known: Deduction, narrator: Narrator): boolean {
  known.strikeFlaws();
  const { facts, applied, told } = known.sides;
  for (const cell of facts.subarray(applied, told).map(cellOf)) {
    const causes = flawCauses(known.turns[cell], known.groups.flawedTurns(cell));
    for (const cause of causes) narrator.note(cell, cause);
  }
  return told > applied;
}

/** Of the next few turns that are refuted, the one that is quickest to follow. */
function shortestRefutation(
  known: Deduction,
  lookahead: Lookahead,
): (Supposition & Refutation) | undefined {
  const found: (Supposition & Refutation)[] = [];
  lookahead.findRefuted((refuted) =>
    found.push({ ...refuted, ...refute(known, refuted) }) === REFUTATIONS_COMPARED
  );
  return found.sort((a, b) => a.forced.length - b.forced.length)[0];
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
  return { forced, trouble, troubleAt };
}
