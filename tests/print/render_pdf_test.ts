import assert from "node:assert/strict";
import { renderPdf } from "../../src/print/render_pdf.ts";
import { Typefaces } from "../../src/toolkit/graphics/pdf/typefaces.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";
import { AWKWARD_TEXT, BOLD_FONT, dejaVu, FONT, ODD_PUZZLES, wires } from "./samples.ts";

Deno.test("a book holds no date, and is the same bytes each time", async () => {
  const make = () =>
    renderPdf(ODD_PUZZLES, FONT, { book: true, boldFont: BOLD_FONT, title: AWKWARD_TEXT });
  const [first, second] = [await make(), await make()];
  assert.deepEqual(first, second);
  const file = new TextDecoder("latin1").decode(first.bytes);
  assert.match(file, /^%PDF-[^]*%%EOF\n$/);
  assert.doesNotMatch(file, /CreationDate|ModDate/);
  assert.doesNotMatch(first.warnings.join(), /font/);
});

Deno.test("characters that the font lacks are named, and another font is the remedy", async () => {
  const puzzles = [{ ...wires(3, 1)[0], id: "⌒" }];
  const { warnings } = await renderPdf(puzzles, FONT, { title: "漢 漢" });
  assert.deepEqual(warnings, [
    'The font lacks "漢" (U+6F22) and "⌒" (U+2312): to print them, give another with --font FILE',
  ]);
  assert.deepEqual((await renderPdf(puzzles, dejaVu("DejaVuSansMono"))).warnings, []);
});

Deno.test("a title that the bold font cannot print falls back on the regular one", async () => {
  const options = { title: "⌒", boldFont: BOLD_FONT };
  assert.deepEqual((await renderPdf(wires(3, 1), dejaVu("DejaVuSansMono"), options)).warnings, []);
});

Deno.test("a collection of fonts gives its first", async () => {
  const collection = new Uint8Array([
    ...new TextEncoder().encode("ttcf"),
    0,
    1,
    0,
    0,
    0,
    0,
    0,
    1,
    0,
    0,
    0,
    16,
    ...FONT,
  ]);
  const view = new DataView(collection.buffer);
  for (let table = 0; table < view.getUint16(20); table++) {
    view.setUint32(36 + 16 * table, view.getUint32(36 + 16 * table) + 16);
  }
  assert.deepEqual(await renderPdf(wires(3, 1), collection), await renderPdf(wires(3, 1), FONT));
});

Deno.test("a file that is not a usable font is refused", async () => {
  const signed = (signature: string) => new TextEncoder().encode(signature.padEnd(200, "\0"));
  const cases: [Uint8Array, RegExp][] = [
    [new Uint8Array(), /not a font/],
    [signed("%PDF-1.3"), /not a font/],
    [signed("wOF2"), /WOFF2/],
    [signed("wOFF"), /damaged/],
    [signed("OTTO"), /damaged/],
    [signed("ttcf"), /damaged|cut short/],
    [FONT.subarray(0, FONT.length >> 1), /cut short/],
    [FONT.slice().fill(0xff, 400), /damaged/],
  ];
  for (const [font, message] of cases) {
    await assert.rejects(renderPdf(wires(3, 1), font), { name: "InputError", message });
  }
});

Deno.test("options that make no book are refused", async () => {
  for (const options of [{ bare: true }, { solutions: "only" }] as const) {
    await assert.rejects(renderPdf(wires(3, 1), FONT, { book: true, ...options }), {
      name: "InputError",
      message: /with --book/,
    });
  }
});

Deno.test("SVG text is given room enough for DejaVu Sans, in Latin, Greek and Cyrillic", () => {
  const { measure } = new Typefaces({
    regular: dejaVu("DejaVuSans"),
    bold: dejaVu("DejaVuSans-Bold"),
  });
  for (const [first, last] of [[0x20, 0x7e], [0xa1, 0x17f], [0x386, 0x3ce], [0x400, 0x45f]]) {
    for (let code = first; code <= last; code++) {
      for (const bold of [false, true]) {
        const character = String.fromCodePoint(code);
        const face = { size: 1, bold };
        // A few accents stand beside their letter, and make it wider.
        const slack = character.normalize("NFD").length > 1 ? 0.25 : 0.005;
        assert.ok(widestInSvg(character, face) + slack >= measure(character, face), character);
      }
    }
  }
});

Deno.test("a book warns of a page count that KDP would refuse", async () => {
  const warningsFor = async (count: number) =>
    (await renderPdf(wires(3, count), FONT, { book: true, perPage: 1, solutions: "none" }))
      .warnings;
  assert.match(
    (await warningsFor(17)).join(),
    /^Amazon KDP would refuse this book: it has 22 pages/,
  );
  assert.deepEqual(await warningsFor(18), []);
});

Deno.test("a fallback supplies only the characters that the font lacks", () => {
  const fonts = new Typefaces({ regular: FONT, fallback: dejaVu("DejaVuSansMono") });
  const runs = fonts.use("a ⌒⌒ b", { size: 1, heavy: true });
  assert.deepEqual(runs.map(({ text, typeface }) => [text, typeface.name]), [["a ", "regular"], [
    "⌒⌒",
    "fallback",
  ], [" b", "regular"]]);
  assert.deepEqual(fonts.missing(), []);
});
