// The moves in what a language model writes back.
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";
import type { AnswerPart } from "../../../toolkit/notation/replies.ts";
import type { RicochetPuzzle, RicochetSolution } from "../model.ts";
import { type Line, linesOf, looksLikeMove, movesOn } from "./reply_lines.ts";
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
function assertNoMove(line: Line | undefined, names: readonly string[]): void {
  if (!line || !looksLikeMove(line, names)) return;
  throw new InputError(`${quoted(line.text.trim())} looks like a move, but cannot be read`);
}

/** Lines that state moves, and where the first of them stands. */
interface List {
  readonly moves: string[];
  start: number;
}

/** The last list of moves. A numbered one may have remarks between its items. */
function lastList(lines: readonly Line[], names: readonly string[]): List | undefined {
  const list: List = { moves: [], start: lines.length };
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at], below: Line | undefined = lines[list.start];
    if (!/[\p{L}\d↑→↓←⬆➡⬇⬅]|```/u.test(line.text)) {
      const endsParagraph = below?.number === undefined && /, *\p{L}/u.test(below?.text ?? "");
      if (endsParagraph) break;
      continue;
    }
    if (below?.number && !line.number) continue;
    if (below && !below.number && line.number !== below.number) break;
    const moves = movesOn(line, names);
    if (moves === undefined) {
      const isAnswer = isLabelled(line) || (at > 0 && isLabelled(lines[at - 1]));
      if (line.number || isAnswer || at + 1 === list.start && below) assertNoMove(line, names);
      if (below) break;
      continue;
    }
    if (!below) assertNoMove(lines[at + 1], names);
    list.moves.push(moves);
    list.start = at;
    if (isFirst(line)) break;
  }
  list.moves.reverse();
  return list.moves.length > 0 ? list : undefined;
}

/** Between the tags, the moves that stand above the last list and are not set aside as working. */
function movesAbove({ start }: List, lines: readonly Line[], names: readonly string[]): string[] {
  const from = Math.max(0, lines.slice(0, start + 1).findLastIndex(isLabelled));
  const stated = lines.slice(from).map((line) => {
    const moves = movesOn(line, names);
    if (moves === undefined) assertNoMove(line, names);
    return moves;
  });
  const startsAfresh = lines[start].number === 1 &&
    lines.slice(from, start - 1).some(({ number }) => number === 1);
  return startsAfresh ? [] : stated.slice(0, start - from).filter((moves) => moves !== undefined);
}

export function findMoves(part: AnswerPart, puzzle: RicochetPuzzle): RicochetSolution {
  const names = puzzle.robots.map(({ name }) => name), text = withPlainMoves(part.text).trim();
  if (text === "") return { moves: [] };
  const read = (moves: readonly string[]): RicochetSolution => fromAnswer({ moves }, puzzle);
  if (!/\n[ \t]*\n|→/.test(text) && isAllMoves(text, names)) return read([text]);
  const lines = linesOf(text, names), list = lastList(lines, names);
  if (!list) throw new InputError("it lists no moves");
  const last = read(list.moves), above = part.isTagged ? movesAbove(list, lines, names) : [];
  const isSaidTwice = (): boolean => JSON.stringify(read(above)) === JSON.stringify(last);
  return above.length === 0 || isSaidTwice() ? last : read([...above, ...list.moves]);
}
