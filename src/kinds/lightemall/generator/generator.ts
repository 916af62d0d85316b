import { createGrid, wallsOf } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Random } from "../../../core/random.ts";
import { grade } from "../../wires/deduction/grade.ts";
import { type FixedLayout, fixedWiring, startingStation } from "../layouts.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { rootTree } from "../../wires/rooted_tree.ts";
import { radiusFor } from "../rules.ts";
import type { LightEmAllSettings } from "../settings.ts";
import { encodeTiles } from "../../wires/tiles.ts";
import { deal } from "../../wires/generator/deal.ts";
import { type Board, randomBoard } from "./random_board.ts";

function fixedBoard(layout: FixedLayout, { width, height }: LightEmAllSettings): Board {
  const grid = createGrid({ width, height }), tiles = fixedWiring(layout, grid);
  return { grid, tiles, effort: grade(grid, tiles, "hard") };
}

/** Makes one puzzle, scrambled, with its key and analysis. */
export function generate(settings: LightEmAllSettings, random: Random): LightEmAllPuzzle {
  const { width, height, layout } = settings;
  const { grid, tiles, effort } = layout === "random"
    ? randomBoard(settings, random)
    : fixedBoard(layout, settings);
  const { centre, diameter } = rootTree(grid, tiles)!;
  const walls = settings.walls ? wallsOf(grid) : [];
  const { difficulty, chain, lookaheads, score } = effort;
  const puzzle: LightEmAllPuzzle = {
    version: 1,
    kind: "lightemall",
    width,
    height,
    tiles: deal(grid, tiles, random),
    station: startingStation(layout, settings),
    radius: radiusFor(diameter),
    solution: { tiles: encodeTiles(tiles, width), station: positionOf(grid, centre) },
    // Only a deduction that finishes proves that there is no other solution.
    analysis: difficulty === "expert"
      ? { status: "solved" }
      : { status: "solved", difficulty, solutions: 1, chain, lookaheads, score },
  };
  // Spreading is slow, so a plain board does without it.
  if (!grid.wrap && walls.length === 0) return puzzle;
  return { ...puzzle, ...(grid.wrap && { wrap: true }), ...(walls.length > 0 && { walls }) };
}
