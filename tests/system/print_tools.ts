import assert from "node:assert/strict";
import { Buffer } from "node:buffer";

/** Runs a program on some input, and gives its output. It must exist, succeed and not complain. */
export async function tool(command: string, input: string | Uint8Array = "", env = {}) {
  const [program, ...args] = command.split(" ");
  const piped = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  let child;
  try {
    child = new Deno.Command(program, { args, env, ...piped }).spawn();
  } catch {
    assert.fail(`These tests need ${program}: install poppler-utils, librsvg2-bin and qpdf`);
  }
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input as BlobPart]).stream().pipeTo(child.stdin),
  ]);
  assert.deepEqual([code, Buffer.from(stderr).toString()], [0, ""], command);
  return Buffer.from(stdout);
}

/** A page in greys, from 0 for black to 255. */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
  dpi: number;
}

export async function rasterisePdf(pdf: Uint8Array, dpi = 50, flags = ""): Promise<Raster[]> {
  const stream = await tool(`pdftoppm -gray -r ${dpi} ${flags}`.trim() + " -", pdf);
  const pages = [];
  for (let at = 0; at < stream.length;) {
    const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/
      .exec(stream.toString("latin1", at, at + 30))!;
    const start = at + header.length;
    at = start + Number(width) * Number(height);
    pages.push({
      width: Number(width),
      height: Number(height),
      pixels: stream.subarray(start, at),
      dpi,
    });
  }
  return pages;
}

export async function rasteriseSvg(svg: string, dpi = 50, env = {}): Promise<Raster> {
  return (await rasterisePdf(await tool("rsvg-convert -f pdf", svg, env), dpi))[0];
}

/** The inches between the ink and each edge, or `undefined` for a blank page. */
export function marginsOf({ width, height, pixels, dpi }: Raster) {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  pixels.forEach((grey, i) => {
    if (grey > 250) return;
    const x = i % width;
    const y = Math.floor(i / width);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  });
  if (right < 0) return undefined;
  return {
    left: left / dpi,
    right: (width - 1 - right) / dpi,
    top: top / dpi,
    bottom: (height - 1 - bottom) / dpi,
  };
}

/** How unlike two pictures are: the share of their 4x4 patches that differ plainly in grey. */
export function difference(a: Raster, b: Raster): number {
  let patches = 0;
  let unlike = 0;
  for (let y = 0; y + 4 <= Math.min(a.height, b.height); y += 4) {
    for (let x = 0; x + 4 <= Math.min(a.width, b.width); x += 4, patches++) {
      let gap = 0;
      for (let i = 0; i < 16; i++) {
        const row = y + (i >> 2);
        const col = x + (i & 3);
        gap += a.pixels[row * a.width + col] - b.pixels[row * b.width + col];
      }
      if (Math.abs(gap / 16) > 64) unlike++;
    }
  }
  return unlike / patches;
}

/** What a PDF's pages paint with, read from the operators that qpdf unpacks. Sizes are in points. */
export async function inksOf(path: string) {
  const unpacked = (await tool(`qpdf --qdf --object-streams=disable ${path} -`)).toString("latin1");
  const inks = {
    lines: new Set<number>(),
    types: new Set<number>(),
    greys: new Set<number>(),
    colours: new Set<string>(),
  };
  for (
    const [, content] of unpacked.matchAll(/%% Contents for page[^]*?\nstream\n([^]*?)endstream/g)
  ) {
    const scales = [1];
    let operands: number[] = [];
    for (const token of content.split(/\s+/)) {
      const scale = scales.at(-1)!;
      if (token === "q") scales.push(scale);
      if (token === "Q") scales.pop();
      if (token === "cm") {
        scales[scales.length - 1] *= Math.hypot(operands.at(-6)!, operands.at(-5)!);
      }
      if (token === "w") inks.lines.add(scale * operands.at(-1)!);
      if (token === "Tf") inks.types.add(scale * operands.at(-1)!);
      if (/^g$/i.test(token)) inks.greys.add(operands.at(-1)!);
      if (/^(rg|k|scn?)$/i.test(token)) inks.colours.add(operands.join(" "));
      operands = Number.isNaN(Number(token)) ? [] : [...operands, Number(token)];
    }
  }
  return { ...inks, unpacked };
}

/** The words of each page, with the boxes that poppler finds for them. */
export async function wordsOf(pdf: Uint8Array) {
  const pages = (await tool("pdftotext -bbox - -", pdf)).toString().split("<page ").slice(1);
  return pages.map((page) =>
    Array.from(
      page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g),
      (match) => {
        const [left, top, right, bottom] = match.slice(1, 5).map(Number);
        return { left, top, right, bottom, text: match[5] };
      },
    )
  );
}
