// What Substations adds to the notation and the prompt that the wire kinds share.
import { refuse, within } from "../../core/errors.ts";
import type { Fields } from "../../core/fields.ts";
import { describePosition } from "../../core/error_wording.ts";
import { cellAt } from "../../grid/position.ts";
import { ANSWER_TAGS, placesIn } from "../../toolkit/notation/prompts.ts";
import { placeValue } from "../../toolkit/notation/properties.ts";
import { defineMessages, type Messages, type Speaker } from "../../toolkit/i18n/messages.ts";
import type { Prompting, TextGrid } from "../formats.ts";
import { spareWire } from "../wires/joins.ts";
import {
  assertOnTile,
  cleanBoard,
  rowsFor,
  TYPED_TILES,
  type TypedBoard,
} from "../wires/notation.ts";
import { describeBoard, TILES_FORM, writeRows } from "../wires/prompt.ts";
import { findRows } from "../wires/reply.ts";
import { describeSlips } from "../wires/slips.ts";
import {
  drawRivals,
  drawSolved,
  drawWires,
  readWires,
  SOLUTION_HEADING,
  WIRE_ALPHABET,
  WIRE_PROPERTIES,
  wireProperties,
} from "../wires/text_grid.ts";
import { decodeTiles } from "../wires/tiles.ts";
import {
  assertBoardSize,
  type Station,
  type SubstationsPuzzle,
  type SubstationsSolution,
} from "./model.ts";

/** What a well-shaped board must also satisfy, whichever format it came in. */
export function fromJson(typed: TypedBoard<SubstationsPuzzle>): SubstationsPuzzle {
  within("width, height", () => assertBoardSize(typed));
  const puzzle = cleanBoard<SubstationsPuzzle>(typed);
  const { stations, tiles, holes } = puzzle;
  if (stations.length === 0) refuse("stations", "there is no station");
  const taken = new Set<number>();
  stations.forEach((station, index) => {
    const place = `stations[${index}]`;
    assertOnTile(puzzle, station, place);
    if (taken.add(cellAt(puzzle, station)).size <= index) {
      refuse(place, `another station is also at ${describePosition(station)}`);
    }
  });
  const spare = spareWire(decodeTiles(tiles, puzzle), holes?.length, stations.length);
  if (spare > 0) {
    const excess = `has more wire ends than a tree for each station takes, by ${spare}`;
    refuse("tiles", [excess, describeSlips(puzzle)].filter(Boolean).join("; "));
  }
  return puzzle;
}

export const answerFields: Fields = { tiles: TYPED_TILES };

export function fromAnswer(
  { tiles }: SubstationsSolution,
  puzzle: SubstationsPuzzle,
): SubstationsSolution {
  return { tiles: rowsFor(puzzle, tiles) };
}

const STATION = String.raw`\(?(\d{1,9})\s*,\s*(\d{1,9})\)?\s*(?:radius|r)\s*(\d{1,9})`;

/** A digit in the picture would hide its tile's shape, so the stations are a property. */
export const textGrid: TextGrid<SubstationsPuzzle> = {
  alphabet: WIRE_ALPHABET,
  properties: { ...WIRE_PROPERTIES, stations: { rule: "place" } },
  holds: ["grid", "wrap", "walls", "holes", "tiles", "stations"],

  read(picture, properties) {
    const form = new RegExp(String.raw`^(?:${STATION}[\s;,]*)+$`, "i");
    const list = properties.take("stations", form, "0,0 radius 2; 1,2 radius 3")?.[0] ?? "";
    const stations = [...list.matchAll(new RegExp(STATION, "gi"))]
      .map((match) => match.map(Number))
      .map(([, row, col, radius]) => ({ row, col, radius }));
    return fromJson({
      version: 2,
      kind: "substations",
      ...readWires(picture, properties),
      stations,
    });
  },

  write: (puzzle) => [
    ...wireProperties(puzzle),
    `stations: ${puzzle.stations.map((at) => `${placeValue(at)} radius ${at.radius}`).join("; ")}`,
    ...drawWires(puzzle, puzzle.tiles),
  ],
};

export const MESSAGES: Messages<"solution"> = defineMessages("substations.text", {
  solution: {
    en: `${SOLUTION_HEADING.en}:`,
    de: `${SOLUTION_HEADING.de}:`,
    es: `${SOLUTION_HEADING.es}:`,
  },
});

/** A key that an unfinished search has kept has no count and no grade. */
export function describeSolution(
  puzzle: SubstationsPuzzle,
  { tiles }: SubstationsSolution,
  speaker: Speaker,
): string[] {
  const { solutions = 0, difficulty: grade = "none" } = puzzle.analysis ?? {};
  return [
    speaker.say(MESSAGES.solution, { solutions, grade }),
    ...drawSolved(puzzle, tiles),
    ...drawRivals(puzzle, speaker),
  ];
}

const RULES = "Each station is fixed on a tile, which turns like any other, and has its own " +
  "radius. A tile is lit when some station is at most that station's radius away, counted in " +
  "joins. Turn the tiles so that every tile is lit. Each station then feeds a tree of its own, " +
  "with no loop and no loose end.";

function stationLine(station: Station): string {
  return `Station on ${placesIn([station])} with radius ${station.radius}`;
}

/** A Substations board as a question for a language model. */
export const prompting: Prompting<SubstationsPuzzle, SubstationsSolution> = {
  ask: (puzzle, caption) =>
    [
      "Solve this Substations puzzle.",
      "",
      ...describeBoard(puzzle, RULES, caption),
      ...caption ? [] : puzzle.stations.map(stationLine),
      "",
      `${ANSWER_TAGS}: ${TILES_FORM}.`,
    ].join("\n"),
  answer: ({ tiles }, puzzle) => writeRows(puzzle, tiles),
  find: (part, puzzle) => ({ tiles: findRows(part, puzzle) }),
};
