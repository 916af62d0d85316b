import { drawingOf } from "../kinds/lists/drawings.ts";
import {
  type Block,
  overlay,
  type Panel,
  row,
  shifted,
  stack,
} from "../toolkit/graphics/blocks.ts";
import type { LegendItem, View } from "../toolkit/graphics/drawing.ts";
import { atCellSize } from "../toolkit/graphics/figure.ts";
import { CELL } from "../toolkit/graphics/geometry.ts";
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

/** The room that a picture of a legend takes across, with its name. */
function itemWidth({ label }: LegendItem, cell: number, { measure, type }: Job): number {
  const forName = Math.min(measure(label, { size: type.small }), WIDEST_LABEL * type.small);
  return Math.max(1.12 * cell, forName + 0.4 * type.small);
}

/** A single cell with its name under it. */
function itemPanel(
  { label, shapes, height = CELL }: LegendItem,
  cell: number,
  width: number,
  job: Job,
): Panel {
  const style = { size: job.type.small, leading: 1.15, fill: MUTED_INK, anchor: "middle" } as const;
  const draw = (): Shape[] => [atCellSize(shapes, { x: (width - cell) / 2, y: 0 }, cell, job)];
  const caption = paragraph(label, { ...style, width }, job.measure);
  return { ...stack([{ height: cell * height / CELL, draw }, caption], 0.2 * style.size), width };
}

/** A legend in as few rows as fit a width. Its columns are as close together as the names allow. */
export function legendRows(
  items: readonly LegendItem[],
  cell: number,
  width: number,
  job: Job,
): Panel[] {
  for (let count = 1; count <= items.length; count++) {
    const length = Math.ceil(items.length / count);
    const widths = items.slice(0, length).map((_, column) =>
      Math.max(
        ...items.filter((_, i) => i % length === column).map((item) => itemWidth(item, cell, job)),
      )
    );
    const panels = items.map((item, i) => itemPanel(item, cell, widths[i % length], job));
    const rows = panels.flatMap((_, i) =>
      i % length ? [] : row(panels.slice(i, i + length), 0.2 * cell)
    );
    if (length === 1 || rows[0].width <= width) return rows;
  }
  return [];
}

/** The side of a legend's cell, in the size of the type beside it. */
export const LEGEND_CELL = 2.9;
/** The narrowest column beside a legend, in the same. */
const NARROWEST_NOTE = 22;
/** A longer legend would take the room of the boards. */
const MOST_LEGEND_ROWS = 2;

/** A paragraph under any name, with the legend beside it, or below where that would squeeze it. */
function noteBlock(
  name: string,
  note: string,
  items: LegendItem[],
  width: number,
  job: Job,
): Block {
  const rows = legendRows(items, LEGEND_CELL * job.type.note, width, job);
  const [legend] = rows;
  const gap = 1.5 * job.type.note;
  const isBeside = rows.length === 1 && legend.width <= 0.45 * width &&
    width - legend.width >= NARROWEST_NOTE * job.type.note;
  const column = isBeside ? width - legend.width - gap : width;
  const setting = { width: column, size: job.type.note, leading: 1.22, fill: INK };
  const words = stack([
    paragraph(name, { ...setting, bold: true }, job.measure),
    paragraph(note, setting, job.measure),
  ]);
  if (isBeside) return overlay([words, shifted(legend, width - legend.width, 2)]);
  const isShown = rows.length <= (job.largePrint ? 1 : MOST_LEGEND_ROWS);
  return stack([words, ...isShown ? rows : []], 0.5 * job.type.note);
}

/** What tells signs apart, as a square and a hexagon may have one name. */
function keyOf({ label, height }: LegendItem): string {
  return `${label} ${height}`;
}

/** What the reader must know about some boards. A note that another begins with is left to that. */
export function noteOn(views: readonly View[], { speaker }: Job): string {
  const exceptions = views.flatMap(({ exception }) => exception ?? []);
  const all = [
    ...views.flatMap(({ notes }) => notes),
    ...exceptions.length < views.length ? exceptions : [],
  ];
  const said = [...new Set(all)].map((note) => speaker.say(note));
  return said.filter((note) => !said.some((other) => other !== note && other.startsWith(note)))
    .join(" ");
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
    // Kinds may share signs, which are shown once.
    const shown = new Set<string>();
    const blocks = byKind.flatMap(([drawing, ofKind]) => {
      const kind = job.speaker.say(drawing.name);
      const note = noteOn(ofKind.map(({ view }) => view), job);
      if (note === "") return [];
      const asked = ofKind.filter(({ isAnswer }) => !isAnswer).map(({ entry }) => entry.puzzle);
      const legend = (asked.length > 0 && drawing.legend?.(asked, job) || [])
        .filter((item) => !shown.has(keyOf(item)));
      for (const item of legend) shown.add(keyOf(item));
      const key = JSON.stringify([kind, note, legend.map(keyOf)]);
      if (!known.has(key)) {
        known.set(key, noteBlock(kind === heading ? "" : kind, note, legend, width, job));
      }
      return known.get(key)!;
    });
    return stack(blocks, 0.5 * job.type.note);
  };
}
