import { InputError } from "../core/errors.ts";
import { counted } from "../core/error_wording.ts";
import {
  type Block,
  centred,
  type Panel,
  shifted,
  space,
  stack,
} from "../toolkit/graphics/blocks.ts";
import type { Box, Extent, Shape } from "../toolkit/graphics/shapes.ts";

/** What stands above and below a board. */
export interface Captions {
  readonly above: Block;
  readonly below: Block;
}

/** A board with its captions, which can be printed at any size. Sizes of cells are in points. */
export interface Card {
  /** Cards in a row that have the same `run` are printed on one grid, at one size. */
  readonly run: string;
  /** The room that its board takes, in cells. */
  readonly extent: Extent;
  /** The smallest cell that serves its purpose. */
  readonly leastCell: number;
  /** Boards share a page of their own accord only with cells of this size or more. */
  readonly comfortableCell: number;
  readonly largestCell: number;
  /** The least width of its captions. */
  readonly leastWidth: number;
  captions(width: number): Captions;
  board(cell: number): Panel;
}

/** The room that a page has for boards, which may depend on the rules that they need above them. */
export type RoomFor<C> = (cards: readonly C[]) => Extent;

/** How cards are dealt onto pages. */
export interface Density {
  /** Exactly this many on a page; by default, whatever fills pages best with comfortable boards. */
  readonly perPage?: number;
  /** The most on a page without `perPage`, however small the boards. */
  readonly most: number;
  /**
   * The height of a heading on the first page. That page gets as many rows of boards, at its foot,
   * as make the other pages come out full. It may get none.
   */
  readonly opening?: number;
}

/** The cards of one page, in their places. */
export interface Leaf<C> {
  readonly cards: readonly C[];
  /** The size of each card's cells. */
  readonly cells: readonly number[];
  /** Reaches from the top of the room to the foot of the last card. */
  readonly body: Block;
  /** The height that is free above the first card. */
  readonly headroom: number;
  /** The places that are left over in the last row, if there are any. */
  readonly vacancy?: Box;
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** The number of cards on a full page. */
  readonly places: number;
}

export const COLUMN_GAP = 16;
const ROW_GAP = 12;
/** Cards further apart than this no longer look like one grid. */
const WIDEST_GAP = 46;
/** A board smaller than this is a speck. */
const LEAST_BOARD = 24;

function greatest<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((most, item) => Math.max(most, valueOf(item)), 0);
}

function gridsFor({ perPage, most }: Density): Grid[] {
  const grids: Grid[] = [];
  for (let columns = 1; columns <= (perPage ?? most); columns++) {
    if (perPage) grids.push({ columns, rows: Math.ceil(perPage / columns), places: perPage });
    for (let rows = 1; !perPage && rows * columns <= most; rows++) {
      grids.push({ columns, rows, places: rows * columns });
    }
  }
  return grids;
}

/** The box that each board of some cards is scaled to, and the box around a board with its captions. */
interface Fit {
  readonly frame: Extent;
  readonly card: Extent;
  /** The height above every board, so that boards line up. */
  readonly above: number;
}

function cellIn(frame: Extent, { extent }: Card): number {
  return Math.min(frame.width / extent.width, frame.height / extent.height);
}

function widthIn(frame: Extent, card: Card): number {
  return Math.max(card.leastWidth, cellIn(frame, card) * card.extent.width);
}

