import { CELL } from "../../shapes/cells.ts";
import { type Block, overlay, shifted, stack } from "../../shapes/blocks.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import type { Measure } from "../../shapes/widths.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { group, text } from "../../shapes/shapes.ts";
import type { PuzzleCard } from "./cards.ts";
import type { LegendItem } from "../../shapes/view.ts";
import { VIEWS } from "./views.ts";

const BRIEF = { size: 8, leastSize: 7, mostLines: 3, fill: INK };
const LEGEND_CELL = 21;
const LEGEND_PITCH = 27;
const LABEL = { size: 6, fill: MUTED_INK, anchor: "middle" } as const;

function legendBlock(items: readonly LegendItem[]): Block {
  const baseline = 2 + LEGEND_CELL + 1 + LABEL.size;
  return {
    height: baseline + 1,
    draw: () =>
      items.flatMap(({ label, shapes }, i) => [
        group(shapes, { x: (i + 1) * LEGEND_PITCH - LEGEND_CELL - 1, y: 2 }, LEGEND_CELL / CELL),
        text(label, (i + 1) * LEGEND_PITCH - LEGEND_CELL / 2 - 1, baseline, LABEL),
      ]),
  };
}

/** Three lines and a legend; on narrow paper the legend goes first, then the limit on lines. */
function noteBlock(note: string, legend: LegendItem[], width: number, measure: Measure): Block {
  const narrowed = width - legend.length * LEGEND_PITCH;
  const beside = paragraph(note, { ...BRIEF, width: narrowed }, measure);
  if (!beside.isCut) {
    return legend.length > 0 ? overlay([beside, shifted(legendBlock(legend), narrowed)]) : beside;
  }
  const alone = paragraph(note, { ...BRIEF, width }, measure);
  return alone.isCut
    ? paragraph(note, { width, size: BRIEF.leastSize, fill: INK }, measure)
    : alone;
}

/**
 * Sets what the reader must know about the cards of a page, as a paragraph for each kind. A
 * paragraph opens with the name of its kind, unless the `heading` above it is that name.
 */
export function noteSetter(
  width: number,
  measure: Measure,
  heading?: string,
): (cards: readonly PuzzleCard[]) => Block {
  // Pages are tried with many sets of cards, and nearly all need the same words.
  const known = new Map<string, Block>();
  return (cards) => {
    const byKind = Map.groupBy(cards, ({ entry }) => VIEWS[entry.puzzle.kind].name);
    const blocks = Array.from(byKind, ([name, ofKind]) => {
      const sentences = new Set(ofKind.flatMap(({ view }) => view.notes));
      const note = [...name === heading ? [] : [`${name}:`], ...sentences].join(" ");
      if (!known.has(note)) {
        known.set(note, noteBlock(note, ofKind[0].view.legend?.() ?? [], width, measure));
      }
      return known.get(note)!;
    });
    return stack(blocks, 3);
  };
}
