import { ALL_SIDES } from "../../../grid/direction.ts";
import type { Deduction, FixedTiles } from "../deduction/deduction.ts";
import { Lookahead, type Supposition } from "../deduction/grade.ts";
import { cellOf, certainBy, narrow } from "../deduction/sides.ts";
import { isSettled, isStuck, onlyTurn, tileOf, tilesOf, wiredSides } from "../deduction/turns.ts";
import { linksOf } from "../links.ts";
import type { WinSearch } from "../search/wins.ts";
import { Narrator } from "./narrator.ts";
import type { Refutation, Step } from "./reasons.ts";

const REFUTATIONS_COMPARED = 32;

/** What an explanation starts from. */
export interface ExplainOptions {
  /** Whether the solution is known to be the only one. */
  readonly isUnique: boolean;
  /** Tiles that the reader has settled already, as the solution has them. */
  readonly fixed?: FixedTiles;
  /** Leave out the steps that only bring the reader up to date before a stronger rule is used. */
  readonly isBrief?: boolean;
}

/**
 * The steps to a solution. It runs the engine that grades, and reads the steps from its record, so
 * it holds the search's workspace until the caller stops asking.
 */
export function* explain(
  { grid, tiles, known, deadline, workspace }: WinSearch,
  solution: Uint8Array,
  { isUnique, fixed = new Map(), isBrief }: ExplainOptions,
): Generator<Step, void> {
  const narrator = new Narrator(grid, tiles, linksOf(grid, workspace)), cells = [...tiles.keys()];
  const bySearch = (cell: number): Step =>
    solution[cell] === ALL_SIDES
      ? narrator.step(cell, "easy", { rule: "unturnable" }, ALL_SIDES)
      : narrator.step(cell, "expert", { rule: isUnique ? "searched" : "chosen" }, solution[cell]);
  if (!known) {
    for (const cell of cells) if (!fixed.has(cell)) yield bySearch(cell);
    return;
  }

  const { turns } = known;
  known.start(grid, tiles);
  known.fix(fixed);
  for (const cell of fixed.keys()) narrator.takeAsRead(cell);
  yield* narrator.settle(cells.filter((cell) => isSettled(turns[cell])));
  let lookahead: Lookahead | undefined;
  for (;;) {
    deadline();
    yield* narrator.settle(followEasy(known, narrator));
    if (known.isFinished()) return;
    if (!isBrief) yield* narrator.catchUp("wires");
    const strikes = known.listStrikes()!;
    for (const { cell, rule, level, turns } of strikes) {
      narrator.note(cell, { rule, level, struck: tilesOf(turns) });
    }
    if (strikes.length > 0) continue;

    if (!isBrief) yield* narrator.catchUp("all");
    lookahead ??= new Lookahead(known, deadline);
    const refuted = shortestRefutation(known, lookahead);
    if (refuted) {
      const { cell, turn, reason } = refuted;
      yield narrator.step(cell, "hard", reason);
      narrator.note(cell, { rule: "ruledOut", level: "easy", struck: [reason.supposed] });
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
function followEasy(known: Deduction, narrator: Narrator): number[] {
  const { facts, applied: from } = known.sides;
  known.followEasy();
  for (const fact of facts.subarray(from, known.sides.applied)) {
    const told = certainBy(fact);
    if (told !== 0) narrator.noteTold(cellOf(fact), told);
  }
  return settledSince(known, from);
}

interface Refuted extends Supposition {
  readonly reason: Refutation;
}

/** Of the next few turns that are refuted, the one that is quickest to follow. */
function shortestRefutation(
  known: Deduction,
  lookahead: Lookahead,
): Refuted | undefined {
  const found: Refuted[] = [];
  lookahead.findRefuted((refuted) =>
    found.push({ ...refuted, reason: refute(known, refuted) }) === REFUTATIONS_COMPARED
  );
  return found.sort((a, b) => a.reason.forced.length - b.reason.forced.length)[0];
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
