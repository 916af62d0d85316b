import { drawingOf } from "../kinds/lists/drawings.ts";
import {
  type Block,
  overlay,
  type Panel,
  row,
  shifted,
  stack,
} from "../toolkit/graphics/blocks.ts";
import type { LegendItem } from "../toolkit/graphics/drawing.ts";
import { atCellSize } from "../toolkit/graphics/figure.ts";
import { INK, MUTED_INK } from "../toolkit/graphics/palette.ts";
import { paragraph, type Setting } from "../toolkit/graphics/paragraph.ts";
import type { Shape } from "../toolkit/graphics/shapes.ts";
import type { PuzzleCard } from "./cards.ts";
import { grouped, type Job } from "./job.ts";

/** A title in the heavy face. It shrinks before it breaks a word or runs past its lines. */
export function titleLines(title: string, setting: Setting, job: Job): Block {
  const leastSize = Math.min(setting.size, Math.max(job.type.body, 0.4 * setting.size));
  const display = { heavy: true, leading: 1.1, isBalanced: true, leastSize, ...setting };
  const lines = paragraph(title, display, job.measure);
  return job.warnings.ifCut(lines, "The title is too long for this paper, so it is cut short");
}

/** A name under a cell takes more lines when it is this many times as wide as its type. */
const WIDEST_LABEL = 9;

/** Single cells with their names under them, as close together as the names allow. */
export function legendPanel(items: readonly LegendItem[], cell: number, job: Job): Panel {
  const style = { size: job.type.small, leading: 1.15, fill: MUTED_INK, anchor: "middle" } as const;
  const panels = items.map(({ label, shapes }): Panel => {
    const name = job.speaker.say(label);
    const width = Math.max(
      1.12 * cell,
      Math.min(job.measure(name, style), WIDEST_LABEL * style.size),
    );
    const draw = (): Shape[] => [atCellSize(shapes, { x: (width - cell) / 2, y: 0 }, cell, job)];
    const caption = paragraph(name, { ...style, width }, job.measure);
    return { ...stack([{ height: cell, draw }, caption], 0.2 * style.size), width };
  });
  return row(panels, 0.2 * cell);
}

/** A paragraph under any name, with the legend beside it unless that would squeeze it. */
function noteBlock(
  name: string,
  note: string,
  items: LegendItem[],
  width: number,
  job: Job,
): Block {
  const legend = legendPanel(items, 2.5 * job.type.note, job), gap = 1.5 * job.type.note;
  const hasLegend = items.length > 0 && legend.width <= 0.38 * width;
  const column = hasLegend ? width - legend.width - gap : width;
  const setting = { width: column, size: job.type.note, leading: 1.22, fill: INK };
  const words = stack([
    paragraph(name, { ...setting, bold: true }, job.measure),
    paragraph(note, setting, job.measure),
  ]);
  return hasLegend ? overlay([words, shifted(legend, width - legend.width, 2)]) : words;
}

/**
 * Sets what the reader must know about some cards, as a paragraph for each kind. A paragraph stands
 * under the name of its kind, unless the `heading` above it is that name.
 */
export function noteSetter(
  width: number,
  job: Job,
  heading?: string,
): (cards: readonly PuzzleCard[]) => Block {
  // Nearly all pages need the same words.
  const known = new Map<string, Block>();
  return (cards) => {
    const byKind = grouped(cards, ({ entry }) => drawingOf(entry.puzzle));
    const blocks = byKind.map(([{ name }, ofKind]) => {
      const notes = [...new Set(ofKind.flatMap(({ view }) => view.notes))];
      const key = [name, ...notes].map(({ id }) => id).join();
      if (!known.has(key)) {
        const kind = job.speaker.say(name),
          note = notes.map((note) => job.speaker.say(note)).join(" ");
        known.set(
          key,
          noteBlock(
            kind === heading ? "" : kind,
            note,
            ofKind[0].view.legend?.() ?? [],
            width,
            job,
          ),
        );
      }
      return known.get(key)!;
    });
    return stack(blocks, 0.5 * job.type.note);
  };
}
