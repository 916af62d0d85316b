// The rules of each printer for paperbacks whose pages have no bleed. Lengths are in inches.

import { type Extent, INCH } from "../../toolkit/graphics/shapes.ts";

export const STOCKS = ["white", "cream"] as const;
/** The paper that a book is printed on. */
export type Stock = typeof STOCKS[number];

/** Printers offer colour in two qualities, of which `premium` is the better. */
export const INKS = ["black", "colour", "premium"] as const;

/** What a book is made of, and by whom. */
export interface Binding {
  readonly printer: Printer;
  readonly stock: Stock;
  readonly ink: typeof INKS[number];
}

/** What is on offer: black ink on either paper, or a colour on white. */
type Product = Stock | "colour" | "premium";

export interface Printer {
  readonly name: string;
  readonly leastPages: Readonly<Record<Product, number>>;
  /** For trims up to a size. A custom trim goes by the first that holds it, and 0 is not offered. */
  readonly mostPages: readonly (Extent & Readonly<Record<Product, number>>)[];
  /** Without it, the width comes from the printer's template. */
  spine?(pages: number, product: Product): number;
  readonly leastPagesForSpineText: number;
  readonly clearOfFold: number;
  /** How far inside the trim all that matters must lie, on the pages and on the cover. */
  readonly margin: number;
  /** The least inner margin for a book of up to so many pages. */
  readonly gutters: readonly (readonly [pages: number, inches: number])[];
  /** The box that is kept clear on the back. */
  readonly barcode: Extent;
  readonly endsBlank?: boolean;
  /** Calls for PDF/X, in four inks that add up to at most this. */
  readonly inkLimit?: number;
}

const ANY_TRIM = { width: Infinity, height: Infinity };

function forAll(pages: number): Record<Product, number> {
  return { white: pages, cream: pages, colour: pages, premium: pages };
}

const KDP_PAGE_THICKNESS = { white: 0.002252, cream: 0.0025, colour: 0.002252, premium: 0.002347 };

export const PRINTERS = {
  kdp: {
    name: "Amazon KDP",
    leastPages: { ...forAll(24), colour: 72 },
    mostPages: [
      { width: 8, height: 10, white: 828, cream: 776, colour: 600, premium: 828 },
      { width: 8.25, height: 8.25, white: 800, cream: 750, colour: 600, premium: 800 },
      { width: 8.27, height: 11, white: 780, cream: 730, colour: 600, premium: 590 },
      { width: 8.27, height: 11.69, white: 780, cream: 730, colour: 0, premium: 590 },
      { ...ANY_TRIM, white: 590, cream: 550, colour: 600, premium: 590 },
    ],
    spine: (pages, product) => pages * KDP_PAGE_THICKNESS[product],
    leastPagesForSpineText: 80,
    clearOfFold: 0.0625,
    margin: 0.25,
    gutters: [[150, 0.375], [300, 0.5], [500, 0.625], [700, 0.75], [Infinity, 0.875]],
    barcode: { width: 2, height: 1.2 },
  },
  lulu: {
    name: "Lulu",
    leastPages: forAll(32),
    mostPages: [{ ...ANY_TRIM, ...forAll(800) }],
    spine: (pages) => pages / 444 + 0.06,
    leastPagesForSpineText: 81,
    clearOfFold: 0.125,
    margin: 0.5,
    gutters: [[60, 0.5], [150, 0.625], [400, 1], [600, 1.125], [Infinity, 1.25]],
    barcode: { width: 2, height: 1.2 },
  },
  ingram: {
    name: "IngramSpark",
    leastPages: forAll(18),
    mostPages: [{ ...ANY_TRIM, ...forAll(1200), cream: 1050 }],
    leastPagesForSpineText: 48,
    clearOfFold: 0.0625,
    margin: 0.5,
    gutters: [[Infinity, 0.5]],
    barcode: { width: 1.75, height: 1 },
    endsBlank: true,
    inkLimit: 2.4,
  },
} as const satisfies Record<string, Printer>;

