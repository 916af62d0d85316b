import { LIMITS, TOO_LARGE } from "../../../core/limits.ts";
import type { Status } from "../../../core/puzzle.ts";
import { toAscii } from "../../../core/error_wording.ts";
import { countTiles, type Grid, wallsOf } from "../../../grid/grid.ts";
import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { MOST_LISTED } from "../../options.ts";
import { EXPERT_EFFORT } from "../deduction/grade.ts";
import { explain, type Explained } from "../explain/explain.ts";
import type { Step } from "../explain/reasons.ts";
import { Wording } from "../explain/wording.ts";
import type { WireAnalysis, WireStep } from "../model.ts";
import { encodeTiles } from "../tiles.ts";
import { whyCutShort } from "./backtrack.ts";
import type { WinSearch } from "./wins.ts";

/**
 * Counts the wins, grades a lone one and, given a speaker, explains the first. The analysis of a
 * puzzle of `version` 1 has only the fields of that version.
 */
export function analyse(
  search: WinSearch,
  version: number,
  speaker?: Speaker,
  listsAll = false,
): WireAnalysis & { status: Status } {
  let reason = search.findTwo();
  const { wins, depth } = search;
  if (wins.length === 0) {
    if (reason) return { status: "unknown", reason };
    return { status: "unsolvable", reason: search.whyNone, solutions: 0 };
  }

  const isUnique = !reason && wins.length === 1;
  const findings = reason ? {} : {
    solutions: wins.length,
    ...(isUnique && (search.effort ?? EXPERT_EFFORT)),
    ...(isUnique && version > 1 && depth !== undefined && { depth }),
  };
  const { whyNotListed, ...listed } = listsAll && wins.length > 1 ? listWins(search) : {};
  const { steps, whyNotAll } = speaker
    ? stepsTo({ tiles: wins[0].tiles, isUnique }, search, version, speaker)
    : {};
  reason ??= whyNotListed ?? whyNotAll;
  return {
    status: "solved",
    ...(reason && { reason }),
    ...findings,
    ...listed,
    ...(steps && { steps }),
  };
}

/** What a step takes in a file besides its reason: at least, and at most. */
const LEAST_STEP_BYTES = '{"row":0,"col":0,"tile":"1","level":"easy","reason":""},'.length;
const MOST_STEP_BYTES = LEAST_STEP_BYTES + 8;
const MOST_WALL_BYTES = '{"row":1999,"col":1999,"side":"bottom-right"},'.length;
/** For a puzzle's recipe, `meta` and the like. */
const SPARE_BYTES = 2 ** 20;
const STEPS_BETWEEN_DEADLINES = 1024;

class TooLong extends Error {}

/** The bytes of one arrangement in a file. */
function arrangementBytes({ tiling, width, height }: Grid): number {
  return height * (width * (tiling.digits + tiling.gap.length) + '"",'.length);
}

/** The bytes that a puzzle's file has left for its analysis. */
function roomLeft({ grid, tiles }: WinSearch): number {
  const listed = wallsOf(grid).length + tiles.length - countTiles(grid);
  return LIMITS.puzzleBytes - SPARE_BYTES - 2 * arrangementBytes(grid) - listed * MOST_WALL_BYTES;
}

/** As many of several wins as there is time and room for. */
function listWins(
  search: WinSearch,
): Pick<WireAnalysis, "arrangements" | "moreArrangements"> & { readonly whyNotListed?: string } {
  const { grid, wins: firstTwo, workspace } = search;
  const most = Math.min(MOST_LISTED, Math.floor(roomLeft(search) / arrangementBytes(grid)));
  const why = whyCutShort(() => search.find(most + 1));
  if (search.wins.length < firstTwo.length) search.wins = firstTwo;
  return {
    arrangements: search.wins.slice(0, most)
      .map(({ tiles }) => ({ tiles: encodeTiles(tiles, grid, workspace) })),
    ...(search.wins.length > most && { moreArrangements: true }),
    whyNotListed: why && `the list of solutions may be incomplete, as ${why}`,
  };
}

/** As many steps as there is time for, or none once it is sure that no file could hold them all. */
function stepsTo(
  solution: Explained,
  search: WinSearch,
  version: number,
  speaker: Speaker,
): { readonly steps?: WireStep[]; readonly whyNotAll?: string } {
  const wording = new Wording(search.grid, speaker, "placed", search.workspace);
  const steps: WireStep[] = [];
  let room = roomLeft(search) - countTiles(search.grid) * LEAST_STEP_BYTES;
  if (search.wins.length > 2) room -= search.wins.length * arrangementBytes(search.grid);
  const keep = (step: Step): void => {
    const worded = wording.word(step);
    const isCounted = step.tile !== undefined;
    room -= toAscii(worded.reason).length + MOST_STEP_BYTES - (isCounted ? LEAST_STEP_BYTES : 0);
    if (room < 0) throw new TooLong();
    if (steps.push(worded) % STEPS_BETWEEN_DEADLINES === 0) search.deadline();
  };
  try {
    const why = whyCutShort(() => explain(search, solution, version, keep));
    return { steps, whyNotAll: why && `the steps are incomplete, as ${why}` };
  } catch (error) {
    if (!(error instanceof TooLong)) throw error;
    return { whyNotAll: `the steps are left out, as they are ${TOO_LARGE}` };
  }
}
