import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { generate, renderPdf, renderSvg } from "../../mod.ts";
import { workspace } from "../cli/harness.ts";
import {
  AWKWARD_TEXT,
  BOARD_GAMES,
  BOLD_FONT,
  dejaVu,
  FONT,
  ODD_PUZZLES,
  wires,
} from "../print/samples.ts";
import { browserTest, DESKTOP } from "./play_browser.ts";
import {
  difference,
  marginsOf,
  type Raster,
  rasterisePdf,
  rasteriseSvg,
  tool,
} from "./print_tools.ts";

const PUZZLES = [
  ...ODD_PUZZLES,
  ...[3, 5, 9, 12, 24].flatMap((size) => wires(size, 2)),
  generate({ size: 100, layout: "fractal", seed: 1 }),
];
const OPTIONS = { solutions: "append", title: `${AWKWARD_TEXT} ЖШЩ WWW `.repeat(3) } as const;

const INCHES = {
  "a4": [8.27, 11.69],
  "letter": [8.5, 11],
  "a5": [5.83, 8.27],
  "a3": [11.69, 16.54],
  "6x9": [6, 9],
  "11x8.5in": [11, 8.5],
  "105x148mm": [4.13, 5.83],
};

function assertInkInside(page: Raster, name: string) {
  const margins = marginsOf(page);
  assert.ok(margins, `${name} is blank`);
  const found = `${name}: ${JSON.stringify(margins)}`;
  assert.ok(Object.values(margins).every((margin) => margin >= 0.25), found);
  const [width, height] = [page.width / page.dpi, page.height / page.dpi];
  assert.ok(
    margins.left + margins.right < width / 2 && margins.top + margins.bottom < height * 0.7,
    found,
  );
}

for (const [paper, inches] of Object.entries(INCHES)) {
  Deno.test(`ink keeps a quarter inch from every edge of ${paper}, in SVG, PDF and books`, async () => {
    const options = { ...OPTIONS, paper, boldFont: BOLD_FONT };
    const book = await rasterisePdf(
      (await renderPdf(PUZZLES, FONT, { ...options, book: true })).bytes,
    );
    const svgs = renderSvg(PUZZLES, { ...OPTIONS, paper }).pages;
    const pages = [
      ...await Promise.all(svgs.map((svg) => rasteriseSvg(svg))),
      ...await rasterisePdf((await renderPdf(PUZZLES, FONT, { ...options, perPage: 2 })).bytes),
      ...book.toSpliced(1, 1),
    ];
    pages.forEach((page, i) => {
      assertInkInside(page, `picture ${i}`);
      [page.width, page.height].forEach((pixels, side) => {
        assert.ok(Math.abs(pixels / page.dpi - inches[side]) < 0.03, `the size of picture ${i}`);
      });
    });
  });
}

Deno.test("six boards of 16x16 stay on their page", async () => {
  const { pages } = renderSvg(wires(16, 6), { perPage: 6 });
  assert.equal(pages.length, 1);
  assertInkInside(await rasteriseSvg(pages[0]), "the sheet");
});

Deno.test("SVG text stays inside the margins on a system whose only font is DejaVu Sans", async () => {
  using here = workspace();
  for (const name of ["DejaVuSans", "DejaVuSans-Bold"]) {
    Deno.writeFileSync(`${here.dir}/${name}.ttf`, dejaVu(name));
  }
  here.write(
    "fonts.conf",
    `<fontconfig><dir>${here.dir}</dir><cachedir>${here.dir}</cachedir></fontconfig>`,
  );
  for (const svg of renderSvg(ODD_PUZZLES, OPTIONS).pages) {
    const page = await rasteriseSvg(svg, 50, { FONTCONFIG_FILE: `${here.dir}/fonts.conf` });
    assert.ok(marginsOf(page)!.right >= 0.4);
  }
});

Deno.test("both writers draw the same boards", async () => {
  for (const style of ["pencil", "tiles"] as const) {
    const puzzles = [ODD_PUZZLES[0], BOARD_GAMES[2]];
    const options = { style, bare: true, solutions: "append" } as const;
    const { bytes } = await renderPdf(puzzles, FONT, { ...options, boldFont: BOLD_FONT });
    // A bare board's unit is a point in PDF, and a pixel of 1/96 inch in SVG.
    const fromPdf = await rasterisePdf(bytes, 144);
    const fromSvg = await Promise.all(
      renderSvg(puzzles, options).pages.map((svg) => rasteriseSvg(svg, 192)),
    );
    fromSvg.forEach((page, i) => assert.ok(difference(page, fromPdf[i]) < 0.003, `${style} ${i}`));
    assert.ok(difference(fromSvg[0], fromPdf[2]) > 0.05, "a puzzle must differ from its answer");
  }
});

browserTest("sheets look the same in Chromium and rsvg-convert", DESKTOP, async ({ page }) => {
  const greys = async (type: string, bytes: Buffer): Promise<Raster> => {
    const { pixels, ...size } = await page.evaluate(async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d")!;
      context.drawImage(image, 0, 0);
      const greens = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1);
      return { width, height, pixels: new Uint8Array(greens) };
    }, `data:${type};base64,${bytes.toString("base64")}`);
    return { ...size, pixels, dpi: 96 };
  };
  for (const style of ["pencil", "tiles"] as const) {
    for (
      const svg of renderSvg(ODD_PUZZLES.slice(0, 8), { ...OPTIONS, style, paper: "letter" }).pages
    ) {
      const inChromium = await greys("image/svg+xml", Buffer.from(svg));
      const inRsvg = await greys("image/png", await tool("rsvg-convert", svg));
      assert.deepEqual([inChromium.width, inChromium.height], [inRsvg.width, inRsvg.height]);
      assert.ok(marginsOf(inChromium) && difference(inChromium, inRsvg) < 0.001);
    }
  }
});
