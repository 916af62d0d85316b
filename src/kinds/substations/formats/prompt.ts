import { ANSWER_TAGS, placesIn } from "../../../notation/prompts.ts";
import type { Prompting } from "../../formats.ts";
import { describeBoard, findRows, TILES_FORM, writeRows } from "../../wires/prompt.ts";
import type { SubstationsPuzzle, SubstationsSolution } from "../model.ts";

const RULES = "Each station is fixed on a tile, which turns like any other, and has its own " +
  "radius. A tile is lit when some station is at most that station's radius away, counted in " +
  "joins. Turn the tiles so that every tile is lit. Each station then feeds a tree of its own, " +
  "with no loop and no loose end.";

/** A Substations board as a question for a language model. */
export const prompting: Prompting<SubstationsPuzzle, SubstationsSolution> = {
  ask: (puzzle) =>
    [
      "Solve this Substations puzzle.",
      "",
      ...describeBoard(puzzle, RULES),
      ...puzzle.stations.map((at) => `Station on ${placesIn([at])} with radius ${at.radius}`),
      "",
      `${ANSWER_TAGS}: ${TILES_FORM}.`,
    ].join("\n"),
  answer: ({ tiles }) => writeRows(tiles),
  find: (text, puzzle) => ({ tiles: findRows(text, puzzle) }),
};
