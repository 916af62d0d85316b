// What makes a PDF one of PDF/X-1a:2001, beyond its four inks and embedded fonts. pdfkit has none of it.

/** The catalogue of a document, to which pdfkit has no public way. */
interface Rooted {
  readonly _root: { readonly data: Record<string, unknown> };
}

/** pdfkit writes text among the `info` in brackets, and what it does not know as it prints. */
function pdfName(name: string): object {
  return { [Symbol.toStringTag]: "Name", toString: () => `/${name}` };
}

/** Names the standard, and the press that the inks are for: a registered one, which needs no profile. */
export function declarePdfX(document: PDFKit.PDFDocument): PDFKit.PDFDocument {
  Object.assign(document.info, {
    ModDate: document.info.CreationDate,
    Trapped: pdfName("False"),
    GTS_PDFXVersion: "PDF/X-1:2001",
    GTS_PDFXConformance: "PDF/X-1a:2001",
  });
  // To pdfkit a plain string is a name, and a `String` is text.
  (document as unknown as Rooted)._root.data.OutputIntents = [{
    Type: "OutputIntent",
    S: "GTS_PDFX",
    OutputConditionIdentifier: new String("CGATS TR 001"),
    OutputCondition: new String("SWOP"),
    Info: new String("U.S. Web Coated (SWOP)"),
    RegistryName: new String("http://www.color.org"),
  }];
  return document;
}

/** Says where a page is cut. */
export function setBoxes({ dictionary, width, height }: PDFKit.PDFPage, bleed: number): void {
  Object.assign(dictionary.data, {
    BleedBox: [0, 0, width, height],
    TrimBox: [bleed, bleed, width - bleed, height - bleed],
  });
}
