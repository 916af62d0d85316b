import { InputError } from "../../../core/errors.ts";

export function refuseFont(cause: string): never {
  throw new InputError(
    `Cannot use the font: ${cause}; give a TrueType or OpenType file (.ttf, .otf, .ttc or .woff)`,
  );
}

const PLAIN_SIGNATURES = ["\0\x01\0\0", "true", "OTTO"];
const HEADER_SIZE = 12;
const RECORD_SIZE = 16;

/** Where the list of a font's tables ends. Every table must lie within the file. */
function directoryEnd(bytes: Uint8Array, start: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const assertWithin = (end: number): void => {
    if (end > bytes.length) refuseFont("the file is cut short");
  };
  assertWithin(start + HEADER_SIZE);
  const end = start + HEADER_SIZE + RECORD_SIZE * view.getUint16(start + 4);
  assertWithin(end);
  for (let record = start + HEADER_SIZE; record < end; record += RECORD_SIZE) {
    assertWithin(view.getUint32(record + 8) + view.getUint32(record + 12));
  }
  return end;
}

/** The bytes of one font that can be embedded: those given, or the first font of a collection. */
export function embeddableFont(bytes: Uint8Array): Uint8Array {
  if (!(bytes instanceof Uint8Array)) refuseFont("it must be given as a Uint8Array");
  const signature = bytes.length < 16 ? "" : String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "wOFF") return bytes;
  if (signature === "wOF2") refuseFont("a WOFF2 font would print blank");
  if (signature === "ttcf") {
    // Tables are addressed from the start of the file, so only their list has to move there.
    const font = new Uint8Array(bytes);
    const start = new DataView(font.buffer).getUint32(12);
    return font.copyWithin(0, start, directoryEnd(font, start));
  }
  if (!PLAIN_SIGNATURES.includes(signature)) refuseFont("the file is not a font");
  directoryEnd(bytes, 0);
  return bytes;
}