/** The largest boards that a grid has room for, if it has room for their captions. */
function fitOn(grid: Grid, cards: readonly Card[], room: Extent): Fit | undefined {
  const width = (room.width + COLUMN_GAP) / grid.columns - COLUMN_GAP;
  const height = (room.height + ROW_GAP) / grid.rows - ROW_GAP;
  if (greatest(cards, (card) => card.leastWidth) > width) return undefined;
  let frame = { width, height: greatest(cards, (card) => card.largestCell * card.extent.height) };
  // A smaller board has narrower captions, which may take more lines and make it smaller still.
  for (;;) {
    const captions = cards.map((card) => card.captions(widthIn(frame, card)));
    const above = greatest(captions, ({ above }) => above.height);
    const around = above + greatest(captions, ({ below }) => below.height);
    const tallest = greatest(cards, (card) => cellIn(frame, card) * card.extent.height);
    if (around + tallest <= height + 1e-6) {
      const card = {
        width: greatest(cards, (card) => widthIn(frame, card)),
        height: around + tallest,
      };
      return { frame, card, above };
    }
    if (height - around < LEAST_BOARD) return undefined;
    frame = { width, height: height - around };
  }
}

// Pages are planned by weighing faults against each other, in these units.
const EMPTY_PAGE = 3;
const CHANGE_OF_GRID = 0.7;
const SPARSE_GRID = 1.2;
/** Of two layouts that look as good, the one that saves paper wins. */
const PAGE = 0.2;
/** For each board, times the squared logarithm of its size over the best size. */
const UNDERSIZE = 6;
const OVERSIZE = 1;
/** The most for a whole page, or many small boards would leave it bare rather than grow. */
const MOST_OVERSIZE = 2;
const BEST_OVER_COMFORTABLE = 1.25;
/** A run may have to go on a grid that it does not fit, so that the fault can be reported. */
const NO_ROOM = 1e6;

/** How bad it is to print one card of a run on a grid, if that may be done at all. */
function costOn(
  grid: Grid,
  card: Card,
  room: Extent,
  { perPage }: Density,
): number | undefined {
  const fit = fitOn(grid, [card], room);
  const isForced = perPage !== undefined || grid.places === 1;
  if (!fit) return isForced ? NO_ROOM : undefined;
  const cell = cellIn(fit.frame, card);
  if (perPage) return -Math.log(cell);
  if (cell < card.comfortableCell && !isForced) return undefined;
  // A grid with room for another column or row would look stranded on its page.
  const { columns, rows, places } = grid;
  const isSparse = columns * (fit.card.width + COLUMN_GAP) + fit.card.width <= room.width ||
    rows * (fit.card.height + ROW_GAP) + fit.card.height <= room.height;
  const excess = Math.log(cell / (BEST_OVER_COMFORTABLE * card.comfortableCell));
  const covered = fit.card.width * fit.card.height / (room.width * room.height);
  const ofSize = excess < 0
    ? UNDERSIZE * excess ** 2
    : OVERSIZE * Math.min(1, excess ** 2, MOST_OVERSIZE / places);
  return ofSize + EMPTY_PAGE * (1 / places - covered) +
    (PAGE + (isSparse ? SPARSE_GRID : 0)) / places;
}

/** The best way found to lay out the runs so far, with the last page filled to some point. */
interface Plan {
  readonly cost: number;
  readonly grid: Grid;
  /** The places that are taken on the last page before the last run starts, and after it ends. */
  readonly start: number;
  readonly end: number;
  readonly before?: Plan;
}

function cheapest(plans: readonly Plan[], costOf: (plan: Plan) => number): Plan {
  return plans.reduce((best, plan) => costOf(plan) < costOf(best) ? plan : best);
}

/** The ways to start: on an empty page, or in the rows that an opening leaves free. */
function firstPlans(grid: Grid, room: Extent, { opening }: Density): Plan[] {
  const plans: Plan[] = [];
  for (let skipped = opening ? 1 : 0; skipped <= (opening ? grid.rows : 0); skipped++) {
    const spare = (skipped * (room.height + ROW_GAP) / grid.rows - ROW_GAP - (opening ?? 0)) /
      room.height;
    if (opening && spare < 0 && skipped < grid.rows) continue;
    const end = skipped * grid.columns < grid.places ? skipped * grid.columns : 0;
    plans.push({ cost: opening ? 0.2 * EMPTY_PAGE * spare : 0, grid, start: 0, end });
  }
  return plans;
}

