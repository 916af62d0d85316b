// What one line of a model's reply is: moves, something that is meant as a move, or prose.
import { DIRECTION_WORDS, ROBOT_NAMES } from "../model.ts";
import { isAllMoves } from "./typed_moves.ts";

/** A line, and its number in a list: 0 for a bullet, and none for no item. */
export interface Line {
  readonly text: string;
  readonly number?: number;
}

/** Words that stand around moves in a sentence or a table, and say nothing. */
const FILLER =
  "(?:step|move)\\s*\\d+|moves?|moving|slides?|go(?:es)?|the|robots?(?![-\\w])|then|and|" +
  "first|next|finally|again|to|direction|name";
const FILLERS = new RegExp(`\\b(?:${FILLER})\\b`, "gi");

/** After each place where moves may start, the first word that is no filler, if a word comes first. */
const OPENINGS = new RegExp(
  `(?:^|[:=]|\\b(?:is|are)\\b)(?= {0,3}(?:(?:${FILLER}) ){0,4}(?!(?:${FILLER})\\b)([a-z]+)(?=[ ,:])|)`,
  "gi",
);

const LIST_ITEM = /^\W*(?:(?:step|move)\s*)?\d+\s*[.):|]|^\s*[-*•]\s/i;

/** Where the reason for a move starts, in an item of a list. */
const REMARK =
  /\b(?:from|until|stop|so|which|where|hit|block|land|end|reach|along|onto|against)|\bto\s+(?:the\s+)?(?:\(|\[|row|col|targ|wall|edge|top|bott|rest)|\s[-–—]\s|[#(]|\/\/|\.\s+\p{Lu}/iu;

/** The start of a line that says where something lies on the board. */
const DESCRIPTION = /^\W*(?:the )?(?:target|goal|block|wall)s?\W+(?:is|are)\b/i;

const SENTENCE_BREAK = /(?<=\p{L}\.)\s+(?=\p{L})/u;

function withoutDressing(text: string): string {
  // Among directions in words, or between two places, an arrow only leads from one to the next.
  const hasWords = /\b(?:up|right|down|left)\b/i.test(text);
  return text.replace(hasWords ? /→/g : /(?<=\) ?)→(?= ?\()/g, ",")
    .replace(/\([^()\d]*\d[^()]*\)|\[\d+,\s*\d+\]|[*`{}!$]|(?<=\w\w)['’]s\b|^\W*\d+\s*\|/g, " ")
    .replace(/\b(up|down|left|right|north|east|south|west)wards?\b/gi, "$1")
    .replace(FILLERS, " ")
    .replace(/["']\s*["']\s*:/g, " ");
}

function isRobot(word: string, names: readonly string[]): boolean {
  return [...names, ...ROBOT_NAMES].includes(word.toLowerCase());
}

/** A part with `R` for each robot, `D` for each direction, `x` for any other word, and its commas. */
function outlineOf(part: string, names: readonly string[]): string {
  const words = withoutDressing(part).match(/[,;↑→↓←]|[\p{L}\d][\p{L}\d'’_-]*/gu) ?? [];
  return words.map((word) => {
    if (word === "," || word === ";") return ",";
    return isRobot(word, names) ? "R" : DIRECTION_WORDS.has(word.toLowerCase()) ? "D" : "x";
  }).join("");
}

/** The parts of a line that may be its moves, from the whole to what follows a label. */
function partsOf({ text, number }: Line, names: readonly string[]): string[] {
  const body = text.replace(LIST_ITEM, "");
  const parts = [body];
  // A robot is no label, even one that this board lacks.
  if (!/^R[RD,]*$/.test(outlineOf(body.split(":", 1)[0], names))) {
    const last = body.replace(/^.*(?::|=|\b(?:is|are)\b)/, "");
    const label = body.slice(0, body.length - last.length);
    // "That is right" sends no robot anywhere, and nor does "the target is up and to the left".
    const isRemark = /\w$/.test(label) && !/answer|solution|move/i.test(label) &&
      (DESCRIPTION.test(label) || outlineOf(last, names) === "D");
    parts.push(body.replace(/^.*?:/, ""), ...isRemark ? [] : [last]);
  }
  if (number !== undefined) {
    parts.push(body.split(REMARK, 1)[0], body.split(/:|\|(?=[^|]*[(\d])/, 1)[0]);
  }
  const withoutAsides = parts.flatMap((part) => [part, part.split(/\.\s+(?=\p{L})|\s\(/u, 1)[0]]);
  return [...new Set(withoutAsides)];
}

/** Whether a word is prose. "Yes" and "new" are made of initials and directions too. */
function isProse(word: string, names: readonly string[]): boolean {
  const lower = word.toLowerCase();
  return /^.[a-z]+$/.test(word) && !names.some((name) => name.includes(lower)) &&
    !DIRECTION_WORDS.has(lower.replace(/wards?$/, "")) && !/^[urdl]+$/.test(word);
}

/** A quick test, which spares most lines of a long reply the search for moves. */
function opensWithProse({ text, number }: Line, names: readonly string[]): boolean {
  if (number !== undefined) return false;
  OPENINGS.lastIndex = 0;
  for (let opening; (opening = OPENINGS.exec(text));) {
    if (!opening[1] || !isProse(opening[1], names)) return false;
    OPENINGS.lastIndex ||= 1;
  }
  return true;
}

/** The moves that a line states, without the words around them, if it states any. */
export function movesOn(line: Line, names: readonly string[]): string | undefined {
  if (opensWithProse(line, names)) return undefined;
  const isWord = (word: string): boolean => isProse(word, names);
  for (const part of partsOf(line, names)) {
    const bare = withoutDressing(part);
    if (!bare.match(/\b[A-Za-z][a-z]+\b/g)?.some(isWord) && isAllMoves(bare, names)) return bare;
  }
  return undefined;
}

function bareText({ text }: Line): string {
  return text.replace(/[*_`]/g, "").trim();
}

export function isSentence(line: Line): boolean {
  return line.number === undefined && /^\p{Lu}.*[.!?]$/u.test(bareText(line));
}

/** Whether a line opens with a robot and its direction, or is a direction and one more word. */
export function opensWithMove({ text }: Line, names: readonly string[]): boolean {
  return /^(?:RD|Dx$)/.test(outlineOf(text.replace(LIST_ITEM, ""), names));
}

/** Whether a line is moves but for one word in each, or is terse and sends a robot somewhere. */
export function looksLikeMove(line: Line, names: readonly string[]): boolean {
  const text = bareText(line);
  if (text.endsWith(":")) return false;
  const hasRemark = line.number ? /[:!]/.test(text) : /[(:!]/.test(text);
  return partsOf(line, names).some((part, at) => {
    const outline = outlineOf(part, names);
    const isNear = outline.includes("D") && !/x[RD]*x/.test(outline);
    if (isSentence(line)) return isNear && (at === 0 || outline.includes("R"));
    // Cut from its line, "right answer" is no move.
    if (isNear) return at === 0 || outline !== "Dx" || line.number !== undefined;
    return /^R(?:D|x+D$)/.test(outline) || outline === "Rx" && !hasRemark;
  });
}

/** The lines of a reply. A sentence that follows moves, and looks like more, gets its own. */
export function linesOf(reply: string, names: readonly string[]): Line[] {
  // One object of JSON is one move, however it is indented.
  return reply.replace(/(?<=[{,]) *\n *(?="\w+":)/g, " ").split("\n").flatMap((text): Line[] => {
    const [marker] = text.match(LIST_ITEM) ?? [];
    if (marker !== undefined) return [{ text, number: Number(marker.match(/\d+/)) }];
    if (!text.includes(". ")) return [{ text }];
    const sentences = text.split(SENTENCE_BREAK).map((text) => ({ text }));
    const goesOn = sentences.length > 1 && movesOn(sentences[0], names) !== undefined;
    if (!goesOn) return [{ text }];
    return sentences.filter((line) => movesOn(line, names) || looksLikeMove(line, names));
  });
}
