import { oneLine } from "../../core/error_wording.ts";
import { type Block, type Flowing, stack } from "./blocks.ts";
import { fromTheRight, isRightToLeft } from "./directions.ts";
import { anchorShare, CAP_HEIGHT, type Face, text, type TextStyle } from "./shapes.ts";
import type { Measure } from "./widths.ts";

/** How a paragraph is set. */
export interface Setting extends TextStyle {
  readonly width: number;
  /** The distance between baselines, as a multiple of the size. */
  readonly leading?: number;
  /** Text that needs more lines than this is cut short, with an ellipsis. */
  readonly mostLines?: number;
  /** The size down to which the type shrinks before the text is cut or a word is broken. */
  readonly leastSize?: number;
  /** Whether lines are made as nearly equal as they can be, as suits a title. */
  readonly isBalanced?: boolean;
  /** The number of a page that the text leads to. It is asked for only when the text is drawn. */
  readonly link?: () => number;
}

/** Part of a paragraph, with its emphasis. */
export interface Span {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

/** Text broken into lines. */
export interface Paragraph extends Block {
  readonly lines: readonly Block[];
  /** The width of its last line. */
  readonly lastWidth: number;
  readonly isCut: boolean;
}

const LEADING = 1.3;
const ELLIPSIS = "…";
const SOFT_HYPHEN = "\u00ad";
const WORD_START = /(?<=[ \u00ad]|\S\S[-–—])(?![ \n])/;
/** The one consonant, or inseparable pair, before a vowel: the rule of German and of Spanish. */
const SYLLABLE_START =
  /(?<=[aeiouyäöüáéíóú]\p{Ll}*)(?<!s(?=ch)|[cpst](?=h)|c(?=k)|[bcdfgpt](?=r)|[bcfgp](?=l))(?=(?:sch|[cpst]h|ck|[bcdfgpt]r|[bcfgp]l|[b-df-hj-np-tv-xzßñ])[aeiouyäöüáéíóú])/u;
const LETTER_START = /(?<!\u200d)(?![\p{M}\p{Emoji_Modifier}\u200d])/u;
/** No line holds this many characters, so longer text is never measured whole. */
const LONGEST_LINE = 600;

/** Users' text as a page can show it: line breaks become spaces, and control characters show. */
export function printable(content: string): string {
  return oneLine(content.replace(/[\t\n\r ]+/g, " ").trim());
}

/** The spans that lie between two places in their joined text, with a suffix on the last. */
function sliceOf(spans: readonly Span[], start: number, end: number, suffix: string): Span[] {
  const slice: Span[] = [];
  let at = 0;
  for (const span of spans) {
    const part = span.text.slice(Math.max(0, start - at), Math.max(0, end - at));
    at += span.text.length;
    if (part === "") continue;
    slice.push({ ...span, text: part.replaceAll(SOFT_HYPHEN, "") + (at >= end ? suffix : "") });
  }
  return slice;
}

function widthOf(line: readonly Span[], face: Face, measure: Measure): number {
  return line.reduce((width, span) => width + measure(span.text, { ...face, ...span }), 0);
}

/** Breaks lines after spaces, hyphens and line feeds, and within a word only if no line holds it. */
function breakLines(spans: readonly Span[], setting: Setting, measure: Measure) {
  const content = spans.map((span) => span.text).join("");
  const lines: Span[][] = [];
  let start = 0;
  let breaksWord = false;

  const lineTo = (end: number, suffix: string): Span[] => {
    const kept = content.slice(start, end).trimEnd();
    const ending = suffix || (kept.endsWith(SOFT_HYPHEN) ? "-" : "");
    return sliceOf(spans, start, start + kept.length, ending);
  };
  const fits = (line: Span[]): boolean => widthOf(line, setting, measure) <= setting.width + 1e-6;
  const endOfParts = (parts: readonly string[], suffix: string): number => {
    let end = start;
    for (const { length } of parts) {
      if (!fits(lineTo(end + length, suffix))) break;
      end += length;
    }
    return end;
  };
  const nextLine = (suffix: string): { line: Span[]; end: number } => {
    const ahead = content.slice(start, start + LONGEST_LINE).split(/(?<=\n)/)[0];
    let end = endOfParts(ahead.split(WORD_START), suffix);
    if (end > start) return { line: lineTo(end, suffix), end };
    breaksWord = true;
    // A hyphen would change an id or an address, and scripts without case take none.
    const ending = suffix || (/^\p{L}\p{Ll}+\p{P}*(\s|$)/u.test(ahead) ? "-" : "");
    if (ending === "-") end = endOfParts(ahead.split(SYLLABLE_START), ending);
    const letters = ahead.split(LETTER_START);
    if (end === start) end = Math.max(start + letters[0].length, endOfParts(letters, ending));
    return { line: lineTo(end, ending), end };
  };

  while (start < content.length) {
    const { line, end } = nextLine("");
    if (end < content.length && lines.length + 1 === setting.mostLines) {
      return { lines: [...lines, nextLine(ELLIPSIS).line], isCut: true, breaksWord };
    }
    lines.push(line);
    start = end;
  }
  return { lines, isCut: false, breaksWord };
}

/** The same number of lines, in the narrowest column that holds them. */
function balance(spans: readonly Span[], lines: Span[][], setting: Setting, measure: Measure) {
  for (let share = 0.96; lines.length > 1 && share > 0.4; share -= 0.04) {
    const narrower = breakLines(spans, { ...setting, width: share * setting.width }, measure);
    if (narrower.isCut || narrower.breaksWord || narrower.lines.length > lines.length) break;
    lines = narrower.lines;
  }
  return lines;
}

/** A line of a paragraph that runs from right to left, with its spans as they lie on the page. */
function turned(line: readonly Span[]): Span[] {
  return line.map((span) => ({ ...span, text: fromTheRight(span.text) })).reverse();
}

function lineBlock(line: readonly Span[], setting: Setting, measure: Measure): Block {
  const { width, size, bold, heavy, italic, fill, anchor, leading = LEADING } = setting;
  const face = { size, bold, heavy, italic };
  const share = anchorShare(setting);
  // Capitals sit in the middle of the line.
  const baseline = size * (leading + CAP_HEIGHT) / 2;
  return {
    height: size * leading,
    draw() {
      let left = share * (width - widthOf(line, face, measure));
      return line.map(({ text: content, ...emphasis }) => {
        const style = { ...face, ...emphasis, fill, anchor };
        const length = measure(content, style);
        left += length;
        const shape = text(content, left - (1 - share) * length, baseline, style);
        return { ...shape, link: setting.link?.() };
      });
    },
  };
}

/** Sets text in lines no wider than `setting.width`. */
export function paragraph(
  content: string | readonly Span[],
  setting: Setting,
  measure: Measure,
): Paragraph {
  const spans = typeof content === "string" ? [{ text: content }] : content;
  const { size, leastSize = size, isBalanced } = setting;
  const { lines, isCut, breaksWord } = breakLines(spans, setting, measure);
  if ((isCut || breaksWord) && size > leastSize) {
    return paragraph(spans, { ...setting, size: Math.max(0.96 * size, leastSize) }, measure);
  }
  const kept = isBalanced ? balance(spans, lines, setting, measure) : lines;
  const isTurned = isRightToLeft(spans.map((span) => span.text).join(""));
  const blocks = kept.map((line) => lineBlock(isTurned ? turned(line) : line, setting, measure));
  const lastWidth = widthOf(kept.at(-1) ?? [], setting, measure);
  return { ...stack(blocks), lines: blocks, lastWidth, isCut };
}

/** A paragraph that may run over a page, but leaves no single line on either side. */
export function flowing({ lines }: Paragraph, gap: number): Flowing[] {
  return lines.map((line, i) => ({
    ...line,
    gap: i === 0 ? gap : 0,
    staysWithNext: i < lines.length - 1 && (i === 0 || i === lines.length - 2),
  }));
}