/** Chooses a grid for each run. A run goes on where the last one ended if they have one grid. */
function planRuns(runs: readonly Card[][], room: Extent, density: Density): Plan[] {
  const grids = gridsFor(density);
  const endCost = ({ cost, end, grid }: Plan): number => {
    const empty = end === 0 || density.perPage ? 0 : 1 - end / grid.places;
    // A gap in a grid is worse than a wide margin, and a page half empty looks like a mistake.
    return cost + EMPTY_PAGE * (1.6 * empty + 2 * Math.max(0, empty - 0.5));
  };
  let plans = grids.flatMap((grid) => firstPlans(grid, room, density));
  runs.forEach((run, i) => {
    const { leastWidth } = run[0];
    const heights = run.map((card) => card.captions(leastWidth).below.height);
    const tallest = run[heights.indexOf(greatest(heights, Number))];
    // The number that was asked for goes on every page but the last.
    const closable = plans.filter(({ end }) => i > 0 && (end === 0 || !density.perPage));
    const closed = closable.length > 0 ? cheapest(closable, endCost) : undefined;
    plans = grids.flatMap((grid) => {
      const each = costOn(grid, tallest, room, density);
      if (each === undefined) return [];
      const after = (before: Plan, cost: number, start: number): Plan => {
        const end = (start + run.length) % grid.places;
        return { cost: cost + each * run.length, grid, start, end, before };
      };
      const options = plans.filter((plan) => plan.grid === grid)
        .map((plan) => after(plan, plan.cost, plan.end));
      if (closed) options.push(after(closed, endCost(closed) + CHANGE_OF_GRID, 0));
      options.sort((a, b) => a.cost - b.cost);
      return options.filter(({ end }, i) => options.findIndex((plan) => plan.end === end) === i);
    });
  });
  const chosen = [];
  for (let plan = cheapest(plans, endCost); plan.before; plan = plan.before) chosen.push(plan);
  return chosen.reverse();
}

/** Where the first of some things starts, and the distance from each to the next. */
interface Spread {
  readonly first: number;
  readonly pitch: number;
}

/** Spaces things of one size evenly, in the middle of some room. */
function spread(
  count: number,
  size: number,
  room: number,
  widestGap: number,
): Spread {
  const spare = room - count * size;
  const gap = count === 1 ? 0 : Math.min(Math.max(widestGap, COLUMN_GAP), spare / (count - 1));
  return { first: (spare - gap * (count - 1)) / 2, pitch: size + gap };
}

/** The same for the rows of a page, of which an opening may take the first few. */
function rowsOn({ rows }: Grid, height: number, taken: number, room: Extent): Spread {
  const evenGap = room.height / rows - height + ROW_GAP;
  const widestGap = Math.min(evenGap, Math.max(WIDEST_GAP, 0.35 * height));
  const { first, pitch } = spread(rows, height, room.height, widestGap);
  // Boards that leave room sit above the middle, and a single row leaves it all below.
  const top = rows === 1 ? Math.min(first, ROW_GAP) : Math.min(0.85 * first, WIDEST_GAP);
  const underOpening = taken * ((room.height + ROW_GAP) / rows - pitch);
  return { first: Math.max(top, underOpening), pitch };
}

