// What `render-svg` writes into a folder.

import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { FileStems } from "../../core/file_names.ts";
import type { LoosePuzzle } from "../../print/loose.ts";
import { csvText } from "./csv.ts";
import type { OutDir } from "./output.ts";
import { warn } from "./streams.ts";

/** The type of file to write, and the way to make one of an SVG document. */
export interface PictureFormat {
  readonly extension: string;
  fileOf(svg: string): string | Uint8Array;
}

/** A PNG starts with its signature and a header, which are this long together. */
const PNG_HEADER_END = 33;

/** A PNG that says how many dots it has an inch, so that a layout program places it at its size. */
export function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const dotsAMetre = Math.round(dpi / 0.0254);
  const chunk = Buffer.from("\0\0\0\x09pHYs________\x01____", "latin1");
  chunk.writeUInt32BE(dotsAMetre, 8);
  chunk.writeUInt32BE(dotsAMetre, 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, PNG_HEADER_END), chunk, png.subarray(PNG_HEADER_END)]);
}

export async function writePages(
  folder: OutDir,
  pages: readonly string[],
  { extension, fileOf }: PictureFormat,
): Promise<void> {
  const digits = Math.max(3, String(pages.length).length);
  for (const [index, page] of pages.entries()) {
    await folder.write(`page-${String(index + 1).padStart(digits, "0")}`, extension, fileOf(page));
  }
  const stale = folder.leftOver(new RegExp(`^page-\\d+\\.${extension}$`));
  if (stale.length > 0) warn(`the folder also holds older pages, from ${stale[0]} on`);
}

/** Writes a file for each puzzle and each answer, and the table that says which is which. */
export async function writeById(
  folder: OutDir,
  puzzles: readonly LoosePuzzle<string>[],
  { extension, fileOf }: PictureFormat,
): Promise<void> {
  const stems = new FileStems();
  // The table and the puzzles are named first, so that no other file takes their names.
  const table = stems.claim("captions");
  const named = puzzles.map((puzzle) => ({ ...puzzle, stem: stems.claim(puzzle.id) }));
  const write = async (stem: string, svg: string | undefined): Promise<string> =>
    svg === undefined ? "" : await folder.write(stem, extension, fileOf(svg));
  const rows = [["id", "file", "answerFile", "kind", "difficulty", "caption"]];
  for (const { entry: { puzzle }, id, stem, caption, question, answer } of named) {
    const files = [await write(stem, question), await write(stems.claim(`${stem}-answer`), answer)];
    rows.push([id, ...files, puzzle.kind, puzzle.analysis?.difficulty ?? "", caption]);
  }
  await folder.write(table, "csv", csvText(rows));
}
