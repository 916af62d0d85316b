import { createGrid } from "../../grid/grid.ts";
import type { Kind } from "../kind.ts";
import { deal } from "../wires/generator/deal.ts";
import { MESSAGES as DRAWING_MESSAGES } from "./drawing/messages.ts";
import { drawing } from "./drawing/mod.ts";
import { generate } from "./generator/generator.ts";
import { FIELDS, type LightEmAllPuzzle, type LightEmAllSolution } from "./model.ts";
import { replay } from "./replay.ts";
import { type LightEmAllSettings, OPTIONS, settle } from "./settings.ts";
import { checkUnique, solve } from "./solve.ts";
import { decodeTiles, encodeTiles, shapeOf } from "../wires/tiles.ts";

/** The shapes, the open sides and the radius, but not how the tiles lie or where the station is. */
function fingerprint(puzzle: LightEmAllPuzzle): string {
  const shapes = decodeTiles(puzzle.tiles).map(shapeOf), { open } = createGrid(puzzle);
  const rows = [shapes, open].map((sides) => encodeTiles(sides, puzzle.width).join(""));
  return `${puzzle.width} ${puzzle.radius ?? "-"} ${rows.join(" ")}`;
}

/** The wire puzzle, as commands see it. */
export const lightEmAllKind: Kind<
  LightEmAllPuzzle,
  LightEmAllSolution,
  LightEmAllSettings
> = {
  name: "lightemall",
  title: "LightEmAll",
  fields: FIELDS,
  options: OPTIONS,

  settle,
  generators: { 1: { generate } },
  scramble: (puzzle, random) => ({
    ...puzzle,
    tiles: deal(createGrid(puzzle), decodeTiles(puzzle.tiles), random),
  }),
  unscramble: (puzzle) => ({ ...puzzle, tiles: puzzle.solution!.tiles }),
  scrambleKeepsAnswers: true,
  solve,
  replay,
  checkUnique,
  fingerprint,

  drawing,
  messages: [DRAWING_MESSAGES],
};
