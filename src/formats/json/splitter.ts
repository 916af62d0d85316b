import { LIMITS, TOO_LARGE } from "../../core/limits.ts";
import { quoted } from "../../core/error_wording.ts";
import type { Entry, Splitter } from "../entry.ts";

const [NEWLINE, SPACE, QUOTE, COMMA, COLON, BACKSLASH] = [10, 32, 34, 44, 58, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
const BYTE_ORDER_MARK = 0xfeff;
/** What a code fence ends with. */
const BACKTICK = 96;
const DEEPEST_INDENT = 4;

export const TRAILING_COMMA = "a trailing comma, which JSON does not allow; remove it";
export const COMMENT = 'a comment, which JSON does not allow; remove it, or put it in "meta"';

/** Why a line that is not the first of its file is refused, if JSON starts on it. */
export function lateJsonFault(line: string): string | undefined {
  if (!/^(.*\*\/)?\s*((\[\s*)?\{\s*("|$)|\[\s*$)/.test(line)) return undefined;
  return "JSON starts here, but it allows no comment or title: remove what stands above";
}

/** What may come next between entries. */
type Expecting = "entry or array" | "first element" | "element" | "comma";

const EXPECTED: Readonly<Record<Expecting, string>> = {
  "entry or array": '"{" or "["',
  "first element": '"{" or "]"',
  "element": '"{"',
  "comma": '"," or "]"',
};

/** Past this many characters, a pattern is quicker than a loop. */
const SHORT_STRING = 24;
const PLAIN_RUN = /(?:[^"\\\n]+|\\[^\n]){0,99}/y;

/** Where the run of characters after `at` that cannot end a string ends. */
function lastPlain(piece: string, at: number): number {
  for (const end = at + SHORT_STRING; at + 1 < piece.length; at++) {
    const code = piece.charCodeAt(at + 1);
    if (code === QUOTE || code === BACKSLASH || code === NEWLINE) break;
    if (at < end) continue;
    PLAIN_RUN.lastIndex = at + 1;
    PLAIN_RUN.test(piece);
    return PLAIN_RUN.lastIndex - 1;
  }
  return at;
}

/**
 * Cuts out the objects of a JSON array, of JSON Lines, or of objects in a row. It only matches
 * brackets, and leaves the grammar within an object to `JSON.parse`. After damage it picks up at
 * the next `{` that is indented as the last entry was, so one bad line does not hide the rest of a set.
 */
export class JsonSplitter implements Splitter {
  stopped = false;
  #entries: Entry[] = [];
  #line = 1;
  #expecting: Expecting = "entry or array";
  #skipping = false;
  /** Where the line starts, counted from the start of the piece in hand. */
  #lineStart = 0;
  #indent = 0;
  #lastText = "{}";

  // The entry being read, while `depth` is above 0.
  #depth = 0;
  #text = "";
  #firstLine = 1;
  #inString = false;
  #escaped = false;
  #lastToken = 0;
  /** The bracket that opened each level. */
  readonly #openers = new Uint8Array(LIMITS.metaDepth + 3);

  push(piece: string): Entry[] {
    for (let at = 0; at < piece.length && !this.stopped;) {
      at = this.#depth > 0 ? this.#readEntry(piece, at) : this.#readBetween(piece, at);
    }
    this.#lineStart -= piece.length;
    return this.#entries.splice(0);
  }

  end(): Entry[] {
    if (this.stopped) return [];
    if (this.#depth > 0) this.#emit();
    else if (this.#inArray && !this.#skipping) this.#damage('the array has no closing "]"');
    return this.#entries.splice(0);
  }

  get #inArray(): boolean {
    return this.#expecting !== "entry or array";
  }

  #endLine(at: number): void {
    this.#line++;
    this.#lineStart = at + 1;
  }

  /** Reads one character outside any entry, and returns where to go on. */
  #readBetween(piece: string, at: number): number {
    const code = piece.charCodeAt(at);
    if (code === NEWLINE) this.#endLine(at);
    if (code <= SPACE && code !== 0 || code === BYTE_ORDER_MARK || code === BACKTICK) return at + 1;
    if (this.#skipping) {
      if (code === OPEN_OBJECT && at - this.#lineStart <= this.#indent) this.#begin(piece, at);
    } else if (this.#expecting === "comma") {
      if (code === COMMA) this.#expecting = "element";
      else if (code === CLOSE_ARRAY) this.#expecting = "entry or array";
      else return this.#unexpected(piece, at);
    } else if (code === OPEN_ARRAY && !this.#inArray) this.#expecting = "first element";
    // A nested array is cut out too, so that the reader can say what is wrong with it.
    else if (code === OPEN_OBJECT || code === OPEN_ARRAY) this.#begin(piece, at);
    // This forgives a comma after the last element, which deleting a line leaves behind.
    else if (code === CLOSE_ARRAY && this.#inArray) this.#expecting = "entry or array";
    else return this.#unexpected(piece, at);
    return at + 1;
  }

  #unexpected(piece: string, at: number): number {
    const found = piece[at];
    if (found === "/" || found === "#") this.#damage(COMMENT);
    else if (found === "," && !this.#inArray) this.#damage(TRAILING_COMMA);
    else this.#damage(`expected ${EXPECTED[this.#expecting]} but found ${quoted(found)}`);
    this.#skipping = true;
    return at;
  }

  #begin(piece: string, at: number): void {
    this.#text = piece[at];
    this.#lastToken = this.#openers[1] = piece.charCodeAt(at);
    this.#indent = Math.min(at - this.#lineStart, DEEPEST_INDENT);
    this.#depth = 1;
    this.#firstLine = this.#line;
    this.#skipping = this.#inString = this.#escaped = false;
  }

  /** Reads to the end of the entry or of the piece, and returns where to go on. */
  #readEntry(piece: string, start: number): number {
    let depth = this.#depth;
    let lastToken = this.#lastToken;
    let inString = this.#inString;
    let escaped = this.#escaped;
    let at = start;
    let cutShort = false;
    for (; at < piece.length && depth > 0; at++) {
      const code = piece.charCodeAt(at);
      if (code === NEWLINE) {
        if (inString) {
          cutShort = true;
          break;
        }
        this.#endLine(at);
      } else if (inString) {
        inString = escaped || code !== QUOTE;
        escaped = !escaped && code === BACKSLASH;
        if (inString && !escaped) at = lastPlain(piece, at);
      } else if (code > SPACE) {
        if (code === QUOTE) inString = true;
        else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) depth--;
        else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
          const canNest = lastToken === COLON || lastToken === OPEN_ARRAY ||
            (lastToken === COMMA && this.#openers[depth] === OPEN_ARRAY);
          cutShort = !canNest && at - this.#lineStart <= this.#indent;
          if (cutShort) break;
          this.#openers[++depth] = code;
          if (depth > LIMITS.metaDepth + 1) {
            this.#stop(`nested too deeply: the limit is ${LIMITS.metaDepth} levels in meta`);
            return at;
          }
        }
        lastToken = code;
      }
    }
    this.#text += piece.slice(start, at);
    this.#depth = depth;
    this.#lastToken = lastToken;
    this.#inString = inString;
    this.#escaped = escaped;
    if (this.#text.length > LIMITS.puzzleBytes) this.#stop(TOO_LARGE);
    else if (depth === 0 || cutShort) this.#emit();
    this.#skipping = cutShort;
    return at;
  }

  #emit(): void {
    const text = this.#lastText = this.#text;
    this.#entries.push({ format: "json", text, line: this.#firstLine, inArray: this.#inArray });
    this.#depth = 0;
    if (this.#inArray) this.#expecting = "comma";
  }

  #damage(cause: string): void {
    // Damage within an entry also upsets what follows it, and the entry's own error says more.
    try {
      JSON.parse(this.#lastText);
    } catch {
      return;
    }
    this.#fault(`broken JSON: ${cause}`, this.#line);
  }

  #stop(fault: string): void {
    this.#fault(fault, this.#firstLine);
    this.stopped = true;
  }

  #fault(fault: string, line: number): void {
    this.#entries.push({ format: "json", text: "", line, inArray: this.#inArray, fault });
  }
}
