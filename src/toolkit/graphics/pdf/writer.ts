import { anchorShare, type Page, type Point, type Shape, type TextShape } from "../shapes.ts";
import { fillOperator, groupOperators, pathOperators } from "./operators.ts";
import { blankDocument, type Typefaces } from "./typefaces.ts";

/** Where a group's origin lies on the page, and its scale. */
interface Placement extends Point {
  readonly scale: number;
}

const encoder = new TextEncoder();

function destinationOf(pageNumber: number): string {
  return `page-${pageNumber}`;
}

/** Writes the shapes of the document's current page. */
function writeShapes(
  document: PDFKit.PDFDocument,
  shapes: readonly Shape[],
  fonts: Typefaces,
  hasLinks: boolean,
): void {
  let pending = "";
  const flush = (): void => {
    document.addContent(encoder.encode(pending));
    pending = "";
  };
  const writeText = (shape: TextShape, { x, y, scale }: Placement): void => {
    const { size, link } = shape;
    const width = fonts.measure(shape.text, shape), left = shape.x - width * anchorShare(shape);
    pending += `${fillOperator(shape.fill)}\n`;
    flush();
    let start = left;
    for (const { text, typeface } of fonts.use(shape.text, shape)) {
      // Given as bytes and not by name, a font would be parsed for every line.
      document.registerFont(typeface.name, typeface.bytes).font(typeface.name, size);
      document.text(text, start, shape.y, {
        baseline: "alphabetic",
        lineBreak: false,
        // With a list of features pdfkit shapes the line whole, so its words run the right way.
        features: typeface.turns(text) ? [] : undefined,
      });
      start += typeface.widthOf(text) * size;
    }
    if (link === undefined || !hasLinks) return;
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

/** What a PDF says about itself. */
export interface PdfFrame {
  readonly title: string;
  readonly author?: string;
  /** The language of its text, as a BCP 47 tag. */
  readonly language: string;
  /** Whether to leave out links, bookmarks and metadata, which printers refuse. */
  readonly isForPress?: boolean;
}

function startDocument({ title, author, language, isForPress }: PdfFrame): PDFKit.PDFDocument {
  const info = { Title: title, ...author && { Author: author }, Creator: "gridpress" };
  const document = blankDocument({
    info: { ...info, CreationDate: new Date(0) },
    displayTitle: !isForPress,
    lang: language,
  });
  // pdfkit needs these to derive the file's id from, but writes only what it can enumerate.
  for (const key of isForPress ? Object.keys(document.info) : ["CreationDate"]) {
    Object.defineProperty(document.info, key, { enumerable: false });
  }
  return document;
}

/** Pages as one PDF, which holds no date, so that equal pages give equal bytes. */
export async function pdfBytes(
  pages: readonly Page[],
  frame: PdfFrame,
  fonts: Typefaces,
): Promise<Uint8Array> {
  const document = startDocument(frame);
  let chapter = document.outline;
  pages.forEach((page, i) => {
    document.addPage({ size: [page.width, page.height], margin: 0 });
    writeShapes(document, page.draw(), fonts, !frame.isForPress);
    if (frame.isForPress) return;
    document.addNamedDestination(destinationOf(i + 1), "Fit");
    for (const { title, isNested } of page.bookmarks ?? []) {
      if (isNested) chapter.addItem(title);
      else chapter = document.outline.addItem(title);
    }
  });
  document.end();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of document as AsyncIterable<Uint8Array<ArrayBuffer>>) chunks.push(chunk);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