export type PrinterName = keyof typeof PRINTERS;

export const PLAIN_BINDING: Binding = { printer: PRINTERS.kdp, stock: "white", ink: "black" };

function productOf({ stock, ink }: Binding): Product {
  return ink === "black" ? stock : ink;
}

/** Such as `on cream paper`. */
export function productName({ stock, ink }: Binding): string {
  return {
    black: `on ${stock} paper`,
    colour: "with standard colour",
    premium: "with premium colour",
  }[ink];
}

/** To a hundredth, by which A4 is the trim of 8.27 x 11.69. */
function inches(points: number): number {
  return Number((points / INCH).toFixed(2));
}

/** A size as printers' forms write it: `6 x 9 in`. */
export function trimName({ width, height }: Extent): string {
  return `${inches(width)} x ${inches(height)} in`;
}

export function whyNotTrim(trim: Extent, { name }: Printer): string | undefined {
  const width = inches(trim.width);
  const height = inches(trim.height);
  if (width >= 4 && width <= 8.5 && height >= 6 && height <= 11.69) return undefined;
  return `a book for ${name} can have no trim of ${trimName(trim)}; choose one from 4 to 8.5 in ` +
    "wide and from 6 to 11.69 in high, such as 6x9 or 8.5x11";
}

export function leastPages(binding: Binding): number {
  return binding.printer.leastPages[productOf(binding)];
}

function mostPages(trim: Extent, binding: Binding): number {
  return binding.printer.mostPages.find(({ width, height }) =>
    inches(trim.width) <= width && inches(trim.height) <= height
  )![productOf(binding)];
}

/** Why the printer does not offer an ink on a paper. */
export function whyNotInk({ printer, stock, ink }: Binding): string | undefined {
  if (ink === "black" || stock === "white") return undefined;
  return `${printer.name} prints colour only on white paper; put stock = "white", or ink = "black"`;
}

/** Why the printer takes no book of so many pages, and apart from that what to do about it. */
function pageCountFault(
  count: number,
  trim: Extent,
  binding: Binding,
): [string, string] | undefined {
  const least = leastPages(binding);
  const most = mostPages(trim, binding);
  const product = productName(binding);
  if (most === 0) return [`no book of ${trimName(trim)} is printed ${product}`, "choose another"];
  if (count < least) {
    return [
      `it has ${count} pages, and the least ${product} is ${least}`,
      "add puzzles, or put fewer on a page",
    ];
  }
  if (count <= most) return undefined;
  return [
    `it has ${count} pages, and the most at ${trimName(trim)} ${product} is ${most}`,
    "take puzzles out, put more on a page, or make two volumes",
  ];
}

export function whyNotPageCount(count: number, trim: Extent, binding: Binding): string | undefined {
  return pageCountFault(count, trim, binding)?.join("; ");
}

/** Why a book that asks for standard colour must have premium, which takes more page counts. */
export function whyPremium(count: number, trim: Extent, binding: Binding): string | undefined {
  if (binding.ink !== "colour") return undefined;
  const isNearer = count < leastPages(binding) ||
    mostPages(trim, { ...binding, ink: "premium" }) > mostPages(trim, binding);
  return isNearer ? pageCountFault(count, trim, binding)?.[0] : undefined;
}

/** The width of the spine in inches, if the printer has a formula for it. */
export function spineWidth(pageCount: number, binding: Binding): number | undefined {
  return binding.printer.spine?.(pageCount, productOf(binding));
}

/** In points. */
export function leastGutter(pageCount: number, { gutters }: Printer): number {
  return gutters.find(([pages]) => pageCount <= pages)![1] * INCH;
}

/** Odd pages lie on the right of a spread, with the spine at their left. */
export function isRightHand(pageNumber: number): boolean {
  return pageNumber % 2 === 1;
}
