import type { Block } from "../../shapes/blocks.ts";
import type { Measure } from "../../shapes/widths.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { line } from "../../shapes/paths.ts";
import { inked, text } from "../../shapes/shapes.ts";

/** A line of the contents. */
export interface ContentsLine {
  readonly title: string;
  readonly isNested?: boolean;
  /** Small print after the title. */
  readonly detail?: string;
  /** Asked for only once the length of the contents itself is known. */
  page(): number;
}

const INDENT = 14;
const DETAIL_AT = 84;
const GAP = 5;

/** A title, dots and a page number. Title and number both lead to the page. */
export function contentsBlock(entry: ContentsLine, width: number, measure: Measure): Block {
  const { title, isNested, detail = "" } = entry;
  const style = { size: isNested ? 10.5 : 12, bold: !isNested, fill: INK };
  const small = { size: 8.5, fill: MUTED_INK };
  const left = isNested ? INDENT : 0, y = isNested ? 14 : 24;
  const end = detail ? DETAIL_AT + measure(detail, small) : left + measure(title, style);
  return {
    height: y + 4,
    draw() {
      const link = entry.page();
      const dots = line(width - measure(`${link}`, style) - GAP, y - 0.5, end + GAP, y - 0.5);
      return [
        { ...text(title, left, y, style), link },
        text(detail, DETAIL_AT, y, small),
        inked(dots, { stroke: MUTED_INK, width: 0.9, cap: "round", dash: [0.05, 3.5] }),
        { ...text(`${link}`, width, y, { ...style, anchor: "end" }), link },
      ];
    },
  };
}
