import { oneLine } from "../core/words.ts";
import { type Face, text, type TextStyle } from "./shapes.ts";
import type { Block } from "./blocks.ts";
import type { Measure } from "./widths.ts";

/** How a paragraph is set. */
export interface Setting extends TextStyle {
  readonly width: number;
  /** Text that needs more lines than this is cut short, with an ellipsis. */
  readonly mostLines?: number;
  /** The size down to which the type shrinks before the text is cut. */
  readonly leastSize?: number;
}

/** Text broken into lines. */
export interface Paragraph extends Block {
  readonly isCut: boolean;
}

const LEADING = 1.32;
const ELLIPSIS = "...";
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Users' text as a page can show it: line breaks become spaces, and control characters show. */
export function printable(content: string): string {
  return oneLine(content.replace(/[\t\n\r ]+/g, " ").trim());
}

/** The longest start of the text that fits, ended at a space or a hyphen where there is one. */
function firstLine(content: string, fits: (line: string) => boolean): string {
  let line = "";
  for (const word of content.split(/(?<=[ -])/)) {
    if (!fits((line + word).trimEnd())) break;
    line += word;
  }
  if (line !== "") return line;
  for (const { segment } of graphemes.segment(content)) {
    if (line !== "" && !fits(line + segment)) break;
    line += segment;
  }
  return line;
}

/** No line holds this much, so longer text is never measured whole. */
const LONGEST_LINE = 600;

function breakLines(content: string, face: Face, setting: Setting, measure: Measure) {
  const { width, mostLines = Infinity } = setting;
  const fits = (line: string): boolean =>
    line.length < LONGEST_LINE && measure(line, face) <= width;
  const lines: string[] = [];
  let rest = content;
  while (!fits(rest)) {
    const start = rest.slice(0, LONGEST_LINE);
    if (lines.length + 1 === mostLines) {
      const last = firstLine(start, (line) => fits(line + ELLIPSIS));
      return { lines: [...lines, last.trimEnd() + ELLIPSIS], isCut: true };
    }
    const line = firstLine(start, fits);
    lines.push(line.trimEnd());
    rest = rest.slice(line.length);
    if (rest === "") return { lines, isCut: false };
  }
  return { lines: [...lines, rest], isCut: false };
}

/** Sets text in lines no wider than `setting.width`. */
export function paragraph(content: string, setting: Setting, measure: Measure): Paragraph {
  const { width, size, leastSize = size, bold, fill, anchor } = setting;
  const { lines, isCut } = breakLines(content, { size, bold }, setting, measure);
  if (isCut && size > leastSize) {
    return paragraph(content, { ...setting, size: Math.max(size - 0.5, leastSize) }, measure);
  }
  const x = anchor === "end" ? width : anchor === "middle" ? width / 2 : 0;
  return {
    isCut,
    height: lines.length * size * LEADING,
    draw: () =>
      lines.map((line, i) => text(line, x, size * (1 + i * LEADING), { size, bold, fill, anchor })),
  };
}
