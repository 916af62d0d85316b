import type { Workspace } from "../../core/workspace.ts";
import { deduce } from "../wires/deduction/grade.ts";
import { possibleWiring } from "../wires/deduction/turns.ts";
import { whyCutShort } from "../wires/search/backtrack.ts";
import { canonicalWires } from "../wires/symmetry.ts";
import { rootTree } from "../wires/trees.ts";
import type { LightEmAllPuzzle } from "./model.ts";
import { radiusFor } from "./rules.ts";
import { LightEmAllSearch } from "./solve.ts";

/** The radius of the board's one tree, where the rules find that without a guess. */
function deducedRadius(puzzle: LightEmAllPuzzle, workspace: Workspace): number | undefined {
  const { known, grid, tiles, deadline } = new LightEmAllSearch(puzzle, {}, workspace);
  let radius: number | undefined;
  whyCutShort(() => {
    const effort = known?.start(grid, tiles) && deduce(known, "hard", deadline);
    if (!known || !effort || effort.difficulty === "expert") return;
    const tree = rootTree(grid, possibleWiring(known.turns), workspace);
    if (tree) radius = radiusFor(tree.diameter);
  });
  return radius;
}

/** The board whichever way up it is. A format that leaves the radius out makes it no other. */
export function canonicalForm(puzzle: LightEmAllPuzzle, workspace: Workspace): string {
  return `${puzzle.radius ?? deducedRadius(puzzle, workspace) ?? "-"} ${canonicalWires(puzzle)}`;
}
