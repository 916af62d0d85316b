// Part of one of a book's own puzzles, solved and in bright colours, for its front.

import { drawingOf } from "../../../kinds/lists/drawings.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import type { Poster } from "../../../toolkit/graphics/drawing.ts";
import { CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import type { Palette } from "../../../toolkit/graphics/palette.ts";
import { type Extent, group, type Point, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { best, misfit } from "../../artwork.ts";

/** The rectangle of a front that a poster must fill. */
export interface Stage extends Extent {
  /** Its top left corner, about which it is turned. */
  readonly corner: Point;
  /** In degrees clockwise. */
  readonly angle: number;
  /** The most cells that it shows across. A larger board is cropped, and so gives little away. */
  readonly cells: number;
  /** Whether a disc at a place would be seen whole, and safely inside the trim. */
  shows(middle: Point, radius: number): boolean;
}

/** How many puzzles, and how many sights of each, are tried. */
const MOST_TRIED = 24;
/** A board of fewer rows leaves part of its stage empty, as its cells would be huge. */
const FEWEST_ROWS = 5;

/** Part of a poster, from a point of it on. */
interface Crop extends Point {
  readonly puzzle: Puzzle;
  readonly poster: Poster;
  readonly scale: number;
}

/** Whether a piece at a point of the poster is seen whole. */
function isSeen(point: Point, { x, y, scale }: Crop, { corner, angle, shows }: Stage): boolean {
  const across = scale * (point.x - x);
  const down = scale * (point.y - y);
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part(angle * Math.PI / 180));
  const at = { x: corner.x + across * cos - down * sin, y: corner.y + across * sin + down * cos };
  return across > 0 && down > 0 && shows(at, 0.3 * CELL * scale);
}

/** The crops worth trying: from the board's own corner, and with each sight near the middle. */
function cropsOf(puzzle: Puzzle, poster: Poster, stage: Stage): Crop[] {
  const geometry = geometryOf(poster.outline);
  const { rowStep, cellSize } = geometry;
  // Where cells are not square the border is jagged, and only what lies within that fills a stage.
  const jag = {
    x: geometry.boardBox(puzzle).width - puzzle.width * CELL,
    y: cellSize.height - rowStep,
  };
  const width = Math.max(CELL, puzzle.width * CELL - jag.x);
  const height = puzzle.height * rowStep - jag.y;
  const scale = Math.max(
    stage.width / Math.min(width, stage.cells * CELL),
    stage.height / Math.max(height, FEWEST_ROWS * CELL),
  );
  const start = (middle: number, step: number, length: number, shown: number): number =>
    Math.max(0, Math.min(length - shown, step * Math.round(middle - 0.35 * shown / step)));
  return [{ row: 0, col: 0 }, ...poster.sights.slice(0, MOST_TRIED)].map(({ row, col }) => ({
    puzzle,
    poster,
    scale,
    x: jag.x + start(col, CELL, width, stage.width / scale),
    y: jag.y + start(row, rowStep, height, stage.height / scale),
  }));
}

/** The part of any puzzle's poster that fills a stage best, if any has a poster. */
function bestCrop(puzzles: readonly Puzzle[], stage: Stage, palette: Palette): Crop | undefined {
  const side = stage.cells * Math.max(1, stage.height / stage.width) + 1;
  const suitability = (puzzle: Puzzle, { appeal, outline }: Poster): number => {
    const gaps = (outline.holes?.length ?? 0) + (outline.walls?.length ?? 0);
    return 2 * appeal - 0.6 * misfit(puzzle, side) - 3 * gaps / (puzzle.width * puzzle.height);
  };
  const crops = puzzles.flatMap((puzzle) => {
    const poster = drawingOf(puzzle).poster?.(puzzle, palette);
    return poster ? { puzzle, poster } : [];
  })
    .sort((a, b) => suitability(b.puzzle, b.poster) - suitability(a.puzzle, a.poster))
    .slice(0, MOST_TRIED).flatMap(({ puzzle, poster }) => cropsOf(puzzle, poster, stage));
  if (crops.length === 0) return undefined;
  return best(crops, (crop) => {
    const geometry = geometryOf(crop.poster.outline);
    const seen = crop.poster.sights.filter((at) => isSeen(geometry.centreOf(at), crop, stage));
    const cuts = Math.sign(crop.x) + Math.sign(crop.y);
    return suitability(crop.puzzle, crop.poster) + 0.6 * Math.sqrt(seen.length) - 0.15 * cuts;
  });
}

/** The best poster on a stage, beyond which it runs on, and the puzzle that it shows. */
export function posterOn(
  stage: Stage,
  puzzles: readonly Puzzle[],
  palette: Palette,
): { shapes: Shape[]; puzzle?: Puzzle } {
  const crop = bestCrop(puzzles, stage, palette);
  if (!crop) return { shapes: [] };
  const { poster, puzzle, x, y, scale } = crop;
  const isKept = (shape: Shape): boolean =>
    shape.kind !== "group" ||
    shape.shapes.every((part) => part.kind === "path" || isSeen(part, crop, stage));
  const board = group(poster.shapes(scale * CELL).filter(isKept), { x: -x, y: -y });
  return { shapes: [{ ...group([board], stage.corner, scale), angle: stage.angle }], puzzle };
}
