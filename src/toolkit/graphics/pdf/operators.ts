import { channelsOf } from "../palette.ts";
import { QUARTER_CIRCLE_HANDLE } from "../paths.ts";
import type { GroupShape, PathShape, Pen } from "../shapes.ts";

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

  curveTo(...coordinates: number[]): void {
    this.data += `${coordinates.map(brief).join(" ")} c\n`;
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

/** Sets the colour of fills and text. Greys are set as such, so that a press uses black ink alone. */
export function fillOperator(colour: string): string {
  const levels = channelsOf(colour).map((channel) => Number((channel / 255).toFixed(3)));
  return new Set(levels).size === 1 ? `${levels[0]} g` : `${levels.join(" ")} rg`;
}

const CAPS = { butt: "0 J 0 j", round: "1 J 1 j", square: "2 J 0 j" } as const;

/** The operators that paint a path. They set all the state that they depend on. */
export function pathOperators(shape: PathShape): string {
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
export function groupOperators({ x, y, scale, angle = 0 }: GroupShape): string {
  const [cos, sin] = [Math.cos, Math.sin]
    .map((part) => Number((scale * part(angle * Math.PI / 180)).toFixed(6)));
  return `q ${cos} ${sin} ${-sin} ${cos} ${brief(x)} ${brief(y)} cm\n`;
}
