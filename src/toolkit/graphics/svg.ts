import { brief, hundredths, PathText } from "./path_text.ts";
import type { Extent, GroupShape, Path, PathShape, Pen, Shape, TextShape } from "./shapes.ts";

/** The book face where it is installed, and otherwise faces that share their widths. */
export const FONT_FAMILY = "'Source Sans 3',Arial,'Liberation Sans',Arimo,Helvetica,sans-serif";

const decoder = /* @__PURE__ */ new TextDecoder();

/** Writes relative steps, which are short. It counts in whole hundredths so that none drift. */
class SvgPen implements Pen {
  readonly text = new PathText();
  #x = 0;
  #y = 0;
  #startX = 0;
  #startY = 0;

  /** A minus sign parts two numbers as well as a space does. */
  #write(before: string, step: number): void {
    if (before !== " " || step >= 0) this.text.add(before);
    this.text.addHundredths(step);
  }

  #writePoint(before: string, x: number, y: number): void {
    this.#write(before, hundredths(x) - this.#x);
    this.#write(" ", hundredths(y) - this.#y);
  }

  #arriveAt(x: number, y: number): void {
    this.#x = hundredths(x);
    this.#y = hundredths(y);
  }

  moveTo(x: number, y: number): void {
    this.#writePoint("m", x, y);
    this.#arriveAt(x, y);
    this.#startX = this.#x;
    this.#startY = this.#y;
  }

  lineTo(x: number, y: number): void {
    if (hundredths(y) === this.#y) this.#write("h", hundredths(x) - this.#x);
    else if (hundredths(x) === this.#x) this.#write("v", hundredths(y) - this.#y);
    else this.#writePoint("l", x, y);
    this.#arriveAt(x, y);
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.#writePoint("c", x1, y1);
    this.#writePoint(" ", x2, y2);
    this.#writePoint(" ", x, y);
    this.#arriveAt(x, y);
  }

  close(): void {
    this.text.add("z");
    this.#x = this.#startX;
    this.#y = this.#startY;
  }

  circle(x: number, y: number, radius: number): void {
    const r = brief(radius);
    this.moveTo(x - r, y);
    this.text.add(`a${r} ${r} 0 0 1 ${2 * r} 0 ${r} ${r} 0 0 1-${2 * r} 0z`);
  }
}

/** A path as the `d` of an SVG path, which `new Path2D` takes too. */
export function pathData(path: Path): string {
  const pen = new SvgPen();
  path(pen);
  return decoder.decode(pen.text.take());
}

/** Text as XML content or an attribute. Characters that XML cannot hold become U+FFFD. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>]/g, (sign) => sign === "&" ? "&amp;" : sign === "<" ? "&lt;" : "&gt;")
    // All ASCII, so that the file survives any shell's `>`.
    .replace(/[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function attributes(values: Record<string, string | number | undefined | false>): string {
  let markup = "";
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined || value === false) continue;
    const written = typeof value === "number" ? brief(value) : escaped(value);
    markup += ` ${name}="${String(written).replaceAll('"', "&quot;")}"`;
  }
  return markup;
}

function pathMarkup({ path, fill = "none", stroke, width, cap, dash }: PathShape): string {
  const data = pathData(path);
  if (data === "") return "";
  const ink = attributes({
    fill,
    stroke,
    "stroke-width": width,
    "stroke-linecap": cap,
    "stroke-linejoin": cap === "round" && cap,
    "stroke-dasharray": dash?.map(brief).join(" "),
  });
  return `<path${ink} d="${data}"/>\n`;
}

function pictureMarkup({ box, address }: NonNullable<PathShape["picture"]>): string {
  return `<image${attributes({ ...box, preserveAspectRatio: "none" })} href="${address!()}"/>\n`;
}

/** Markup cut off outside a path. Equal paths may share an id, so the path itself serves as one. */
function clipped(markup: string, clip: Path): string {
  const data = pathData(clip);
  const id = data.replaceAll(" ", "_");
  return `<clipPath id="${id}"><path d="${data}"/></clipPath>\n` +
    `<g clip-path="url(#${id})">\n${markup}</g>\n`;
}

function textMarkup({ text, x, y, size, bold, heavy, italic, fill, anchor }: TextShape): string {
  const style = {
    "font-size": size,
    "font-weight": heavy ? 900 : bold && "bold",
    "font-style": italic && "italic",
    "text-anchor": anchor,
    fill,
  };
  return `<text${attributes({ x, y, ...style })}>${escaped(text)}</text>\n`;
}

function groupMarkup({ shapes, x, y, scale, angle, clip }: GroupShape): string {
  const scaling = scale === 1 ? "" : ` scale(${Number(scale.toPrecision(5))})`;
  const turning = angle ? ` rotate(${brief(angle)})` : "";
  return `<g transform="translate(${brief(x)} ${brief(y)})${scaling}${turning}">\n${
    clip ? clipped(svgMarkup(shapes), clip) : svgMarkup(shapes)
  }</g>\n`;
}

/** Shapes as SVG elements, to go inside an `<svg>`. */
function svgMarkup(shapes: readonly Shape[]): string {
  return shapes.map((shape) => {
    if (shape.kind === "path") {
      return shape.picture ? pictureMarkup(shape.picture) : pathMarkup(shape);
    }
    return shape.kind === "text" ? textMarkup(shape) : groupMarkup(shape);
  }).join("");
}

/** What an SVG document says about itself. Its extent is in the units of its shapes. */
export interface SvgFrame extends Extent {
  readonly title: string;
  /** The language of its text, as a BCP 47 tag. */
  readonly language?: string;
  /** The width and height that it is shown at, such as `210mm`; by default a pixel a unit. */
  readonly shownAt?: readonly [string, string];
}

/** Shapes as a whole SVG document. */
export function svgDocument(shapes: readonly Shape[], frame: SvgFrame): string {
  const [width, height] = frame.shownAt ?? [frame.width, frame.height];
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${brief(frame.width)} ${brief(frame.height)}`,
    "xml:lang": frame.language,
    "font-family": FONT_FAMILY,
    // Hinted text changes width with the zoom.
    "text-rendering": "geometricPrecision",
  });
  return `<svg${root}>\n<title>${escaped(frame.title)}</title>\n${svgMarkup(shapes)}</svg>\n`;
}
