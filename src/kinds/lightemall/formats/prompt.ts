// A LightEmAll as a question for a language model, and the answer in what the model writes back.
import { InputError } from "../../../core/errors.ts";
import { PLACE_IN_TEXT, placeIn } from "../../../toolkit/notation/places.ts";
import { ANSWER_TAGS, placesIn } from "../../../toolkit/notation/prompts.ts";
import { placeValue } from "../../../toolkit/notation/properties.ts";
import type { AnswerPart } from "../../../toolkit/notation/replies.ts";
import type { Prompting } from "../../formats.ts";
import { describeBoard, TILES_FORM, writeRows } from "../../wires/prompt.ts";
import { findRows } from "../../wires/reply.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";

const RULES = "There is one power station, which you may move to any tile. A tile is lit when it " +
  "is at most the radius away from the station, counted in joins. Turn the tiles and place the " +
  "station so that every tile is lit.";

const UNSTATED_RADIUS = "half the joins in the longest path of your wiring, rounded down, plus 1";

function ask(puzzle: LightEmAllPuzzle, caption?: string): string {
  return [
    "Solve this LightEmAll puzzle.",
    "",
    ...describeBoard(puzzle, RULES, caption),
    `Radius: ${puzzle.radius ?? UNSTATED_RADIUS}`,
    ...caption ? [] : [`The station starts on ${placesIn([puzzle.station])}`],
    "",
    `${ANSWER_TAGS}: ${TILES_FORM}, and then a line "station: ROW,COLUMN".`,
  ].join("\n");
}

/** The place after the word "station" or, where it is moved from one to another, the second. */
const STATION = new RegExp(
  String.raw`station[^\d\n]{0,60}?[\s"]{0,20}` +
    String.raw`(?:(?:${PLACE_IN_TEXT})[^\w\n]{0,4}(?:to|->|→)[^\d\n]{0,12}?)?(${PLACE_IN_TEXT})`,
  "gi",
);

function find({ text, isTagged }: AnswerPart, puzzle: LightEmAllPuzzle): LightEmAllSolution {
  const tiles = findRows({ text: text.replace(STATION, "\n"), isTagged }, puzzle);
  const place = [...text.matchAll(STATION)].at(-1)?.[1] ??
    text.match(/^[^\w\n]*station\W+(\d+ +\d+)[^\w\n]*$/im)?.[1];
  if (place === undefined) throw new InputError('it has no line "station: ROW,COLUMN"');
  return { tiles, station: placeIn(place) };
}

export const prompting: Prompting<LightEmAllPuzzle, LightEmAllSolution> = {
  ask,
  answer: ({ tiles, station }, puzzle) =>
    `${writeRows(puzzle, tiles)}\nstation: ${placeValue(station)}`,
  find,
};
