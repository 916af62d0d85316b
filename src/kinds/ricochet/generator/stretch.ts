import type { Random } from "../../../core/random.ts";
import type { Budget } from "../search/budget.ts";
import { FAR, soloDistances } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { buildBoard, CORNERS, type Design } from "./boards.ts";

/** Changes tried in a row without a gain, before the design is left. */
const MOST_STALE_CHANGES = 400;

/** The most moves that a robot alone needs for the target, from any start that can win. */
function longestSolution(design: Design, target: number): number {
  let longest = 0;
  for (const distance of soloDistances(createLanes(buildBoard(design)), target)) {
    if (distance !== FAR && distance > longest) longest = distance;
  }
  return longest;
}

/** The design with one block moved or one corner turned, or else as it was. */
function changed(design: Design, target: number, random: Random): Design {
  const { bare, blocks, corners, cornerSides } = design;
  const piece = random.below(blocks.length + corners.length);
  if (piece < corners.length) {
    return { ...design, cornerSides: cornerSides.with(piece, random.pick(CORNERS)) };
  }
  const cell = random.below(bare.open.length);
  if (cell === target || blocks.includes(cell) || corners.includes(cell)) return design;
  return { ...design, blocks: blocks.with(piece - corners.length, cell) };
}

/**
 * Changes a design, a piece at a time, until a robot alone can need `moves` moves for the target.
 * Boards with long solutions are too rare to find by chance. There must be a block or a corner.
 * It returns the last design, on the aim or not, and the number of changes tried.
 */
export function stretch(
  design: Design,
  target: number,
  moves: number,
  random: Random,
  budget: Budget,
): { design: Design; changes: number } {
  let longest = longestSolution(design, target), changes = 0;
  for (let stale = 0; longest < moves && stale < MOST_STALE_CHANGES; stale++, changes++) {
    budget.spend(16 + design.bare.open.length / 3);
    const next = changed(design, target, random), length = longestSolution(next, target);
    if (length > longest) stale = 0;
    if (length >= longest) [design, longest] = [next, length];
  }
  return { design, changes };
}
