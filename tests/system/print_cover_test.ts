import assert from "node:assert/strict";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { COVER_STYLES } from "../../src/print/book/cover/design.ts";
import { coverPage } from "../../src/print/book/cover/mod.ts";
import { printPaperback } from "../../src/print/book/paperback.ts";
import { settlePaperback } from "../../src/print/book/paperback_settings.ts";
import { PRINTERS, spineWidth } from "../../src/print/book/printers.ts";
import { startJob } from "../../src/print/job.ts";
import { openFonts } from "../../src/print/render_pdf.ts";
import { generateSet } from "../../src/puzzles/generate.ts";
import { pdfBytes } from "../../src/toolkit/graphics/pdf/writer.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { AWKWARD_TEXT, bookSections } from "../print/samples.ts";
import { difference, rasterisePdf, tool, wordsOf } from "./print_tools.ts";

const FONTS = await openFonts(bookFonts());
const made = (options) => [...generateSet({ count: 3, seed: "cover", ...options })];
const WIRES = made({ size: 9 });
const ROBOTS = made({ kind: "ricochet", size: 16, robots: 4 });
const ALL = [...WIRES, ...ROBOTS, ...made({ kind: "substations", size: 9 })];
const TEXTS = {
  title: "Wires and Robots",
  subtitle: "Puzzles for a pencil",
  author: "The Gridpress Workshop",
  backText: "Turn the wires.\n\nSteer the robots.",
};
const LONG = {
  title: "Das große Gehirnjogging-Rätselbuch für Donaudampfschifffahrtskapitäne und alle anderen",
  subtitle: `${AWKWARD_TEXT} `.repeat(4),
  author: "Die Rätselwerkstatt des Vereins der Freundinnen und Freunde des Bleistifts",
  backText: "Ein Absatz voller Lob für dieses Buch und seine Rätsel. ".repeat(20),
};

async function cover(options, pageCount, puzzles = ALL, language = "en") {
  const settings = settlePaperback({ ...TEXTS, ...options }, createSpeaker(language));
  const job = startJob(puzzles.map((puzzle) => ({ puzzle })), settings.sheets, FONTS.measure);
  const inches = options.spine ?? spineWidth(pageCount, settings);
  const page = coverPage(settings, { pageCount, width: 72 * inches }, job);
  const pdf = await pdfBytes([page], { title: "", language, isForPress: true }, FONTS);
  return { pdf, warnings: job.warnings.list() };
}

async function inchesOf(pdf) {
  const info = (await tool("pdfinfo -", pdf)).toString();
  assert.match(info, /Pages: +1\n/);
  return info.match(/Page size: +(\S+) x (\S+)/).slice(1).map((points) => points / 72);
}

/** The pixels that lie wholly within a box given in inches. */
function pixelsIn({ pixels, width, dpi }, left, top, right, bottom) {
  const found = [];
  for (let y = Math.ceil(top * dpi); y + 1 <= bottom * dpi; y++) {
    for (let x = Math.ceil(left * dpi); x + 1 <= right * dpi; x++) {
      found.push(pixels[y * width + x]);
    }
  }
  return found;
}

/** Lettering is white or yellow, and every ground is dark. */
const isLettering = (grey) => grey > 110;

const COVERS = [
  [{ paper: "6x9" }, 79],
  [{ paper: "6x9" }, 80],
  [{ paper: "6x9", title: "Ägypten, jetzt" }, 82, ALL, "de"],
  [{ paper: "6x9", stock: "cream" }, 200],
  [{ paper: "5x8", ...LONG }, 400, WIRES, "de"],
  [{ paper: "4x6", largePrint: true }, 24, ROBOTS, "es"],
  [{ paper: "8.25x6", ...LONG }, 150, ROBOTS, "es"],
  [{ paper: "8.5x11", largePrint: true, stock: "cream" }, 550],
];

