// Problems of the 2023 International Planning Competition's `ricochet-robots` domain. A cell is
// `cell-X-Y`: column, then row, from 1.
import { InputError, refuse } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";
import { SIDE } from "../../../grid/direction.ts";
import { createGrid, neighbour } from "../../../grid/grid.ts";
import { cellAt, type Position, type Size } from "../../../grid/position.ts";
import { SQUARE } from "../../../grid/tiling.ts";
import { cleanWalls, SIDE_TOWARD } from "../../../toolkit/notation/places.ts";
import type { LineReader } from "../../formats.ts";
import { DIRECTION_WORDS, type RicochetPuzzle } from "../model.ts";
import { assertStatedSize, validRicochet } from "./validate.ts";

const DOMAIN = "ricochet-robots";

/** What stands between two brackets. */
interface List {
  readonly words: string[];
  readonly lists: List[];
  readonly place: string;
}

function parseLists(text: string, firstLine: number): List {
  const open: List[] = [{ words: [], lists: [], place: `line ${firstLine}` }];
  let line = firstLine;
  for (const [token] of text.toLowerCase().matchAll(/;.*|[()\n]|[^\s();]+/g)) {
    if (token === "\n") line++;
    else if (token === "(") {
      const list = { words: [], lists: [], place: `line ${line}` };
      open.at(-1)!.lists.push(list);
      open.push(list);
    } else if (token === ")") {
      if (open.length === 1) refuse(`line ${line}`, 'this ")" closes nothing');
      open.pop();
    } else if (token[0] !== ";") open.at(-1)!.words.push(token);
  }
  if (open.length > 1) refuse(open.at(-1)!.place, 'this "(" is never closed');
  const [{ lists: [problem, second], words: [stray] }] = open;
  if (second) refuse(second.place, "a file holds one PDDL problem, and more starts here");
  if (stray) throw new InputError(`${quoted(stray)} stands outside the PDDL problem`);
  return problem;
}

function listsNamed({ lists }: List, name: string): List[] {
  return lists.filter(({ words }) => words[0] === name);
}

function partOf(problem: List, name: string): List {
  const parts = listsNamed(problem, name);
  return parts.length === 1 ? parts[0] : refuse(name, `expected one, but found ${parts.length}`);
}

function cellNamed(name: string = ""): Position | undefined {
  const [, col, row] = name.match(/^cell-([1-9]\d*)-([1-9]\d*)$/) ?? [];
  return row === undefined ? undefined : { row: Number(row) - 1, col: Number(col) - 1 };
}

function sizeOf({ words, place }: List): Size {
  const cells = [...new Set(words)].flatMap((word) => cellNamed(word) ?? []);
  const width = cells.reduce((most, { col }) => Math.max(most, col + 1), 0);
  const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  if (cells.length > 0 && cells.length === width * height) return { width, height };
  return refuse(place, "expected the cells of a whole rectangle, named as in cell-1-1");
}

function cellIn({ words, place }: List, at: number, size: Size): Position {
  const cell = cellNamed(words[at]);
  if (cell && cell.row < size.height && cell.col < size.width) return cell;
  return refuse(place, `${quoted(words[at] ?? "")} is not a cell of the board`);
}

function wallsIn(init: List, size: Size): RicochetPuzzle["walls"] {
  const { open } = createGrid(size);
  const blocked = new Uint8Array(open.length);
  const facts = listsNamed(init, "blocked").map((fact) => {
    const position = cellIn(fact, 1, size);
    const cell = cellAt(size, position);
    const direction = DIRECTION_WORDS.get(fact.words[2]) ??
      refuse(fact.place, `${quoted(fact.words[2] ?? "")} is not a direction`);
    blocked[cell] |= SIDE[direction];
    return { position, cell, direction, place: fact.place };
  }).filter(({ cell, direction }) => open[cell] & SIDE[direction]);
  for (const { cell, direction, place } of facts) {
    if (blocked[neighbour(size, cell, SIDE[direction])] & SQUARE.opposite(SIDE[direction])) {
      continue;
    }
    refuse(place, "this wall is BLOCKED from one side only, and one-way walls are not supported");
  }
  const walls = facts.map(({ position, direction }) => ({
    ...position,
    side: SIDE_TOWARD[direction],
  }));
  return cleanWalls(size, false, walls);
}

/** All but `blocked` and `at` follow from those two. */
const FACTS = ["blocked", "at", "next", "free", "nothing-is-moving", "="];

function readPddl(text: string, line: number): RicochetPuzzle {
  const problem = parseLists(text, line);
  if (listsNamed(problem, "domain").length > 0) {
    throw new InputError(
      "this is a PDDL domain, which has the rules and no board: give a problem file",
    );
  }
  const domain = partOf(problem, ":domain").words[1] ?? "";
  if (domain !== DOMAIN) refuse(":domain", `${quoted(domain)} is not read; only ${DOMAIN} is`);
  const size = sizeOf(partOf(problem, ":objects"));
  const init = partOf(problem, ":init");
  const goal = partOf(problem, ":goal");
  const wanted = listsNamed(goal, "and")[0] ?? goal;
  for (const { words: [name = ""], place } of [...init.lists, ...wanted.lists]) {
    if (!FACTS.includes(name)) refuse(place, `${quoted(name)} is not a fact of a board at rest`);
  }
  const robots = listsNamed(init, "at").map((at) => ({
    name: at.words[1],
    ...cellIn(at, 2, size),
  }));
  assertStatedSize(size, robots.length);
  const targets = listsNamed(wanted, "at");
  if (targets.length !== 1) {
    refuse(goal.place, `a puzzle has one target, but this goal has ${targets.length}`);
  }
  const id = listsNamed(problem, "problem")[0]?.words[1];
  return validRicochet({
    version: 1,
    kind: "ricochet",
    ...(id !== undefined && { id }),
    ...size,
    blocks: [],
    walls: wallsIn(init, size),
    robots,
    target: { ...cellIn(targets[0], 2, size), robot: targets[0].words[1] },
  });
}

export const pddlReader: LineReader<RicochetPuzzle> = {
  name: "pddl",
  contents: "PDDL",
  lineName: "a PDDL problem",
  extensions: ["pddl"],
  span: "file",
  recognises: (line) => /^\s*\(\s*define\s*(\(|;|$)/i.test(line),
  read: readPddl,
};
