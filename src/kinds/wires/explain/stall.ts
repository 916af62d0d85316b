// Where the easier rules run out, and the best way on from there. Books teach and nudge by this.
import type { Fault, Trouble } from "../deduction/deduction.ts";
import { deduce, Lookahead } from "../deduction/grade.ts";
import { countUnsettled, onlyTurn, turnsWith, unsettledCells } from "../deduction/turns.ts";
import type { WinSearch } from "../search/wins.ts";
import { shortRefutations } from "./explain.ts";
import type { Diagram } from "./notes.ts";
import type { Refutation } from "./reasons.ts";
import { faultOf, Snapshot } from "./snapshot.ts";
import { type Struck, Trail } from "./trail.ts";

/** The look-ahead, among the rules that are named by their faults. */
export const SUPPOSING = "supposing";

const MOST_COMPARED = 32;
/** A way on that settles this many tiles is as good as any. */
const AMPLE_GAIN = 8;

/** Wires that a tile cannot have all of, and why. */
export interface Mistake {
  readonly cell: number;
  readonly tried: number;
  readonly trouble: Trouble;
  /** The tile at which the trouble shows, where there is no loop or the like through `cell`. */
  readonly victim?: number;
  readonly diagram?: Diagram;
  /** For a look-ahead, the tiles that it settles on the way. */
  readonly forced?: Refutation["forced"];
}

/** A board on which the easier rules are at rest. */
export interface Stall {
  /** The turns that they leave to each tile. */
  readonly turns: Uint16Array;
  /** What a stronger rule strikes, the most helpful first. */
  readonly mistakes: readonly Mistake[];
}

/** The rules that get a board going again when wires alone do not, and what they strike. */
interface Restart {
  readonly trail: Trail;
  readonly rules: readonly Fault[];
  readonly strikes: readonly Struck[];
}

/** Each restart in turn, up to the first look-ahead. */
function* restarts(search: WinSearch): Generator<Restart, void, void> {
  const { known, grid, tiles } = search;
  if (!known) return;
  known.start(grid, tiles);
  const trail = new Trail(search);
  for (trail.followSides(); !known.isFinished(); trail.followSides()) {
    const strikes = trail.strikeFaults();
    if (strikes.length === 0) return yield { trail, strikes, rules: [SUPPOSING] };
    yield { trail, strikes, rules: strikes.map(({ rule }) => rule) };
  }
}

/** The rules that a board takes up to its first look-ahead. It must have a solution. */
export function rulesUsed(search: WinSearch): Set<Fault> {
  return new Set([...restarts(search)].flatMap(({ rules }) => rules));
}

function struckMistakes(trail: Trail, strikes: readonly Struck[]): Mistake[] {
  return strikes.slice(0, MOST_COMPARED).flatMap(({ cell, rule, struck, time }) =>
    struck.map((tile) => {
      const { diagram, victim } = new Snapshot(trail, time, cell, tile).find(rule)!;
      // A loop or a route needs only the wires on it, and those that are certain go without saying.
      const needed = diagram.wires.flatMap((edge) => [edge, trail.farEnd(edge)])
        .reduce((sides, [from, side]) => from === cell ? sides | side : sides, 0) &
        ~trail.sidesBefore(time, cell, "wired");
      const tried = diagram.kind === "island" ? tile : needed || tile;
      return { cell, tried, trouble: rule, victim, diagram };
    })
  );
}

function supposedMistakes(trail: Trail): Mistake[] {
  const known = trail.search.known!;
  return shortRefutations(known, new Lookahead(known)).map((refuted) => {
    const { supposed, forced, trouble, troubleAt } = refuted.reason;
    const fault = trouble === "stuck" ? undefined : faultOf(trail.branch(refuted), trouble);
    const victim = fault?.victim ?? fault?.cell ?? troubleAt;
    return {
      cell: refuted.cell,
      tried: supposed,
      trouble,
      victim,
      diagram: fault?.diagram,
      forced,
    };
  });
}

/** How many more tiles the wires alone settle once one tile is kept to some of its `turns`. */
function gauge({ known, grid, tiles }: WinSearch, turns: Uint16Array) {
  known!.start(grid, tiles);
  turns.forEach((left, cell) => known!.keep(cell, left));
  known!.followEasy();
  const mark = known!.mark();
  const unsettled = countUnsettled(turns);
  return (cell: number, kept: number): number => {
    known!.keep(cell, kept);
    known!.followEasy();
    const gain = unsettled - countUnsettled(known!.turns);
    known!.undo(mark);
    return gain;
  };
}

function bestFirst<Item>(items: readonly Item[], worth: (item: Item) => number): Item[] {
  return items.map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}

/** The first place where one of these rules is needed, if there is any. */
export function stallAt(search: WinSearch, wanted: readonly Fault[]): Stall | undefined {
  for (const { trail, strikes, rules } of restarts(search)) {
    if (!rules.some((rule) => wanted.includes(rule))) continue;
    const turns = search.known!.turns.slice();
    const found = strikes.length > 0 ? struckMistakes(trail, strikes) : supposedMistakes(trail);
    const gainOf = gauge(search, turns);
    const mistakes = bestFirst(found, ({ cell, tried, diagram, forced = [] }) => {
      const gain = gainOf(cell, ~turnsWith(turns[cell], tried, 0));
      const length = forced.length + (diagram?.cells.length ?? 0) / 2;
      return (Math.min(gain, AMPLE_GAIN) + 0.5) / (length + 3);
    });
    return { turns, mistakes };
  }
  return undefined;
}

/** Of the tiles that no rule settles, one that settles many more when it is known. */
export function keyTile(search: WinSearch, solution: Uint8Array): number | undefined {
  const { known, grid, tiles } = search;
  if (!known) return undefined;
  known.start(grid, tiles);
  deduce(known, "hard", search.deadline);
  const turns = known.turns.slice();
  const gainOf = gauge(search, turns);
  const cells = unsettledCells(turns).slice(0, MOST_COMPARED);
  return bestFirst(cells, (cell) => gainOf(cell, onlyTurn(grid.tiling, solution[cell])))[0];
}
