import { attempt } from "./file_errors.ts";

export interface Fonts {
  readonly font: Uint8Array;
  readonly boldFont?: Uint8Array;
}

function readFont(path: string | URL): Uint8Array {
  return attempt(`Cannot read the font ${path}`, () => Deno.readFileSync(path));
}

/** The user's font, or else DejaVu Sans Condensed with its bold. */
export async function readFonts(path?: string): Promise<Fonts> {
  if (path !== undefined) return { font: readFont(path) };
  // Deno resolves a package's files to paths only once something of it has been imported.
  await import("dejavu-fonts-ttf/package.json", { with: { type: "json" } });
  const dejaVu = (name: string): Uint8Array =>
    readFont(new URL(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
  return { font: dejaVu("DejaVuSansCondensed"), boldFont: dejaVu("DejaVuSansCondensed-Bold") };
}
