import { channelsOf, isGrey } from "../palette.ts";
import { QUARTER_CIRCLE_HANDLE } from "../paths.ts";
import type { Box, GroupShape, PathShape, Pen } from "../shapes.ts";
import { inksFor } from "./cmyk.ts";
import { remembered } from "./typefaces.ts";

const brief = (value: number): number => Math.round(value * 100) / 100;

/** Writes operators itself, as pdfkit's drawing calls cost a buffer each. */
class PdfPen implements Pen {
  data = "";

  moveTo(x: number, y: number): void {
    this.data += `${brief(x)} ${brief(y)} m\n`;
  }

  lineTo(x: number, y: number): void {
    this.data += `${brief(x)} ${brief(y)} l\n`;
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.data += `${brief(x1)} ${brief(y1)} ${brief(x2)} ${brief(y2)} ${brief(x)} ${brief(y)} c\n`;
  }

  close(): void {
    this.data += "h\n";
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

/** The operators that paint a path. They set all the state that they depend on. */
export function pathOperators(shape: PathShape, fillOperator: Filler): string {
  const { fill, stroke, width = 1, cap = "butt", dash = [] } = shape;
  const pen = new PdfPen();
  shape.path(pen);
  if (pen.data === "") return "";
  const filling = fill ? `${fillOperator(fill)}\n` : "";
  if (!stroke) return `${filling}${pen.data}f\n`;
  const stroking = `${fillOperator(stroke).toUpperCase()} ${brief(width)} w ${CAPS[cap]}`;
  return `${filling}${stroking} [${dash.map(brief).join(" ")}] 0 d\n${pen.data}${
    fill ? "B" : "S"
  }\n`;
}

/** Enters a group. `Q` leaves it. */
export function groupOperators({ x, y, scale, angle = 0, clip }: GroupShape): string {
  const [cos, sin] = [Math.cos, Math.sin]
    .map((part) => Number((scale * part(angle * Math.PI / 180)).toFixed(6)));
  const pen = new PdfPen();
  clip?.(pen);
  const clipping = clip ? `${pen.data}W n\n` : "";
  return `q ${cos} ${sin} ${-sin} ${cos} ${brief(x)} ${brief(y)} cm\n${clipping}`;
}

/** Paints the picture that a page knows by a name. */
export function pictureOperators(name: string, { x, y, width, height }: Box): string {
  return `q ${[width, 0, 0, -height, x, y + height].map(brief).join(" ")} cm /${name} Do Q\n`;
}