for (const [options, pageCount, ...rest] of COVERS) {
  const { paper, stock = "white", title, backText, author } = { ...TEXTS, ...options };
  Deno.test(`a cover meets the printer's rules: ${paper}, ${pageCount} pages, ${stock}`, async () => {
    const { pdf, warnings } = await cover(options, pageCount, ...rest);
    assert.deepEqual(warnings, []);
    const [across, down] = paper.split("x").map(Number);
    const [width, height] = await inchesOf(pdf);
    const spine = pageCount * (stock === "cream" ? 0.0025 : 0.002252);
    const fold = 0.125 + across;
    assert.ok(Math.abs(width - (2 * across + spine + 0.25)) < 0.001, `${width} in wide`);
    assert.ok(Math.abs(height - (down + 0.25)) < 0.001, `${height} in high`);
    for (const font of (await tool("pdffonts -", pdf)).toString().trim().split("\n").slice(2)) {
      assert.match(font, / yes +yes +yes /);
    }

    const [words] = await wordsOf(pdf);
    for (const { left, top, right, bottom, text } of words) {
      assert.ok(Math.min(left, top, 72 * width - right, 72 * height - bottom) >= 18, text);
    }
    const between = (from, to) =>
      words.filter(({ left, right }) => left + right > 144 * from && left + right < 144 * to)
        .map(({ text }) => text).join("");
    const holds = (part, text) => part.includes(text.replace(/\s/g, ""));
    assert.ok(holds(between(0, fold), backText));
    assert.ok([title, author].every((text) => holds(between(fold + spine, width), text)));
    assert.equal(
      holds(between(fold, fold + spine).toLowerCase(), title.toLowerCase()),
      pageCount >= 80,
    );

    const [picture] = await rasterisePdf(pdf, 150);
    for (const edge of [fold, fold + spine]) {
      const margin = pixelsIn(picture, edge - 0.0625, 0, edge + 0.0625, height);
      assert.ok(!margin.some(isLettering), "something lies on a fold");
    }
    const barcode = pixelsIn(picture, fold - 2.25, height - 1.575, fold - 0.25, height - 0.375);
    assert.deepEqual([...new Set(barcode)], [255]);
    for (const bleed of [[0, 0, 0.125, height], [0, 0, width - 0.01, 0.125]]) {
      assert.ok(
        !pixelsIn(picture, ...bleed).some(isLettering),
        "the ground stops short of an edge",
      );
    }
  });
}

/** For each printer: its margin, what stays clear of each fold, and the barcode's box, in inches. */
const RULES = {
  kdp: [0.25, 0.0625, 2, 1.2],
  lulu: [0.5, 0.125, 2, 1.2],
  ingram: [0.5, 0.0625, 1.75, 1],
};

for (const [name, [margin, clear, boxWidth, boxHeight]] of Object.entries(RULES)) {
  Deno.test(`every style keeps the spine, barcode and bleed that ${name} asks for`, async () => {
    const books = [
      { paper: "6x9", spine: 2 * clear + 0.06 },
      { paper: "4x6", spine: 0.4, title: "Ägypten, jetzt", largePrint: true },
      { paper: "8.25x6", spine: 0.33, ...LONG },
      { paper: "8.5x11", spine: 1.2, volume: "2" },
    ];
    for (const [i, coverStyle] of COVER_STYLES.entries()) {
      const book = books[(i + name.length) % books.length];
      const options = { ...book, coverStyle, printer: PRINTERS[name], coverColours: ["#14467f"] };
      const { pdf } = await cover(options, 200);
      const [width, height] = await inchesOf(pdf);
      const fold = (width - book.spine) / 2;
      const [picture] = await rasterisePdf(pdf, 150);
      const hasLettering = (...box) => pixelsIn(picture, ...box).some(isLettering);
      const far = fold + book.spine;
      const bare = [
        [fold - margin, 0, fold + clear, height],
        [far - clear, 0, far - 0.01, height],
        [0, 0, far - 0.01, 0.125 + margin],
        [0, height - 0.125 - margin, far - 0.01, height - 0.01],
        [0, 0, 0.125 + margin, height - 0.01],
      ];
      assert.ok(hasLettering(fold, 0, far - 0.01, height), `${coverStyle}: the spine is blank`);
      for (const box of bare) assert.ok(!hasLettering(...box), `${coverStyle}: ${box}`);

      const [right, bottom] = [fold - margin, height - 0.125 - margin];
      const [left, top] = [right - boxWidth, bottom - boxHeight];
      assert.deepEqual([...new Set(pixelsIn(picture, left, top, right, bottom))], [255]);
      const [words] = await wordsOf(pdf);
      const hidden = words.filter((word) =>
        word.right > 72 * left && word.left < 72 * right && word.bottom > 72 * top
      );
      assert.deepEqual(hidden, [], coverStyle);
    }
  });
}

