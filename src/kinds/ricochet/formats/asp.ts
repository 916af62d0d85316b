import { InputError, refuse } from "../../../core/errors.ts";
import { suggestion } from "../../../core/spelling.ts";
import { quoted } from "../../../core/error_wording.ts";
import { createGrid, wallsOf } from "../../../grid/grid.ts";
import type { Position, Size } from "../../../grid/position.ts";
import { cleanWalls, SIDE_TOWARD } from "../../../toolkit/notation/places.ts";
import type { LineReader, NeighbourFormat } from "../../formats.ts";
import { DIRECTION_WORDS, type RicochetPuzzle } from "../model.ts";
import { assertStatedSize, validRicochet } from "./validate.ts";

// The facts of the ASP competition's Ricochet Robots problem. Places are (column, row) from 1.

const FORMS = {
  dim: { usage: "dim(1) or dim(1..16)", args: /^(\d+)(?:\.\.(\d+))?$/ },
  barrier: { usage: "barrier(2,1,east)", args: /^(\d+),(\d+),(north|east|south|west)$/ },
  pos: { usage: "pos(red,1,1)", args: /^(\w+),(\d+),(\d+)$/ },
  target: { usage: "target(red,7,12)", args: /^(\w+),(\d+),(\d+)$/ },
  length: { usage: "length(15)", args: /^(\d+)$/ },
};

interface Fact {
  readonly name: keyof typeof FORMS;
  readonly args: readonly string[];
  /** Where it stands, for messages. */
  readonly place: string;
}

function looksLikeAsp(line: string): boolean {
  return /^\s*(\w+\s*\([\w\s,.]*\)\s*\.|(dim|barrier|pos|target|length)\s*\(|\w+\(\w+,)/.test(line);
}

function parseFacts(text: string, firstLine: number): Fact[] {
  const blank = (comment: string): string => comment.replace(/[^\n]/g, "");
  const code = text.toLowerCase().replace(/%\*[^]*?(?:\*%|$)|%.*/g, blank);
  const facts: Fact[] = [];
  let line = firstLine;
  for (const match of code.matchAll(/(\w+)\s*\(([^()]*)\)\s*\.|\n|\S+/g)) {
    const [source, name, args] = match;
    const place = `line ${line}`;
    line += source.split("\n").length - 1;
    if (source === "\n") continue;
    if (!name) refuse(place, `expected a fact such as pos(red,1,1). but found ${quoted(source)}`);
    if (!Object.hasOwn(FORMS, name)) {
      refuse(place, `unknown fact ${quoted(name)}; ${suggestion(name, Object.keys(FORMS))}`);
    }
    const form = FORMS[name as Fact["name"]];
    const values = args.replace(/\s/g, "").match(form.args);
    if (!values) refuse(place, `expected ${form.usage} but found ${quoted(source)}`);
    facts.push({ name: name as Fact["name"], args: values.slice(1), place: `${place}, ${source}` });
  }
  return facts;
}

function sizeFrom(dims: readonly Fact[]): Size {
  if (dims.length === 0) refuse("dim", "there is no dim fact to give the size");
  const ranges = dims.map(({ args }) => [Number(args[0]), Number(args[1] ?? args[0])]);
  let side = 0;
  for (const [from, to] of ranges.sort(([a], [b]) => a - b)) {
    if (from === 0) refuse("dim", "rows and columns count from 1");
    if (from > side + 1) refuse("dim", `dim(${side + 1}) is missing`);
    side = Math.max(side, to);
  }
  return { width: side, height: side };
}

function readAsp(text: string, line: number): RicochetPuzzle {
  const facts = parseFacts(text, line);
  const [dim, barrier, pos, target] = ["dim", "barrier", "pos", "target"]
    .map((wanted) => facts.filter(({ name }) => name === wanted));
  const size = sizeFrom(dim);
  assertStatedSize(size, pos.length);
  const positionIn = ({ args, place }: Fact, first: number): Position => {
    const [col, row] = args.slice(first, first + 2).map((count) => Number(count) - 1);
    if (Math.min(row, col) < 0 || Math.max(row, col) >= size.width) {
      refuse(place, `off the board, whose columns and rows are 1 to ${size.width}`);
    }
    return { row, col };
  };
  if (target.length !== 1) refuse("target", `expected one target fact but found ${target.length}`);
  const walls = barrier.map((fact) => ({
    ...positionIn(fact, 0),
    side: SIDE_TOWARD[DIRECTION_WORDS.get(fact.args[2])!],
  }));
  return validRicochet({
    version: 1,
    kind: "ricochet",
    ...size,
    blocks: [],
    walls: cleanWalls(size, false, walls),
    robots: pos.map((fact) => ({ name: fact.args[0], ...positionIn(fact, 1) })),
    target: { ...positionIn(target[0], 1), robot: target[0].args[0] },
  });
}

function assertExpressible(puzzle: RicochetPuzzle): void {
  const cannot = (cause: string): never => {
    throw new InputError(`Cannot write ASP facts: ${cause}`);
  };
  const { width, height, robots, target } = puzzle;
  if (width !== height) cannot(`they describe square boards only, and this is ${width}x${height}`);
  if (puzzle.mustTurn) cannot("they have no rule that a robot must turn");
  if (target.robot === undefined && robots.length > 1) {
    cannot("their target names one robot, and this one takes any");
  }
  for (const { name } of robots) {
    if (!/^[a-z]\w*$/.test(name) || name === "not") {
      cannot(`the robot name ${quoted(name)} is not an ASP constant`);
    }
  }
}

function writeAsp(puzzle: RicochetPuzzle): string {
  assertExpressible(puzzle);
  const { robots, target, solution } = puzzle;
  const at = ({ row, col }: Position): string => `${col + 1},${row + 1}`;
  // The facts have no blocks, but a cell walled on every side plays the same.
  const pens = puzzle.blocks.flatMap((block) =>
    Object.values(SIDE_TOWARD).map((side) => ({ ...block, side }))
  );
  const walls = cleanWalls(puzzle, false, [...puzzle.walls, ...pens]);
  return [
    ...Array.from({ length: puzzle.width }, (_, index) => `dim(${index + 1}).`),
    ...wallsOf(createGrid({ ...puzzle, walls })).map((wall) =>
      `barrier(${at(wall)},${wall.side === "right" ? "east" : "south"}).`
    ),
    ...robots.map((robot) => `pos(${robot.name},${at(robot)}).`),
    `target(${target.robot ?? robots[0].name},${at(target)}).`,
    ...(solution ? [`length(${solution.moves.length}).`] : []),
  ].join("\n");
}

export const aspFacts: NeighbourFormat<RicochetPuzzle> = {
  name: "asp",
  extension: "lp",
  holds: ["blocks", "walls", "robots", "target", "mustTurn"],
  alsoDrops: ({ blocks }) => blocks.length > 0 ? ["blocks (they become walled cells)"] : [],
  // The facts of two puzzles would run together and mean a third.
  whyOnlyOne: "Cannot write several puzzles as one file of ASP facts",
  whyNotKind: () => "Cannot write ASP facts: they describe Ricochet only",
  // The facts ask for a plan of a given length.
  usesKey: true,
  write: writeAsp,
};

export const aspReader: LineReader<RicochetPuzzle> = {
  name: "asp",
  contents: "ASP facts",
  lineName: "an ASP fact",
  extensions: ["asp", "lp"],
  span: "file",
  blockComment: ["%*", "*%"],
  recognises: looksLikeAsp,
  read: readAsp,
};
