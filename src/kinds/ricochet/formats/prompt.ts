// A Ricochet as a question for a language model, and the moves in what the model writes back.
import { InputError } from "../../../core/errors.ts";
import { ANSWER_TAGS, placesIn, sizeSentence, wallsSentence } from "../../../notation/prompts.ts";
import type { Prompting } from "../../formats.ts";
import type { RicochetPuzzle, RicochetSolution } from "../model.ts";
import { drawRobots } from "./text_grid.ts";
import { DIRECTION_WORDS, isAllMoves } from "./typed_moves.ts";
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
  return parts.flatMap((part) => [part, part.split(/\.\s+(?=\p{L})|\s\(/u)[0]])
    .map(withoutDressing)
    .find((part) => !part.match(/\b[A-Za-z][a-z]+\b/g)?.some(isWord) && isAllMoves(part, names));
}

/** The last run of lines that state moves. A numbered list may have remarks between its items. */
function lastMoves(text: string, names: readonly string[]): string | undefined {
  const found: string[] = [];
  let wanted = 0;
  // One object of JSON is one move, however it is indented.
  for (const line of text.replace(/(?<=[{,])\s*\n\s*(?="\w+":)/g, " ").split("\n").reverse()) {
    const isItem = LIST_ITEM.test(line), number = isItem ? Number(line.match(/\d+|[-*•]\s/)) : NaN;
    const isBetweenItems = wanted > 0 && number !== wanted;
    const moves = isBetweenItems && !isItem ? undefined : movesOn(line, names);
    if (isBetweenItems && !(moves && number > 0)) continue;
    if (moves !== undefined) {
      found.push(moves);
      wanted = /^\W*(?:(?:step|move)\s*)?\d/i.test(line) ? number - 1 : 0;
      // A first item or a label starts the answer, and what stands above is working.
      if (
        number === 1 || (!isItem && /^\W*\p{L}{2}[^:]*\s\p{L}+\W*:|answer|solution/iu.test(line))
      ) break;
    } else if (found.length > 0 && /[\p{L}\d]|```/u.test(line)) break;
  }
  return found.length > 0 ? found.reverse().join("\n") : undefined;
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
