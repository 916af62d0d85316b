import type { Page, Point, Shape, TextShape } from "../shapes.ts";
import { fillOperator, groupOperators, pathOperators } from "./operators.ts";
import { blankDocument, type Typefaces } from "./typefaces.ts";

/** Where a group's origin lies on the page, and its scale. */
interface Placement extends Point {
  readonly scale: number;
}

const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 } as const;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const encoder = new TextEncoder();

function destinationOf(pageNumber: number): string {
  return `page-${pageNumber}`;
}

/** Writes the shapes of the document's current page. */
function writeShapes(
  document: PDFKit.PDFDocument,
  shapes: readonly Shape[],
  fonts: Typefaces,
): void {
  let pending = "";
  const flush = (): void => {
    document.addContent(encoder.encode(pending));
    pending = "";
  };
  const writeText = (shape: TextShape, { x, y, scale }: Placement): void => {
    const { text, size, anchor = "start", link } = shape;
    const width = fonts.measure(text, shape), left = shape.x - width * ANCHOR_SHARE[anchor];
    pending += `${fillOperator(shape.fill)}\n`;
    flush();
    document.font(fonts.use(text, shape), size).text(text, left, shape.y, {
      baseline: "alphabetic",
      lineBreak: false,
      // With a list of features pdfkit shapes the line whole, so its words run the right way.
      features: RIGHT_TO_LEFT.test(text) ? [] : undefined,
    });
    if (link === undefined) return;
    const top = y + (shape.y - size) * scale;
    document.goTo(x + left * scale, top, width * scale, 1.3 * size * scale, destinationOf(link));
  };
  const write = (shape: Shape, at: Placement): void => {
    if (shape.kind === "path") pending += pathOperators(shape);
    else if (shape.kind === "text") writeText(shape, at);
    else {
      const { x, y, scale } = at;
      const inner = { x: x + shape.x * scale, y: y + shape.y * scale, scale: scale * shape.scale };
      pending += groupOperators(shape);
      for (const member of shape.shapes) write(member, inner);
      pending += "Q\n";
    }
  };
  for (const shape of shapes) write(shape, { x: 0, y: 0, scale: 1 });
  flush();
}

/** Pages as one PDF, which holds no date, so that equal pages give equal bytes. */
export async function pdfBytes(
  pages: readonly Page[],
  title: string,
  fonts: Typefaces,
): Promise<Uint8Array> {
  const info = { Title: title, Creator: "gridpress", CreationDate: new Date(0) };
  const document = blankDocument({ info, displayTitle: true, lang: "en" });
  // pdfkit needs a date to derive the file's id from, but writes only what it can enumerate.
  Object.defineProperty(document.info, "CreationDate", { enumerable: false });
  fonts.registerWith(document);
  let chapter = document.outline;
  pages.forEach((page, i) => {
    document.addPage({ size: [page.width, page.height], margin: 0 });
    document.addNamedDestination(destinationOf(i + 1), "Fit");
    for (const { title, isNested } of page.bookmarks ?? []) {
      if (isNested) chapter.addItem(title);
      else chapter = document.outline.addItem(title);
    }
    writeShapes(document, page.draw(), fonts);
  });
  document.end();
  const chunks = await Array.fromAsync(document as AsyncIterable<Uint8Array<ArrayBuffer>>);
  return new Blob(chunks).bytes();
}