/** Cards in the places of a grid, from place `start` on. */
function leafOf<C extends Card>(
  cards: C[],
  start: number,
  grid: Grid,
  fit: Fit,
  room: Extent,
): Leaf<C> {
  const across = spread(grid.columns, fit.card.width, room.width, WIDEST_GAP);
  const down = rowsOn(grid, fit.card.height, Math.floor(start / grid.columns), room);
  const leftOf = (place: number): number => across.first + place % grid.columns * across.pitch;
  const topOf = (place: number): number =>
    down.first + Math.floor(place / grid.columns) * down.pitch;
  const cells = cards.map((card) => cellIn(fit.frame, card));
  const draw = (): Shape[] =>
    cards.flatMap((card, i) => {
      const width = widthIn(fit.frame, card);
      const { above, below } = card.captions(width);
      const whole = stack([
        { ...above, height: fit.above },
        centred(card.board(cells[i]), width),
        below,
      ]);
      return shifted(whole, leftOf(start + i) + (fit.card.width - width) / 2, topOf(start + i))
        .draw();
    });
  const end = start + cards.length;
  const free = (grid.columns - end % grid.columns) % grid.columns;
  const vacancy = free === 0 ? undefined : {
    x: leftOf(end),
    y: topOf(end),
    width: (free - 1) * across.pitch + fit.card.width,
    height: fit.card.height,
  };
  const body = { height: topOf(end - 1) + fit.card.height, draw };
  return { cards, cells, body, headroom: topOf(start), vacancy };
}

/** Runs that share pages, and so have one grid and boards of one size. */
interface Stretch<C> {
  readonly cards: C[];
  readonly grid: Grid;
  readonly start: number;
}

function leavesOf<C extends Card>({ cards, grid, start }: Stretch<C>, roomFor: RoomFor<C>) {
  const pages: C[][] = [];
  for (let at = -start; at < cards.length; at += grid.places) {
    pages.push(cards.slice(Math.max(0, at), at + grid.places));
  }
  const rooms = pages.map(roomFor);
  const fit = fitOn(grid, cards, rooms.reduce((a, b) => b.height < a.height ? b : a));
  return fit && pages.map((page, i) => leafOf(page, i === 0 ? start : 0, grid, fit, rooms[i]));
}

function dealOut<C extends Card>(
  cards: readonly C[],
  roomFor: RoomFor<C>,
  density: Density,
): Leaf<C>[] | undefined {
  const runs: C[][] = [];
  const stretches: Stretch<C>[] = [];
  for (const card of cards) {
    if (runs.at(-1)?.[0].run === card.run) runs.at(-1)!.push(card);
    else runs.push([card]);
  }
  // Where runs share a page, it needs the rules of them all.
  const leastRoom = roomFor(cards);
  planRuns(runs, leastRoom, density).forEach(({ grid, start }, i) => {
    if (i === 0 || start === 0) stretches.push({ cards: [], grid, start });
    for (const card of runs[i]) stretches.at(-1)!.cards.push(card);
  });
  const leaves = stretches.map((stretch) => leavesOf(stretch, roomFor));
  if (!leaves.every((stretch) => stretch !== undefined)) return undefined;
  const opener = { cards: [], cells: [], body: space(0), headroom: leastRoom.height };
  return density.opening && stretches[0].start === 0 ? [opener, ...leaves.flat()] : leaves.flat();
}

/** Deals cards onto pages, in order, or gives `undefined` if there is no room for their captions. */
export function tryToPaginate<C extends Card>(
  cards: readonly C[],
  roomFor: RoomFor<C>,
  density: Density,
): Leaf<C>[] | undefined {
  const leaves = dealOut(cards, roomFor, density);
  return leaves || density.perPage ? leaves : dealOut(cards, roomFor, { ...density, perPage: 1 });
}

/** Deals cards onto pages, in order. Boards on a page lie on one grid and are scaled to one box. */
export function paginate<C extends Card>(
  cards: readonly C[],
  roomFor: RoomFor<C>,
  density: Density,
): Leaf<C>[] {
  const leaves = tryToPaginate(cards, roomFor, density);
  if (leaves) return leaves;
  let fewer = (density.perPage ?? 1) - 1;
  while (fewer > 0 && !tryToPaginate(cards, roomFor, { ...density, perPage: fewer })) fewer--;
  throw new InputError(
    fewer === 0
      ? "Cannot fit a puzzle and its text on this paper: choose a larger one"
      : `Cannot fit ${
        counted(density.perPage!, "puzzle")
      } on a page of this paper: there is room ` +
        `for the captions of ${fewer} at most, so put fewer on a page`,
  );
}