Deno.test("a title is large in a thumbnail of the front 200 px wide", async () => {
  const titles = [["Wires and Robots", 28], [
    "The Big Book of Logic Puzzles for Long Evenings",
    16,
  ]];
  for (const [title, leastPixels] of titles) {
    const [words] = await wordsOf((await cover({ title }, 40)).pdf);
    const word = words.find(({ text, left }) => text === title.split(" ")[1] && left > 6 * 72);
    // The box of a word in Source Sans is about 1.4 times its size.
    assert.ok((word.bottom - word.top) / 1.43 * 200 / (6 * 72) >= leastPixels, title);
  }
});

Deno.test("the picture is of the book's own puzzles, of whatever shape", async () => {
  const books = [
    WIRES,
    made({ size: 9, seed: "other" }),
    made({ width: 30, height: 1 }),
    made({ size: 2 }),
  ];
  const pictures = [];
  for (const puzzles of books) {
    pictures.push(...await rasterisePdf((await cover({}, 40, puzzles)).pdf));
  }
  for (const other of pictures.slice(1)) assert.ok(difference(pictures[0], other) > 0.02);
});

Deno.test("words that no cover could hold are cut short, with a warning for each", async () => {
  const endless = "word ".repeat(3000);
  const { warnings } = await cover({ title: endless, author: endless, backText: endless }, 100);
  for (const part of [/title.*cover/, /title.*spine/, /author/, /back text/]) {
    assert.ok(warnings.some((warning) => part.test(warning)), `${part}`);
  }
});

Deno.test("a paperback's cover is sized from its own interior", async () => {
  const settings = settlePaperback({ ...TEXTS, stock: "cream" }, createSpeaker());
  const { cover, interior } = await printPaperback(bookSections(), settings, FONTS);
  const pages = (await tool("pdfinfo -", interior)).toString().match(/Pages: +(\d+)/)[1];
  assert.ok(Math.abs((await inchesOf(cover))[0] - (12.25 + 0.0025 * pages)) < 0.001);
});

Deno.test("each style differs from the others as a thumbnail, and keeps its words inside", async () => {
  const thumbnails = [];
  for (const coverStyle of COVER_STYLES) {
    const options = { coverStyle, series: "Evenings", volume: "3", printer: PRINTERS.lulu };
    for (const more of [{}, { paper: "8.25x6", ...LONG }, { paper: "4x6", largePrint: true }]) {
      const { pdf, warnings } = await cover({ ...options, ...more }, 200);
      assert.deepEqual(warnings, [], coverStyle);
      const [width, height] = await inchesOf(pdf);
      const [words] = await wordsOf(pdf);
      assert.match(words.map(({ text }) => text).join(" "), /EVENINGS · VOLUME 3/);
      // The box of a word is a good deal higher than its letters.
      for (const { left, top, right, bottom, text } of words) {
        const slack = 0.25 * Math.min(bottom - top, right - left);
        const clear = Math.min(left, top, 72 * width - right, 72 * height - bottom) + slack;
        assert.ok(clear >= 45, `${coverStyle}: ${text}`);
      }
    }
    const { pdf } = await cover({ ...options, coverColours: ["#14467f"] }, 200);
    thumbnails.push(...await rasterisePdf(pdf, 20, "-x 133"));
  }
  thumbnails.forEach((one, i) => {
    for (const other of thumbnails.slice(i + 1)) assert.ok(difference(one, other) > 0.12);
  });
});

Deno.test("poor contrast gets a warning, on the ground and on a picture", async () => {
  const warningsOf = async (options) => (await cover(options, 100)).warnings.join("\n");
  for (const ground of ["#ffffff", "#000000", "#777777", "#ff0000", "#ffd23f"]) {
    assert.equal(await warningsOf({ coverColours: [ground] }), "");
  }
  assert.match(await warningsOf({ coverColours: ["#ffffff", "#ffd23f"] }), /title.*1\.4 to 1/);
  assert.match(await warningsOf({ coverColours: ["#000000", "#ffffff", "#555555"] }), /text.*poor/);
  const coverImage = { width: 2, height: 3, channels: 3, samples: new Uint8Array(18).fill(250) };
  assert.match(await warningsOf({ coverImage, coverStyle: "cards" }), /"Robots" has poor contrast/);
  assert.doesNotMatch(await warningsOf({ coverImage }), /contrast/);
});
