import {
  anchorShare,
  type Page,
  type Picture,
  type Point,
  type Shape,
  type TextShape,
} from "../shapes.ts";
import { inCmyk } from "./cmyk.ts";
import {
  enterGroup,
  type Filler,
  fillerFor,
  PdfPen,
  pictureOperators,
  writePath,
} from "./operators.ts";
import { declarePdfX, setBoxes } from "./pdf_x.ts";
import { blankDocument, type Typefaces } from "./typefaces.ts";

/** Where a group's origin lies on the page, and its scale. */
interface Placement extends Point {
  readonly scale: number;
}

function destinationOf(pageNumber: number): string {
  return `page-${pageNumber}`;
}

const COLOUR_SPACES: Readonly<Record<number, string>> = {
  1: "DeviceGray",
  3: "DeviceRGB",
  4: "DeviceCMYK",
};

/** Adds a picture to the current page, and gives its name there. pdfkit's own way takes only files. */
function addPicture(document: PDFKit.PDFDocument, given: Picture, { inkLimit }: PdfFrame): string {
  const picture = inkLimit && given.channels === 3 ? inCmyk(given, inkLimit) : given;
  const stream = document.ref({
    Type: "XObject",
    Subtype: "Image",
    Width: picture.width,
    Height: picture.height,
    BitsPerComponent: 8,
    ColorSpace: COLOUR_SPACES[picture.channels],
  });
  stream.end(picture.samples);
  document.page.xobjects[`P${stream.id}`] = stream;
  return `P${stream.id}`;
}

/** What all the pages of a document are written with. */
interface Writing {
  readonly document: PDFKit.PDFDocument;
  readonly frame: PdfFrame;
  readonly fonts: Typefaces;
  readonly fillOperator: Filler;
  readonly pen: PdfPen;
}

/** Writes the shapes of the document's current page. */
function writeShapes(shapes: readonly Shape[], writing: Writing): void {
  const { document, frame, fonts, fillOperator, pen } = writing;
  const flush = () => document.addContent(pen.text.take());
  const writeText = (shape: TextShape, { x, y, scale }: Placement): void => {
    const { size, link } = shape;
    const width = fonts.measure(shape.text, shape);
    const left = shape.x - width * anchorShare(shape);
    pen.text.add(`${fillOperator(shape.fill)}\n`);
    flush();
    let start = left;
    for (const { text, typeface } of fonts.use(shape.text, shape)) {
      typeface.chooseIn(document, size);
      document.text(text, start, shape.y, {
        baseline: "alphabetic",
        lineBreak: false,
        // With a list of features pdfkit shapes the line whole, so its words run the right way.
        features: typeface.turns(text) ? [] : undefined,
      });
      start += typeface.widthOf(text) * size;
    }
    if (link === undefined || frame.isForPress) return;
    const top = y + (shape.y - size) * scale;
    document.goTo(x + left * scale, top, width * scale, 1.3 * size * scale, destinationOf(link));
  };
  const write = (shape: Shape, at: Placement): void => {
    if (shape.kind === "text") writeText(shape, at);
    else if (shape.kind === "path") {
      const { picture } = shape;
      if (!picture) return writePath(shape, fillOperator, pen);
      pen.text.add(pictureOperators(addPicture(document, picture, frame), picture.box));
    } else {
      const { x, y, scale } = at;
      const inner = { x: x + shape.x * scale, y: y + shape.y * scale, scale: scale * shape.scale };
      enterGroup(shape, pen);
      for (const member of shape.shapes) write(member, inner);
      pen.text.add("Q\n");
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
  /** Makes it PDF/X, with colours in four inks that add up to at most this, where 1 is a solid. */
  readonly inkLimit?: number;
  /** How much is trimmed from each edge of a page. */
  readonly bleed?: number;
}

function startDocument(frame: PdfFrame): PDFKit.PDFDocument {
  const { title, author, language, isForPress, inkLimit } = frame;
  const info = { Title: title, ...author && { Author: author }, Creator: "gridpress" };
  const document = blankDocument({
    info: { ...info, CreationDate: new Date(0) },
    displayTitle: !isForPress,
    // PDF/X is of a version that knows no language.
    lang: inkLimit ? undefined : language,
  });
  if (inkLimit) return declarePdfX(document);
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
  freeMemory?: () => Promise<void>,
): Promise<Uint8Array> {
  const document = startDocument(frame);
  const writing = {
    document,
    frame,
    fonts,
    fillOperator: fillerFor(frame.inkLimit),
    pen: new PdfPen(),
  };
  // Browsers get a build of pdfkit that has a stream's events, but no `read`.
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const joined: Blob[] = [];
  document.on("data", (chunk) => chunks.push(chunk));
  let chapter = document.outline;
  for (const [i, page] of pages.entries()) {
    // Each page leaves a compressor behind, which is large where the collector does not look.
    await freeMemory?.();
    document.addPage({ size: [page.width, page.height], margin: 0 });
    // Many small buffers are large in memory.
    joined.push(new Blob(chunks.splice(0)));
    if (frame.inkLimit) setBoxes(document.page, frame.bleed ?? 0);
    writeShapes(page.draw(), writing);
    if (frame.isForPress) continue;
    document.addNamedDestination(destinationOf(i + 1), "Fit");
    for (const { title, isNested } of page.bookmarks ?? []) {
      if (isNested) chapter.addItem(title);
      else chapter = document.outline.addItem(title);
    }
  }
  await new Promise((resolve, reject) => document.on("end", resolve).on("error", reject).end());
  return new Uint8Array(await new Blob([...joined, ...chunks]).arrayBuffer());
}
