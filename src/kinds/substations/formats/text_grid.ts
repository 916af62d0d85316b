import { placeValue } from "../../../notation/properties.ts";
import { defineMessages, type Messages, type Speaker } from "../../../text/messages.ts";
import type { TextGrid } from "../../formats.ts";
import { drawWires, readWires, WIRE_ALPHABET, WRAP } from "../../wires/notation.ts";
import type { SubstationsPuzzle, SubstationsSolution } from "../model.ts";
import { fromJson } from "./validate.ts";

const STATION = String.raw`\(?(\d{1,9})\s*,\s*(\d{1,9})\)?\s*(?:radius|r)\s*(\d{1,9})`;

/** A digit in the picture would hide its tile's shape, so the stations are a property. */
export const textGrid: TextGrid<SubstationsPuzzle> = {
  alphabet: WIRE_ALPHABET,
  properties: { wrap: WRAP, stations: { rule: "place" } },
  holds: ["wrap", "walls", "holes", "tiles", "stations"],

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
    ...(puzzle.wrap ? ["wrap: yes"] : []),
    `stations: ${puzzle.stations.map((at) => `${placeValue(at)} radius ${at.radius}`).join("; ")}`,
    ...drawWires(puzzle, puzzle.tiles),
  ],
};

export const MESSAGES: Messages<"solution"> = defineMessages("substations.text", {
  solution: {
    en: "{solutions, plural, =0 {A solution} =1 {One solution} other {One of several solutions}}" +
      "{grade, select, easy { (easy)} medium { (medium)} hard { (hard)} expert { (expert)} " +
      "other {}}:",
    de: "{solutions, plural, =0 {Eine Lösung} =1 {Die einzige Lösung} " +
      "other {Eine von mehreren Lösungen}}{grade, select, easy { (leicht)} medium { (mittel)} " +
      "hard { (schwer)} expert { (sehr schwer)} other {}}:",
    es: "{solutions, plural, =0 {Una solución} =1 {La única solución} " +
      "other {Una de varias soluciones}}{grade, select, easy { (fácil)} medium { (medio)} " +
      "hard { (difícil)} expert { (experto)} other {}}:",
  },
});

/** A key that an unfinished search has kept has no count and no grade. */
export function describeSolution(
  puzzle: SubstationsPuzzle,
  { tiles }: SubstationsSolution,
  speaker: Speaker,
): string[] {
  const { solutions = 0, difficulty: grade = "none" } = puzzle.analysis ?? {};
  return [speaker.say(MESSAGES.solution, { solutions, grade }), ...drawWires(puzzle, tiles)];
}
