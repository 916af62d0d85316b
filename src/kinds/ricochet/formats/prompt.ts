// A Ricochet as a question for a language model, and the moves in what the model writes back.
import { InputError } from "../../../core/errors.ts";
import {
  ANSWER_TAGS,
  placesIn,
  sizeSentence,
  wallsSentence,
} from "../../../toolkit/notation/prompts.ts";
import type { Prompting } from "../../formats.ts";
import { DIRECTION_WORDS, type RicochetPuzzle, type RicochetSolution } from "../model.ts";
import { drawRobots } from "./text_grid.ts";
import { isAllMoves } from "./typed_moves.ts";
import { fromAnswer } from "./validate.ts";

const RULES = "A move slides one robot up, down, left or right. It goes on until the next cell " +
  "is off the board, behind a wall, a block or another robot, and cannot stop sooner. A move " +
  "that goes nowhere is illegal. Robots pass over the target freely, and any robot may be moved.";

const MUST_TURN = "The robot that arrives must itself have made at least one horizontal and one " +
  "vertical move. Resting on the target before that is no win, and play goes on.";

function ask(puzzle: RicochetPuzzle): string {
  const { blocks, walls, robots, target, mustTurn } = puzzle;
  const who = target.robot === undefined ? "any robot" : `robot ${JSON.stringify(target.robot)}`;
  return [
    "Solve this Ricochet puzzle, in as few moves as you can.",
    "",
    sizeSentence(puzzle),
    RULES,
    `You win when, after your last move, ${who} rests on the target.`,
    ...mustTurn ? [MUST_TURN] : [],
    "",
    ...robots.map((robot) => `Robot ${JSON.stringify(robot.name)}: ${placesIn([robot])}`),
    `Target: ${placesIn([target])}`,
    ...blocks.length > 0 ? [`Blocks: ${placesIn(blocks)}`] : [],
    ...walls.length > 0 ? [wallsSentence(walls)] : [],
    "",
    'In this picture of the same board, a capital is a robot, a small letter or "*" the target, ' +
    `"#" a block and "." a free cell${walls.length > 0 ? '; "|" and "-" are walls' : ""}:`,
    ...drawRobots(puzzle).picture,
    "",
    `${ANSWER_TAGS}: the moves in order, with commas between them, each as a robot's name and ` +
    "then up, down, left or right.",
  ].join("\n");
}

/** Words that stand around moves in a sentence or a table, and say nothing. */
const FILLERS = new RegExp(
  "\\b(?:(?:step|move)\\s*\\d+|moves?|moving|slides?|go(?:es)?|the|robots?(?![-\\w])|then|and|" +
    "first|next|finally|again|to|direction|name)\\b",
  "gi",
);

const LIST_ITEM = /^\W*(?:(?:step|move)\s*)?\d+\s*[.):|]|^\s*[-*•]\s/i;

/** Where the reason for a move starts, in an item of a list. */
const REMARK =
  /\b(?:from|until|stop|so|which|where|hit|block|land|end|reach|along|onto|against)|\bto\s+(?:the\s+)?(?:\(|\[|row|col|targ|wall|edge|top|bott|rest)|\s[-–—]\s|[#(]|\/\/|\.\s+\p{Lu}/iu;

function withoutDressing(text: string): string {
  // Among directions in words, an arrow only leads from one move to the next.
  const hasWords = /\b(?:up|right|down|left)\b/i.test(text);
  return (hasWords ? text.replace(/→/g, ",") : text)
    .replace(/\([^()]*\d[^()]*\)|\[\d+,\s*\d+\]|[*`{}!$]|^\W*\d+\s*\|/g, " ")
    .replace(/\b(up|down|left|right|north|east|south|west)wards?\b/gi, "$1")
    .replace(FILLERS, " ")
    .replace(/["']\s*["']\s*:/g, " ");
}

/** The moves that a line states, without the words around them, if it states any. */
function movesOn(line: string, names: readonly string[]): string | undefined {
  // "Yes" and "new" are made of initials and directions too.
  const isWord = (word: string): boolean =>
    !names.some((name) => name.includes(word.toLowerCase())) &&
    !DIRECTION_WORDS.has(word.toLowerCase()) && !/^[urdl]+$/.test(word);
  const body = line.replace(LIST_ITEM, "");
  const parts = [body, body.replace(/^.*?:/, ""), body.replace(/^.*(?::|=|\b(?:is|are)\b)/, "")];
  if (body !== line) parts.push(body.split(REMARK)[0], body.split(/:|\|(?=[^|]*[(\d])/)[0]);
  for (
    const part of new Set(parts.flatMap((part) => [part, part.split(/\.\s+(?=\p{L})|\s\(/u)[0]]))
  ) {
    const bare = withoutDressing(part);
    if (!bare.match(/\b[A-Za-z][a-z]+\b/g)?.some(isWord) && isAllMoves(bare, names)) return bare;
  }
  return undefined;
}

/** A line that may state moves, and its number in a list: 0 for a bullet, and none for no item. */
interface Line {
  readonly text: string;
  readonly number?: number;
}

function linesOf(reply: string): Line[] {
  // One object of JSON is one move, however it is indented.
  return reply.replace(/(?<=[{,]) *\n *(?="\w+":)/g, " ").split("\n").map((text) => {
    const [marker] = text.match(LIST_ITEM) ?? [];
    return { text, number: marker === undefined ? undefined : Number(marker.match(/\d+/)) };
  });
}

/** Whether the line starts an answer, so that what stands above it is working. */
function isFirst({ text, number }: Line): boolean {
  return number === undefined
    ? /^\W*\p{L}{2}[^:]*\s\p{L}+\W*:|answer|solution/iu.test(text)
    : number === 1;
}

/** The last run of lines that state moves. A numbered list may have remarks between its items. */
function lastMoves(reply: string, names: readonly string[]): string | undefined {
  const found: string[] = [];
  let below: Line | undefined;
  for (const line of linesOf(reply).reverse()) {
    if (!/[\p{L}\d↑→↓←⬆➡⬇⬅]|```/u.test(line.text)) {
      const endsParagraph = below?.number === undefined && /, *\p{L}/u.test(below?.text ?? "");
      if (endsParagraph) break;
      continue;
    }
    if (below?.number && !line.number) continue;
    if (below && !below.number && line.number !== below.number) break;
    const moves = movesOn(line.text, names);
    if (moves === undefined && below) break;
    if (moves === undefined) continue;
    found.push(moves);
    below = line;
    if (isFirst(line)) break;
  }
  return below && found.reverse().join("\n");
}

function find(text: string, puzzle: RicochetPuzzle): RicochetSolution {
  const names = puzzle.robots.map(({ name }) => name);
  if (text.trim() === "") return { moves: [] };
  const isPlain = !/\n\s*\n|→/.test(text.trim()) && isAllMoves(text, names);
  const moves = isPlain ? text : lastMoves(text, names);
  if (moves === undefined) throw new InputError("it lists no moves");
  return fromAnswer({ moves }, puzzle);
}

export const prompting: Prompting<RicochetPuzzle, RicochetSolution> = {
  ask,
  answer: ({ moves }) => moves.map(({ robot, direction }) => `${robot} ${direction}`).join(", "),
  find,
};
