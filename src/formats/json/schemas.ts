import * as v from "valibot";
import { quoted } from "../../core/words.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import { LAYOUTS } from "../../kinds/lightemall/model.ts";
import { DIRECTION_WORDS } from "../../kinds/ricochet/formats/typed_moves.ts";
import {
  Decimal,
  expected,
  fields,
  Flag,
  Label,
  listOf,
  oneOf,
  Text,
  unlessClean,
  WholeNumber,
} from "./values.ts";

// The shape of format version 1. These definitions validate input and make the JSON Schema.

export const FORMAT_VERSION = 1;

const at = { row: WholeNumber, col: WholeNumber };
const Position = fields(at);
const Wall = fields({ ...at, side: oneOf(["right", "bottom", "left", "top"]) });
const Difficulty = oneOf(DIFFICULTIES);
const Direction = oneOf(DIRECTION_WORDS);
export const Kind = oneOf(["lightemall", "ricochet"]);

// A table, as the branches of a pattern cannot be predicted on random digits.
const IS_CLEAN_DIGIT = new Uint8Array(128).map((_, code) =>
  +/[0-9a-f]/.test(String.fromCharCode(code))
);

function isCleanRow(row: unknown): boolean {
  if (typeof row !== "string") return false;
  let isClean = 1;
  for (let col = 0; col < row.length; col++) isClean &= IS_CLEAN_DIGIT[row.charCodeAt(col)];
  return isClean === 1;
}

const Row = v.pipe(
  v.string(expected("a row of hex digits, in quotes,")),
  v.regex(/^[0-9a-fA-F]*$/, ({ input }) => {
    const col = input.search(/[^0-9a-f]/i);
    return `${quoted(input[col])} at col ${col} is not a hex digit`;
  }),
  v.transform((row) => row.toLowerCase()),
);

const Tiles = unlessClean((rows) => Array.isArray(rows) && rows.every(isCleanRow), listOf(Row));

const RobotName = v.pipe(
  Text,
  v.regex(/\S/, "a robot's name cannot be blank"),
  v.transform((name) => name.trim().toLowerCase()),
);

const Moves = v.union([
  v.string(),
  listOf(v.union(
    [v.string(), fields({ robot: v.optional(RobotName), direction: Direction })],
    expected("a move"),
  )),
], expected("a list of moves"));

export const Recipe = fields({
  generator: WholeNumber,
  options: fields({
    kind: Kind,
    width: WholeNumber,
    height: WholeNumber,
    layout: v.optional(oneOf(LAYOUTS)),
    robots: v.optional(WholeNumber),
    moves: v.optional(fields({ min: WholeNumber, max: WholeNumber })),
    difficulty: v.optional(Difficulty),
    wrap: v.optional(Flag),
    walls: v.optional(Decimal),
    blocks: v.optional(Decimal),
    unique: v.optional(Flag),
    solved: v.optional(Flag),
  }),
  seed: Label,
  index: WholeNumber,
  scrambles: v.optional(listOf(Label)),
});

const head = {
  $schema: v.optional(Text),
  version: v.union([v.literal(FORMAT_VERSION), v.literal(String(FORMAT_VERSION))]),
  id: v.optional(Label),
  width: WholeNumber,
  height: WholeNumber,
};

const tail = { recipe: v.optional(Recipe), meta: v.optional(v.unknown()) };

const report = {
  status: v.optional(oneOf(["solved", "unsolvable", "unknown"])),
  reason: v.optional(Text),
  difficulty: v.optional(Difficulty),
};

const WireSolution = fields({ tiles: Tiles, station: Position });

export const LightEmAll = fields({
  kind: oneOf(["lightemall"]),
  ...head,
  wrap: v.optional(Flag),
  walls: v.optional(listOf(Wall)),
  ...WireSolution.entries,
  radius: v.optional(WholeNumber),
  solution: v.nullish(WireSolution),
  analysis: v.optional(fields({
    ...report,
    solutions: v.optional(WholeNumber),
    chain: v.optional(WholeNumber),
    lookaheads: v.optional(WholeNumber),
    score: v.optional(WholeNumber),
    steps: v.optional(
      listOf(fields({ ...at, tile: v.optional(Text), level: Difficulty, reason: Text })),
    ),
  })),
  ...tail,
});

const RobotSolution = fields({ moves: Moves });

export const Ricochet = fields({
  kind: oneOf(["ricochet"]),
  ...head,
  blocks: v.optional(listOf(Position)),
  walls: v.optional(listOf(Wall)),
  robots: listOf(fields({ name: RobotName, ...at })),
  target: fields({ ...at, robot: v.nullish(RobotName) }),
  solution: v.nullish(RobotSolution),
  analysis: v.optional(fields({
    ...report,
    optimal: v.optional(WholeNumber),
    moreThan: v.optional(WholeNumber),
    steps: v.optional(listOf(fields({
      robot: RobotName,
      direction: Direction,
      from: Position,
      to: Position,
      stoppedBy: oneOf(["edge", "wall", "block", "robot"]),
      reason: Text,
    }))),
  })),
  ...tail,
});

const attempt = { ...v.partial(WireSolution).entries, ...v.partial(RobotSolution).entries };

export const Answer = fields({ id: v.optional(Label), ...attempt, meta: v.optional(v.unknown()) });

const anyPuzzleField = Object.keys({ ...LightEmAll.entries, ...Ricochet.entries });

/** A whole puzzle as an answer. Its own copy of the board is never used, so it is not judged. */
export const PuzzleAsAnswer = fields({
  ...Object.fromEntries(anyPuzzleField.map((name) => [name, v.optional(v.unknown())])),
  id: v.optional(Label),
  solution: v.nullish(fields(attempt)),
});
