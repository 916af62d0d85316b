import { channelsOf, isGrey } from "../palette.ts";
import { brief, hundredths, PathText } from "../path_text.ts";
import { QUARTER_CIRCLE_HANDLE } from "../paths.ts";
import type { Box, GroupShape, PathShape, Pen } from "../shapes.ts";
import { inksFor } from "./cmyk.ts";
import { remembered } from "../../../core/caching.ts";

/** Writes operators itself, as pdfkit's drawing calls cost a buffer each. */
export class PdfPen implements Pen {
  readonly text = new PathText();

  #writePoint(x: number, y: number, after: string): void {
    this.text.addHundredths(hundredths(x));
    this.text.add(" ");
    this.text.addHundredths(hundredths(y));
    this.text.add(after);
  }

  moveTo(x: number, y: number): void {
    this.#writePoint(x, y, " m\n");
  }

  lineTo(x: number, y: number): void {
    this.#writePoint(x, y, " l\n");
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.#writePoint(x1, y1, " ");
    this.#writePoint(x2, y2, " ");
    this.#writePoint(x, y, " c\n");
  }

  close(): void {
    this.text.add("h\n");
  }

  circle(x: number, y: number, r: number): void {
    const handle = r * QUARTER_CIRCLE_HANDLE;
    this.moveTo(x - r, y);
    this.curveTo(x - r, y - handle, x - handle, y - r, x, y - r);
    this.curveTo(x + handle, y - r, x + r, y - handle, x + r, y);
    this.curveTo(x + r, y + handle, x + handle, y + r, x, y + r);
    this.curveTo(x - handle, y + r, x - r, y + handle, x - r, y);
    this.close();
  }
}

/** The operator that sets a colour for fills and text. In capitals, it sets it for strokes. */
export type Filler = (colour: string) => string;

/**
 * Sets colours as red, green and blue, or with an `inkLimit` as the four inks of a press. Greys are
 * set as such, so that a press uses black ink alone.
 */
export function fillerFor(inkLimit?: number): Filler {
  // Rounded down, which keeps within the limit.
  const written = (levels: number[]): string =>
    levels.map((level) => Math.floor(1000 * level) / 1000).join(" ");
  return remembered((colour) => {
    const channels = channelsOf(colour);
    const levels = channels.map((channel) => Number((channel / 255).toFixed(3)));
    if (isGrey(colour)) return `${levels[0]} g`;
    return inkLimit ? `${written(inksFor(channels, inkLimit))} k` : `${levels.join(" ")} rg`;
  });
}

const CAPS = { butt: "0 J 0 j", round: "1 J 1 j", square: "2 J 0 j" } as const;

/** Paints a path, after setting all the state that it depends on. */
export function writePath(shape: PathShape, fillOperator: Filler, pen: PdfPen): void {
  const { fill, stroke, width = 1, cap = "butt", dash = [] } = shape;
  const { text } = pen;
  const before = text.length;
  if (fill) text.add(`${fillOperator(fill)}\n`);
  if (stroke) {
    text.add(`${fillOperator(stroke).toUpperCase()} ${brief(width)} w ${CAPS[cap]} `);
    text.add(`[${dash.map(brief).join(" ")}] 0 d\n`);
  }
  const start = text.length;
  shape.path(pen);
  if (text.length === start) text.length = before;
  else text.add(!stroke ? "f\n" : fill ? "B\n" : "S\n");
}

/** Enters a group. `Q` leaves it. */
export function enterGroup({ x, y, scale, angle = 0, clip }: GroupShape, pen: PdfPen): void {
  const [cos, sin] = [Math.cos, Math.sin]
    .map((part) => Number((scale * part(angle * Math.PI / 180)).toFixed(6)));
  pen.text.add(`q ${cos} ${sin} ${-sin} ${cos} ${brief(x)} ${brief(y)} cm\n`);
  if (!clip) return;
  clip(pen);
  pen.text.add("W n\n");
}

/** Paints the picture that a page knows by a name. */
export function pictureOperators(name: string, { x, y, width, height }: Box): string {
  return `q ${[width, 0, 0, -height, x, y + height].map(brief).join(" ")} cm /${name} Do Q\n`;
}
