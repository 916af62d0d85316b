// The moves in what a language model writes back.
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";
import type { AnswerPart } from "../../../toolkit/notation/replies.ts";
import type { RicochetPuzzle, RicochetSolution } from "../model.ts";
import {
  isSentence,
  type Line,
  linesOf,
  looksLikeMove,
  movesOn,
  opensWithMove,
} from "./reply_lines.ts";
import { withPlainMoves } from "./plans.ts";
import { isAllMoves } from "./typed_moves.ts";
import { fromAnswer } from "./validate.ts";

/** Whether the line starts a list of moves, so that what stands above it is no part of that. */
function isFirst({ text, number }: Line): boolean {
  return number === undefined
    ? /^\W*\p{L}{2}[^:]*\s\p{L}+\W*:|answer|solution/iu.test(text)
    : number === 1;
}

function isLabelled({ text, number }: Line): boolean {
  return number === undefined && /(?:answer|solution)\W{0,9}(?::|\bis\b|$)/i.test(text);
}

/** To pass over such a line would be to mark other moves than those that were given. */
function refuseLine({ text }: Line): never {
  throw new InputError(`${quoted(text.trim())} looks like a move, but cannot be read`);
}

/** A line that states moves. */
interface Item extends Line {
  readonly moves: string;
}

function startsWithCapital(text: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(text);
}

/** What the lines of one list have in common. */
function styleOf(line: Line): string {
  if (line.number !== undefined) return line.number ? "numbered" : "bullet";
  return isSentence(line) ? "sentence" : line.text.startsWith("#") ? "heading" : "plain";
}

/**
 * Whether a line that cannot be read is one more move, beside the item at one end of a list. It is
 * prose if it is written unlike that item, and does not open with a move.
 */
function extendsList(line: Line, item: Item, isBelow: boolean, names: readonly string[]): boolean {
  const isUnlike = !line.number && startsWithCapital(line.text) &&
    (styleOf(line) !== styleOf(item) || isBelow && !startsWithCapital(item.moves));
  if (isUnlike) return looksLikeMove(line, names) && opensWithMove(line, names);
  return looksLikeMove(line, names) || isSentence(item) && opensWithMove(line, names);
}

/** Items, and where the first of them stands. */
interface List {
  readonly items: readonly Item[];
  readonly start: number;
}

/** The last list of moves. A numbered one may have remarks between its items. */
function lastList(lines: readonly Line[], names: readonly string[]): List {
  const items: Item[] = [];
  const unread: Line[] = [];
  let start = lines.length;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at];
    const below = items.at(-1);
    if (!/[\p{L}\d↑→↓←⬆➡⬇⬅]|```/u.test(line.text)) {
      const endsParagraph = below?.number === undefined && /, *\p{L}/u.test(below?.text ?? "");
      if (endsParagraph) break;
      continue;
    }
    if (below?.number && !line.number) continue;
    if (below && !below.number && line.number !== below.number) break;
    const moves = movesOn(line, names);
    if (moves === undefined) {
      const isAnswer = isLabelled(line) ||
        (at > 0 && isLabelled(lines[at - 1]) && movesOn(lines[at - 1], names) === undefined);
      if (isAnswer && looksLikeMove(line, names)) refuseLine(line);
      if (!below) {
        if (line.number !== undefined) unread.push(line);
        continue;
      }
      if ((line.number || at + 1 === start) && extendsList(line, below, false, names)) {
        refuseLine(line);
      }
      break;
    }
    if (!below && at + 1 < lines.length) unread.push(lines[at + 1]);
    items.push({ ...line, moves });
    start = at;
    if (isFirst(line)) break;
  }
  if (items.length === 0) throw new InputError("it lists no moves");
  const stray = unread.find((line) => extendsList(line, items[0], true, names));
  return stray ? refuseLine(stray) : { items: items.reverse(), start };
}

/** Between the tags, the moves that stand above the last list and are not set aside as working. */
function itemsAbove({ start }: List, lines: readonly Line[], names: readonly string[]): Item[] {
  const from = Math.max(0, lines.slice(0, start + 1).findLastIndex(isLabelled));
  const above = lines.slice(from).flatMap((line, at) => {
    const moves = movesOn(line, names);
    if (moves === undefined && looksLikeMove(line, names)) refuseLine(line);
    return moves !== undefined && from + at < start ? { ...line, moves } : [];
  });
  const startsAfresh = lines[start].number === 1 &&
    lines.slice(from, start - 1).some(({ number }) => number === 1);
  return startsAfresh ? [] : above;
}

function read(items: readonly Item[], puzzle: RicochetPuzzle): RicochetSolution {
  return fromAnswer({ moves: items.map(({ moves }) => moves) }, puzzle);
}

function saySame(some: readonly Item[], others: readonly Item[], puzzle: RicochetPuzzle): boolean {
  if (some.length === 0 || others.length === 0) return false;
  try {
    return JSON.stringify(read(some, puzzle)) === JSON.stringify(read(others, puzzle));
  } catch (error) {
    // One of them may rest on the other, as for its robot.
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function findMoves(part: AnswerPart, puzzle: RicochetPuzzle): RicochetSolution {
  const names = puzzle.robots.map(({ name }) => name);
  const text = withPlainMoves(part.text).trim();
  if (text === "") return { moves: [] };
  if (!/\n[ \t]*\n|→/.test(text) && isAllMoves(text, names)) {
    return read([{ text, moves: text }], puzzle);
  }
  const lines = linesOf(text, names);
  const list = lastList(lines, names);
  // Moves may be said twice: as a sentence beside their list, or as working above it.
  const listed = list.items.filter((item) => !isSentence(item));
  const last = saySame(list.items.filter(isSentence), listed, puzzle) ? listed : list.items;
  const above = part.isTagged ? itemsAbove(list, lines, names) : [];
  return read(saySame(above, last, puzzle) ? last : [...above, ...last], puzzle);
}
