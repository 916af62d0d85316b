import { type Block, overlay, shifted, stack } from "../shapes/blocks.ts";
import { CELL } from "../shapes/cells.ts";
import type { LegendItem } from "../shapes/drawing.ts";
import { INK, MUTED_INK } from "../shapes/palette.ts";
import { paragraph, type Setting } from "../shapes/paragraph.ts";
import { line } from "../shapes/paths.ts";
import { group, inked, text } from "../shapes/shapes.ts";
import type { Speaker } from "../text/messages.ts";
import type { PuzzleCard } from "./cards.ts";
import { drawingOf, type Job } from "./job.ts";

/** A level line. */
export function rule(width: number, weight: number): Block {
  return {
    height: weight,
    draw: () => [inked(line(0, weight / 2, width, weight / 2), { stroke: INK, width: weight })],
  };
}

/** The title on one line if it stays large enough that way, and otherwise on several. */
export function titleLines({ title, measure, warnings }: Job, setting: Setting): Block {
  const { size } = setting;
  const single = paragraph(title, { ...setting, mostLines: 1, leastSize: 0.75 * size }, measure);
  if (!single.isCut) return single;
  const lines = paragraph(title, { ...setting, size: 0.75 * size }, measure);
  return {
    height: lines.height,
    draw() {
      if (lines.isCut) warnings.add("The title is too long for this paper, so it is cut short");
      return lines.draw();
    },
  };
}

const BRIEF = { size: 8, leastSize: 7, mostLines: 3, fill: INK };
const LEGEND_CELL = 21;
const LEGEND_PITCH = 27;
const LABEL = { size: 6, fill: MUTED_INK, anchor: "middle" } as const;

function legendBlock(items: readonly LegendItem[], speaker: Speaker): Block {
  const baseline = 2 + LEGEND_CELL + 1 + LABEL.size;
  return {
    height: baseline + 1,
    draw: () =>
      items.flatMap(({ label, shapes }, i) => [
        group(shapes, { x: (i + 1) * LEGEND_PITCH - LEGEND_CELL - 1, y: 2 }, LEGEND_CELL / CELL),
        text(speaker.say(label), (i + 1) * LEGEND_PITCH - LEGEND_CELL / 2 - 1, baseline, LABEL),
      ]),
  };
}

/** Three lines and a legend; on narrow paper the legend goes first, then the limit on lines. */
function noteBlock(note: string, legend: LegendItem[], width: number, job: Job): Block {
  const { measure, speaker } = job;
  const narrowed = width - legend.length * LEGEND_PITCH;
  const beside = paragraph(note, { ...BRIEF, width: narrowed }, measure);
  if (!beside.isCut) {
    return legend.length > 0
      ? overlay([beside, shifted(legendBlock(legend, speaker), narrowed)])
      : beside;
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
  job: Job,
  heading?: string,
): (cards: readonly PuzzleCard[]) => Block {
  // Pages are tried with many sets of cards, and nearly all need the same words.
  const known = new Map<string, Block>();
  return (cards) => {
    const byKind = Map.groupBy(cards, ({ entry }) => drawingOf(entry.puzzle));
    const blocks = Array.from(byKind, ([drawing, ofKind]) => {
      const name = job.speaker.say(drawing.name);
      const notes = new Set(ofKind.flatMap(({ view }) => view.notes));
      const sentences = Array.from(notes, (note) => job.speaker.say(note));
      const note = [...name === heading ? [] : [`${name}:`], ...sentences].join(" ");
      if (!known.has(note)) {
        known.set(note, noteBlock(note, ofKind[0].view.legend?.() ?? [], width, job));
      }
      return known.get(note)!;
    });
    return stack(blocks, 3);
  };
}
