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
  let left = width, right = -1, top = height, bottom = -1;
  pixels.forEach((grey, i) => {
    if (grey > 250) return;
    const x = i % width, y = Math.floor(i / width);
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
  let patches = 0, unlike = 0;
  for (let y = 0; y + 4 <= Math.min(a.height, b.height); y += 4) {
    for (let x = 0; x + 4 <= Math.min(a.width, b.width); x += 4, patches++) {
      let gap = 0;
      for (let i = 0; i < 16; i++) {
        const row = y + (i >> 2), col = x + (i & 3);
        gap += a.pixels[row * a.width + col] - b.pixels[row * b.width + col];
      }
      if (Math.abs(gap / 16) > 64) unlike++;
    }
  }
  return unlike / patches;
}
