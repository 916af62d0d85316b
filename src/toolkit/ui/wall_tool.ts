import type { Outline, Wall } from "../../grid/grid.ts";
import { samePosition } from "../../grid/position.ts";
import { type SideName, tilingOf } from "../../grid/tiling.ts";
import { FIRST_CELL, geometryOf } from "../graphics/geometry.ts";
import { joined, polyline } from "../graphics/paths.ts";
import { inked } from "../graphics/shapes.ts";
import { cleanWalls } from "../notation/places.ts";
import type { Aim, EditTool } from "./editor.ts";

/** The walls that some aims stand for, as a file states them. A border is no wall. */
function wallsAt(board: Outline, aims: readonly Aim[]): Wall<SideName>[] {
  const tiling = tilingOf(board);
  const typed = aims.flatMap(({ row, col, sides }) => {
    const inner = board.wrap ? sides : sides & ~tiling.edgeSides(board, { row, col });
    return tiling.sides.filter((side) => side & inner)
      .map((side) => ({ row, col, side: tiling.nameOf(side) }));
  });
  return cleanWalls<SideName>(board, board.wrap ?? false, typed);
}

function isAmong(walls: readonly Wall<SideName>[], wall: Wall<SideName>): boolean {
  return walls.some((other) => samePosition(other, wall) && other.side === wall.side);
}

/** Builds walls on any kind's board: one side at a time, or two that make a corner. */
export function wallTool<Draft extends Outline>(
  board: Outline,
  tool: Pick<EditTool<Draft>, "name" | "advice" | "aimsAt">,
): EditTool<Draft> {
  const geometry = geometryOf(board);
  const shown = geometry.tiling.sides.slice(0, tool.aimsAt === "corners" ? 2 : 1);
  const edges = shown.map((side) => polyline(geometry.edgeOf(FIRST_CELL, side, 10)));
  return {
    ...tool,
    picture: ({ ink, gridLine }) => [
      inked(geometry.cellPath(FIRST_CELL, 10), { stroke: gridLine, width: 5 }),
      inked(joined(edges), { stroke: ink, width: 16, cap: "round" }),
    ],
    isAt: (draft, aim) => wallsAt(draft, [aim]).every((wall) => isAmong(draft.walls ?? [], wall)),
    set(draft, aims, isWanted) {
      const aimed = wallsAt(draft, aims);
      const others = (draft.walls ?? []).filter((wall) => !isAmong(aimed, wall));
      return { ...draft, walls: isWanted ? [...others, ...aimed] : others };
    },
  };
}
