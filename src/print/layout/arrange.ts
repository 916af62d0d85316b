import { type Block, overlay, type Panel, shifted, stack } from "../../shapes/blocks.ts";
import type { Extent } from "../../shapes/shapes.ts";

/** A board with its captions, which can be printed at any size. Sizes of cells are in points. */
export interface Card {
  /** The smallest cell that serves its purpose. A zoom is a multiple of this. */
  readonly leastCell: number;
  readonly largestCell: number;
  /** The number of cells along the board's longer side. */
  readonly span: number;
  at(cell: number): Panel;
}

/** Cards placed on a page. */
export interface Arrangement extends Block {
  /** The size of each card's cells. */
  readonly cells: readonly number[];
}

/** The zoom at which boards are pleasant to use. */
export const COMFORTABLE_ZOOM = 1.28;

const COLUMN_GAP = 15;
const ROW_GAP = 13;
const WIDEST_GAP = 44;
/** A board smaller than this is a speck. */
const LEAST_BOARD = 24;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Fills rows from left to right, as words fill lines, or gives up when the room runs out. */
function rowsOf(panels: readonly Panel[], room: Extent, columns: number): Panel[][] | undefined {
  const rows: Panel[][] = [];
  let right = Infinity;
  for (const panel of panels) {
    if (panel.width > room.width) return undefined;
    right += COLUMN_GAP + panel.width;
    if (right > room.width || rows.at(-1)!.length === columns) {
      rows.push([]);
      right = panel.width;
    }
    rows.at(-1)!.push(panel);
  }
  return stack(rows.map(overlay), ROW_GAP).height <= room.height ? rows : undefined;
}

function cellAtZoom({ leastCell, largestCell, span }: Card, zoom: number): number {
  return Math.min(largestCell, Math.max(zoom * leastCell, LEAST_BOARD / span));
}

function fitsWith(cards: readonly Card[], room: Extent, cellOf: (card: Card) => number): boolean {
  return rowsOf(cards.map((card) => card.at(cellOf(card))), room, Infinity) !== undefined;
}

/** Whether the cards can share a page at a zoom. */
export function fitsAt(cards: readonly Card[], room: Extent, zoom: number): boolean {
  return fitsWith(cards, room, (card) => cellAtZoom(card, zoom));
}

/** The greatest value from 0 to `most` that passes a test which 0 passes. */
function greatest(most: number, passes: (value: number) => boolean): number {
  if (passes(most)) return most;
  let low = 0;
  for (let step = most / 2; step > most / 2 ** 13; step /= 2) {
    if (passes(low + step)) low += step;
  }
  return low;
}

/** One zoom for all, as great as fits; then small boards grow into the room that is left. */
function bestCells(cards: readonly Card[], room: Extent): number[] {
  const mostZoom = Math.max(...cards.map((card) => card.largestCell / card.leastCell));
  const zoom = greatest(mostZoom, (zoom) => fitsAt(cards, room, zoom));
  const grown = (card: Card, side: number): number =>
    Math.max(
      cellAtZoom(card, zoom),
      Math.min(side / card.span, cellAtZoom(card, 1.4 * Math.max(zoom, COMFORTABLE_ZOOM))),
    );
  const longest = Math.max(...cards.map((card) => card.span * cellAtZoom(card, zoom)));
  const side = greatest(longest, (side) => fitsWith(cards, room, (card) => grown(card, side)));
  return cards.map((card) => grown(card, side));
}

/** Shares spare room among the gaps and both ends, within bounds on a gap. */
function spread(sizes: readonly number[], room: number, leastGap: number) {
  const spare = room - sum(sizes);
  const gap = Math.max(leastGap, Math.min(WIDEST_GAP, spare / Math.max(sizes.length - 0.5, 1)));
  return { gap, margin: (spare - gap * (sizes.length - 1)) / 2 };
}

/** A row is centred, except that a short one of like cards lines up with the row above. */
function placeRow(row: readonly Panel[], above: readonly Panel[], width: number): Block {
  const linesUp = row.every((panel, i) => Math.abs(panel.width - above[i]?.width) < 1);
  const widths = (linesUp ? above : row).map((panel) => panel.width);
  const { gap, margin } = spread(widths, width, COLUMN_GAP);
  return overlay(row.map((panel, i) => shifted(panel, margin + sum(widths.slice(0, i)) + i * gap)));
}

/**
 * Makes the boards as large as the room allows, in the grid that suits their shapes. Cards past
 * the first `shown` only hold places. The cards must fit at a zoom of 0.
 */
export function arrange(cards: readonly Card[], room: Extent, shown: number): Arrangement {
  const cells = bestCells(cards, room);
  const panels = cards.map((card, i): Panel => {
    const panel = card.at(cells[i]);
    return i < shown ? panel : { ...panel, draw: () => [] };
  });
  // The fewest columns that fit give the evenest rows: two and two, not three and one.
  let rows: Panel[][] | undefined;
  for (let columns = 1; !rows; columns++) rows = rowsOf(panels, room, columns);
  const strips = rows.map((row, i, all) => placeRow(row, all[i - 1] ?? [], room.width));
  const { gap, margin } = spread(strips.map(({ height }) => height), room.height, ROW_GAP);
  // Boards that leave room sit above the middle, near their rules.
  const top = Math.min(WIDEST_GAP, 0.7 * margin);
  return { ...shifted(stack(strips, gap), 0, top), cells };
}
