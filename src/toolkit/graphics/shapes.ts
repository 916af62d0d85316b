/** A place in a drawing. `y` grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A width and a height in the units of a drawing. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, from its top left corner. */
export interface Box extends Point, Extent {}

/** What a path is traced with. Each output format has its own. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** A cubic Bézier curve. */
  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  close(): void;
  /** A whole circle, as an outline of its own. */
  circle(x: number, y: number, radius: number): void;
}

/** Outlines, held as the act of tracing them, so that a huge board costs no memory until written. */
export type Path = (pen: Pen) => void;

/** How a path is inked. Colours are `#rrggbb`, and nothing is translucent, which presses dislike. */
export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  /** The width of the stroke, 1 by default. */
  readonly width?: number;
  /** How strokes end, `butt` by default. Corners are round exactly when ends are. */
  readonly cap?: "butt" | "round" | "square";
  /** The length of a dash and of the gap after it. */
  readonly dash?: readonly [number, number];
}

/** Pixels, row by row from the top. */
export interface Picture extends Extent {
  /** The bytes of a pixel: 1 for a grey, 3 for a colour. */
  readonly channels: number;
  readonly samples: Uint8Array;
  /** The same as a `data:` address, without which it cannot go into SVG. */
  address?(): string;
}

/** A path, filled and then stroked. */
export interface PathShape extends Ink {
  readonly kind: "path";
  readonly path: Path;
  /** A picture to print in place of the path, which is then that of its box. */
  readonly picture?: Picture & { readonly box: Box };
}

/** A size and weight of type. */
export interface Face {
  readonly size: number;
  readonly bold?: boolean;
  /** Bolder than bold, for titles and large numbers. */
  readonly heavy?: boolean;
  readonly italic?: boolean;
}

/** How a line of text is set. */
export interface TextStyle extends Face {
  readonly fill: string;
  /** Which part of the line lies at its `x`; the start by default. */
  readonly anchor?: "start" | "middle" | "end";
}

/** One line of text, whose baseline is at `y`. */
export interface TextShape extends Point, TextStyle {
  readonly kind: "text";
  readonly text: string;
  /** Where a press would have to set it larger than this, it is left out. */
  readonly largestSize?: number;
  /** The number of a page that the text leads to, in formats that have links. */
  readonly link?: number;
}

/** Shapes that are scaled and turned about their origin, which is then moved to `x` and `y`. */
export interface GroupShape extends Point {
  readonly kind: "group";
  readonly scale: number;
  /** In degrees clockwise. Only covers use it, so links and the page's canvas take no notice. */
  readonly angle?: number;
  /** The outline, in the units of its shapes, outside which they are cut off. Also for covers. */
  readonly clip?: Path;
  readonly shapes: readonly Shape[];
}

/** Anything that can be drawn. In a list, later shapes cover earlier ones. */
export type Shape = PathShape | TextShape | GroupShape;

/** The height of a capital or a digit, as a share of the type size. */
export const CAP_HEIGHT = 0.68;

export function inked(path: Path, ink: Ink): PathShape {
  return { kind: "path", path, ...ink };
}

export function text(content: string, x: number, y: number, style: TextStyle): TextShape {
  return { kind: "text", text: content, x, y, ...style };
}

/** The share of a line's width that lies to the left of its `x`. */
export function anchorShare({ anchor }: TextStyle): number {
  return anchor === "end" ? 1 : anchor === "middle" ? 0.5 : 0;
}

/** Capitals or digits with their middle at a point. */
export function centredText(content: string, { x, y }: Point, style: TextStyle): TextShape {
  return text(content, x, y + style.size * CAP_HEIGHT / 2, { ...style, anchor: "middle" });
}

export function group(shapes: readonly Shape[], { x, y }: Point, scale: number = 1): GroupShape {
  return { kind: "group", shapes, x, y, scale };
}

/** Pages are laid out in points. */
export const INCH = 72;
export const MM = INCH / 25.4;

/** The thinnest line and the smallest type that a press holds, in points. */
export const LEAST_LINE = 0.75;
export const LEAST_TYPE = 7;

/** An entry in a reader's outline. */
export interface Bookmark {
  readonly title: string;
  /** Whether it lies under the last bookmark that is not nested. */
  readonly isNested?: boolean;
}

/** A page for either writer. It is drawn only when written, so a book is never in memory whole. */
export interface Page extends Extent {
  /** What the page is, for those who cannot see it. */
  readonly title: string;
  readonly bookmarks?: readonly Bookmark[];
  draw(): Shape[];
}

/** A family of fonts, each the bytes of a TrueType or OpenType file. */
export interface Fonts {
  /** Sets all the text for which no other font is given. */
  readonly regular: Uint8Array;
  /** Headings and emphasis. */
  readonly bold?: Uint8Array;
  /** Titles and puzzles' numbers; by default, the bold. */
  readonly heavy?: Uint8Array;
  /** Subtitles and emphasis. */
  readonly italic?: Uint8Array;
  /** Both kinds of emphasis at once; by default, the bold. */
  readonly boldItalic?: Uint8Array;
  /** Characters that the others lack. */
  readonly fallback?: Uint8Array;
  /** The same in bold. */
  readonly boldFallback?: Uint8Array;
}
