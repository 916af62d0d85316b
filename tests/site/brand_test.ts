import assert from "node:assert/strict";
import * as fc from "fast-check";
import { decode, encode } from "fast-png";
import { InputError } from "../../mod.ts";
import { schemeOf } from "../../src/print/book/cover/colours.ts";
import { colourOf, contrastOf } from "../../src/toolkit/graphics/palette.ts";
import { brandStyles } from "../../src/web/site/brand.ts";
import { section, textOf } from "../plan/plans.ts";
import { buildSite } from "./sites.ts";

const FONT = Deno.readFileSync(new URL("../../fonts/SourceSans3-It.ttf", import.meta.url));
const square = (inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">${inside}</svg>`;
const FILES = {
  "font.ttf": FONT,
  "cut.ttf": FONT.subarray(0, 999),
  "red.png": encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) }),
  "green.svg": square('<circle cx="2" cy="2" r="2" fill="#00ff00"/><script>secret()</script>'),
  "white.svg": square('<circle cx="2" cy="2" r="2" fill="#ffffff"/><text>Hello</text>'),
  "words.svg": "Hello",
};

/** A site of one day, whose `keys` start on line 4. */
const siteWith = (keys) =>
  buildSite(
    `seed = 1\n[site]\nstart = 2032-01-01\n${keys}\nurl = "https://example.org/"\n${
      section({ count: 1, size: 3 })
    }`,
    { files: FILES },
  );

function pictureOf({ files }, path) {
  const { width, height, channels, data } = decode(files.get(`site/${path}`));
  const at = (index) => colourOf(data.subarray(channels * index, channels * index + 3));
  return {
    size: `${width}x${height}`,
    corner: at(0),
    middle: at((height >> 1) * width + (width >> 1)),
    has: (colour) =>
      Array.from({ length: width * height / 7 }, (_, i) => at(7 * i)).includes(colour),
  };
}

Deno.test("the cards, icons and styles follow a site's colours, logo and font", async () => {
  const keys = 'colours = ["#102030", "#FFAA00"]\nlogo = "green.svg"';
  const site = await siteWith(`${keys}\nfont = "font.ttf"`);
  assert.deepEqual(site.warnings, []);
  const card = pictureOf(site, "2032-01-01/card.png");
  assert.ok(card.corner === "#102030" && card.has("#ffaa00") && card.has("#00ff00"));
  const { icons, ...manifest } = JSON.parse(textOf(site, "site/manifest.webmanifest"));
  assert.deepEqual([manifest.name, manifest.theme_color], ["Daily Puzzle", "#102030"]);
  assert.deepEqual([...new Set(icons.map(({ sizes }) => sizes))], ["192x192", "512x512"]);
  for (const { src, sizes } of icons) {
    const { size, corner, middle } = pictureOf(site, src);
    assert.deepEqual([size, corner, middle], [sizes, "#102030", "#00ff00"]);
  }
  const [, font] = textOf(site, "site/assets/play.css").match(/@font-face.*url\((.*?)\)/);
  assert.deepEqual(site.files.get(`site/assets/${font}`), FONT);
  for (const path of site.files.keys()) assert.doesNotMatch(textOf(site, path), /secret\(/, path);
  const cardOf = ({ files }) => files.get("site/2032-01-01/card.png").join();
  assert.notEqual(cardOf(site), cardOf(await siteWith(keys)));
});

Deno.test("whatever the colours, a page's words read well in both themes", () => {
  const colour = fc.array(fc.nat(255), { minLength: 3, maxLength: 3 }).map(colourOf);
  fc.assert(
    fc.property(colour, colour, (ground, highlight) => {
      const themes = brandStyles({ scheme: schemeOf([ground]), highlight }).trim().split("\n");
      assert.equal(themes.length, 2);
      for (const theme of themes) {
        const of = (name) => theme.match(`--(?:gridpress|site)-${name}:(#[\\da-f]{6})[;}]`)[1];
        for (const behind of ["background", "surface", "panel"]) {
          assert.ok(contrastOf(of("muted"), of(behind)) >= 4.5, behind);
        }
        assert.ok(contrastOf(of("on-accent"), of("accent")) >= 4.5);
      }
    }),
    { seed: 1 },
  );
});

Deno.test("what would be hard to see gets a warning", async () => {
  const { warnings } = await siteWith('colours = ["#ffffff", "#ffff00"]\nlogo = "white.svg"');
  assert.equal(warnings.length, 3);
  assert.match(warnings[0], /line 4, .*title, in #ffff00 on #ffffff, has poor contrast/);
  assert.match(warnings[1], /line 5, .*text is left out/);
  assert.match(warnings[2], /line 5, .*hardly be seen on #ffffff/);
});

Deno.test("a bad colour, logo or font is refused with its line", async () => {
  const faults = {
    'colours = ["navy"]': /colours: expected a list of colours/,
    "colours = []": /colours: give one to three/,
    'logo = "absent.png"': /logo: Cannot read "absent.png"/,
    'logo = "font.ttf"': /logo: font.ttf: .*no PNG or JPEG/,
    'logo = "words.svg"': /logo: words.svg: .*no SVG/,
    'font = "red.png"': /font: red.png: .*not a font/,
    'font = "cut.ttf"': /font: cut.ttf: .*cut short/,
    'boldFont = "font.ttf"': /boldFont: give font too/,
  };
  for (const [key, cause] of Object.entries(faults)) {
    await assert.rejects(siteWith(key), (error) => {
      assert.match(error.message, /^line 4, \[site\], /);
      assert.match(error.message, cause);
      return error instanceof InputError;
    });
  }
});
