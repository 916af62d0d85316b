import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/words.ts";
import type { Extent } from "../../shapes/shapes.ts";
import { arrange, type Arrangement, type Card, COMFORTABLE_ZOOM, fitsAt } from "./arrange.ts";

/** The room that a page has for boards, which depends on the rules that they need above them. */
export type RoomFor<C> = (cards: readonly C[]) => Extent;

/** How many cards go on a page. */
export interface Density {
  /** Exactly this many; by default, as many as stay comfortable. */
  readonly perPage?: number;
  /** The most that count as comfortable, however small the boards. */
  readonly most: number;
}

/** The cards of one page, and their places. */
export interface Leaf<C> {
  readonly cards: readonly C[];
  readonly arrangement: Arrangement;
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** The most cards a page, up to `most`, with which every page fits at a zoom; 0 if one is too many. */
export function mostThatFit<C extends Card>(
  cards: readonly C[],
  roomFor: RoomFor<C>,
  zoom: number,
  most: number,
): number {
  const fits = (count: number): boolean =>
    chunks(cards, count).every((page) => fitsAt(filled(page, count), roomFor(page), zoom));
  while (most > 0 && !fits(most)) most--;
  return most;
}

/** A short page is laid out as if it were full, so that its boards match those of other pages. */
function filled<C>(cards: readonly C[], count: number): C[] {
  return Array.from({ length: count }, (_, i) => cards[Math.min(i, cards.length - 1)]);
}

function comfortablePages<C extends Card>(cards: readonly C[], roomFor: RoomFor<C>, most: number) {
  const isComfortable = (page: C[]): boolean =>
    page.length <= most && fitsAt(page, roomFor(page), COMFORTABLE_ZOOM);
  const pages: C[][] = [];
  for (const card of cards) {
    const last = pages.at(-1);
    if (last && isComfortable([...last, card])) last.push(card);
    else pages.push([card]);
  }
  const places = pages.map((page) => page.length), last = pages.length - 1;
  while (places[last] < places[last - 1] && isComfortable(filled(pages[last], places[last] + 1))) {
    places[last]++;
  }
  return pages.map((page, i) => ({ page, places: places[i] }));
}

function refuseCrowd(perPage: number | undefined, most: number): never {
  throw new InputError(
    most === 0
      ? "Cannot fit a puzzle and its text on this paper: choose a larger --paper"
      : `Cannot fit ${counted(perPage!, "puzzle")} on a page of this paper: there is room for ` +
        `the captions of ${most} at most, so lower --per-page`,
  );
}

/** Deals cards onto pages, in order. */
export function paginate<C extends Card>(
  cards: readonly C[],
  roomFor: RoomFor<C>,
  { perPage, most }: Density,
): Leaf<C>[] {
  const dealt = perPage === undefined
    ? comfortablePages(cards, roomFor, most)
    : chunks(cards, perPage).map((page) => ({ page, places: perPage }));
  return dealt.map(({ page, places }) => {
    const room = roomFor(page), placed = filled(page, places);
    if (!fitsAt(placed, room, 0)) {
      refuseCrowd(perPage, mostThatFit(cards, roomFor, 0, perPage ?? 0));
    }
    return { cards: page, arrangement: arrange(placed, room, page.length) };
  });
}
