import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encode } from "fast-png";
import { readPicture } from "../../src/toolkit/graphics/picture_file.ts";
import { workspace } from "../cli/harness.ts";
import { inksOf, marginsOf, rasterisePdf, tool } from "./print_tools.ts";

/** A PNG that runs through dark and bright colours, and is half transparent at its foot. */
function picture(width, height) {
  const data = new Uint8Array(4 * width * height).map((_, i) => {
    const [x, y] = [(i >> 2) % width / width, (i >> 2) / width / height];
    return 255 * [x, y, x * y, y > 0.9 ? 0.5 : 1][i % 4];
  });
  return encode({ width, height, data });
}

async function build(book, section = "") {
  const plan =
    `title = "Week 3"\nseed = 1\n[book]\n${book}\n[[section]]\ncount = 48\nsize = 5\n${section}`;
  const here = workspace({ "plan.toml": plan, "end.md": "Goodbye.\n\n![](gone.png)" });
  Deno.mkdirSync(`${here.dir}/text`);
  Deno.writeTextFileSync(`${here.dir}/text/hello.md`, '"Hello"\n\n![](small.png)');
  Deno.writeFileSync(`${here.dir}/text/small.png`, picture(60, 90));
  Deno.writeFileSync(`${here.dir}/cut.png`, picture(60, 90).subarray(0, 200));
  const path = (name) => `${here.dir}/out/${name}`;
  const read = (name) => Deno.readFileSync(path(name));
  return Object.assign(here, await here.run("build plan.toml --jobs 1"), { path, read });
}

const PICTURES = 'introduction = "text/hello.md"\ncoverImage = "text/small.png"';

Deno.test("IngramSpark gets PDF/X, in four inks within its limit or in black alone", async () => {
  using book = await build(`printer = "ingram"\nspine = 0.1\n${PICTURES}`);
  assert.equal(book.code, 0);
  assert.match(book.err, /"small.png" prints at \d+ dots an inch/);
  assert.match(book.err, /cover's picture prints at 10 dots an inch/);
  for (const [name, space] of [["interior.pdf", "gray"], ["cover.pdf", "cmyk"]]) {
    await tool(`qpdf --check ${book.path(name)}`);
    const { unpacked, colours } = await inksOf(book.path(name));
    for (
      const key of [/^%PDF-1\.3/, /\(PDF\/X-1a:2001\)/, /\/GTS_PDFX\s/, /\/TrimBox/, /\/False\s/]
    ) {
      assert.match(unpacked, key);
    }
    assert.doesNotMatch(unpacked, /DeviceRGB|\/(Annots|SMask|ExtGState) /);
    assert.equal(colours.size > 0, space === "cmyk");
    for (const inks of [...colours].map((colour) => colour.split(" ").map(Number))) {
      assert.ok(inks.length === 4 && inks.reduce((sum, ink) => sum + ink) <= 2.4, `${inks}`);
    }
    assert.match(`${await tool(`pdfimages -list ${book.path(name)}`)}`, RegExp(`60 +90 +${space}`));
  }
  const { unpacked } = await inksOf(book.path("cover.pdf"));
  const [, start] = unpacked.split(/\/DeviceCMYK[^]*?stream\n/);
  const samples = Buffer.from(start.slice(0, 4 * 60 * 90), "latin1");
  const totals = Array.from(
    { length: 60 * 90 },
    (_, i) => samples.subarray(4 * i, 4 * i + 4).reduce((a, b) => a + b) / 255,
  );
  assert.ok(Math.max(...totals) > 2 && Math.max(...totals) <= 2.4);
  assert.match(
    `${await tool("pdfinfo -box -", book.read("cover.pdf"))}`,
    /TrimBox: +9.00 +9.00 +880.20 +657.00/,
  );
  assert.equal(marginsOf((await rasterisePdf(book.read("interior.pdf"), 10)).at(-1)), undefined);
});

Deno.test("without a spine, IngramSpark gets the interior and is told its pages", async () => {
  using book = await build('printer = "ingram"');
  const [, pages] = /Pages: +(\d+)/.exec(await tool("pdfinfo -", book.read("interior.pdf")));
  assert.match(book.err, RegExp(`enter ${pages} pages .* template`));
  assert.throws(() => book.read("cover.pdf"), Deno.errors.NotFound);
  assert.equal(book.code, 0);
});

Deno.test("Lulu's pages keep half an inch clear, and the front's picture is the cover's", async () => {
  using book = await build(
    'printer = "lulu"\ncoverStyle = "cards"',
    'label = "Gentle"\ntext = "Hi"',
  );
  const pages = await rasterisePdf(book.read("interior.pdf"), 40);
  assert.ok(pages.length >= 32);
  for (const page of pages) assert.ok(Math.min(...Object.values(marginsOf(page))) >= 0.5);
  const left = Math.round(40 * (6.125 + pages.length / 444 + 0.06));
  const cut = await tool(
    `pdftoppm -r 40 -x ${left} -y 5 -W 240 -H 360 -png -`,
    book.read("cover.pdf"),
  );
  const [printed, listed] = [cut, book.read("front.png")].map((png) => readPicture(png, "#ffffff"));
  assert.deepEqual([listed.width, listed.height], [1600, 2400]);
  const unlike = printed.samples.filter((level, i) => {
    const [x, y] = [(i / 3 | 0) % 240, i / 720 | 0].map((at) => (at + 0.5) * 1600 / 240 | 0);
    return Math.abs(level - listed.samples[3 * (1600 * y + x) + i % 3]) > 100;
  });
  assert.ok(unlike.length < 0.05 * printed.samples.length, `${unlike.length} samples differ`);

  using plain = await build("perPage = 2");
  assert.deepEqual(book.read("puzzles.jsonl"), plain.read("puzzles.jsonl"));
});

Deno.test("a colour book that KDP prints only in premium is made for that, with a warning", async () => {
  using premium = await build('ink = "premium"');
  using book = await build('ink = "colour"');
  assert.match(book.err, /made for Amazon KDP's premium colour, as .* is 72/);
  assert.match(book.err, /spine [\d.]+ in with premium colour/);
  assert.doesNotMatch(premium.err, /made for/);
  assert.deepEqual(book.read("cover.pdf"), premium.read("cover.pdf"));
});

Deno.test("a bad picture, colour or printer is refused with its line, and nothing is built", async () => {
  for (
    const [keys, message, section] of [
      ['printer = "lulus"', /line 4, \[book\], printer: .*"lulu"/],
      ['coverColours = ["#123456", "red"]', /line 4, .*"#1a2b3c".* "red"/],
      ['coverImage = "end.md"', /line 4, .*end.md.*no PNG or JPEG/],
      ['coverImage = "cut.png"', /line 4, .*cut.png.*damaged/],
      ['afterword = "end.md"', /line 4, .*end.md, line 3.*gone.png/],
      ["", /line 8, section 1, text: .*gone.png/, 'text = "![](gone.png)"'],
      ['ink = "premium"\nstock = "cream"', /line 4, .*only on white/],
      ["spine = 12", /line 4, .*inches/],
      ['ink = "colour"', /least with premium colour is 24; add puzzles/, "perPage = 6"],
    ]
  ) {
    using book = await build(keys, section);
    assert.deepEqual([book.code, message.test(book.err)], [2, true], book.err);
    assert.throws(() => book.read("puzzles.jsonl"), Deno.errors.NotFound);
  }
});
