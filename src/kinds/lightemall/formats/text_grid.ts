import { centralTile } from "../../../grid/grid.ts";
import { placeValue } from "../../../toolkit/notation/properties.ts";
import { defineMessages, type Messages, type Speaker } from "../../../toolkit/i18n/messages.ts";
import type { TextGrid } from "../../formats.ts";
import {
  drawRivals,
  drawSolved,
  drawWires,
  readWires,
  SOLUTION_HEADING,
  WIRE_ALPHABET,
  WIRE_PROPERTIES,
  wireProperties,
} from "../../wires/text_grid.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { assertStatedSize, fromJson } from "./validate.ts";

export const textGrid: TextGrid<LightEmAllPuzzle> = {
  alphabet: WIRE_ALPHABET,
  properties: {
    ...WIRE_PROPERTIES,
    station: { rule: "place", synonyms: ["start", "source", "power"] },
    radius: { rule: "number", synonyms: ["range", "reach", "distance"] },
  },
  holds: ["grid", "wrap", "walls", "holes", "tiles", "station", "radius"],

  read(picture, properties) {
    assertStatedSize(picture);
    const board = readWires(picture, properties);
    const radius = properties.take("radius", /^\d{1,15}$/, "6");
    return fromJson({
      version: 1,
      kind: "lightemall",
      ...board,
      station: properties.takePlace("station")?.position ?? centralTile(board),
      ...(radius && { radius: Number(radius[0]) }),
    });
  },

  write: (puzzle) => [
    ...wireProperties(puzzle),
    `station: ${placeValue(puzzle.station)}`,
    ...(puzzle.radius === undefined ? [] : [`radius: ${puzzle.radius}`]),
    ...drawWires(puzzle, puzzle.tiles),
  ],
};

export const MESSAGES: Messages<"solution"> = defineMessages("lightemall.text", {
  solution: {
    en: `${SOLUTION_HEADING.en}, with the station at row {row}, col {col}:`,
    de: `${SOLUTION_HEADING.de}, mit der Station in Zeile {row}, Spalte {col}:`,
    es: `${SOLUTION_HEADING.es}, con la estación en la fila {row}, columna {col}:`,
  },
});

/** A key that an unfinished search has kept has no count and no grade. */
export function describeSolution(
  puzzle: LightEmAllPuzzle,
  { tiles, station }: LightEmAllSolution,
  speaker: Speaker,
): string[] {
  const { solutions = 0, difficulty: grade = "none" } = puzzle.analysis ?? {};
  return [
    speaker.say(MESSAGES.solution, { solutions, grade, ...station }),
    ...drawSolved(puzzle, tiles),
    ...drawRivals(puzzle, speaker),
  ];
}
