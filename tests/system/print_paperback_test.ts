import assert from "node:assert/strict";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { printPaperback } from "../../src/print/book/paperback.ts";
import { settlePaperback } from "../../src/print/book/paperback_settings.ts";
import { openFonts } from "../../src/print/render_pdf.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { workspace } from "../cli/harness.ts";
import { AWKWARD_TEXT, bookSections, prose } from "../print/samples.ts";
import { inksOf, marginsOf, rasterisePdf, tool, wordsOf } from "./print_tools.ts";

const SECTIONS = bookSections();
const FONTS = await openFonts(bookFonts());
const LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänsrätselbuch";
const TEXTS = {
  title: `${LONG_WORD} für Fortgeschrittene`,
  subtitle: AWKWARD_TEXT,
  author: "The Gridpress Workshop",
  isbn: "978-0-306-40615-7",
  introduction: prose(
    `**Bold**, *slanted* words ☺.\n\n## ${LONG_WORD}\n\n- ${`${LONG_WORD} `.repeat(30)}`,
  ),
};
const WORDS = {
  en: ["Contents", "Introduction", "How to play", "Answers", "All rights reserved"],
  de: ["Inhalt", "Einleitung", "So wird gespielt", "Lösungen", "Alle Rechte vorbehalten"],
  es: ["Índice", "Introducción", "Cómo se juega", "Soluciones", "Todos los derechos"],
};

function print(options = {}, language = "en", sections = SECTIONS) {
  return printPaperback(
    sections,
    settlePaperback({ ...TEXTS, ...options }, createSpeaker(language)),
    FONTS,
  );
}

const BOOKS = [
  ["en", { paper: "6x9" }],
  ["de", { paper: "5x8", stock: "cream" }],
  ["es", { paper: "8.5x11", perPage: 2 }],
  ["de", { paper: "8.25x6" }],
  ["es", { paper: "4x6" }],
  ["en", { paper: "8.5x11", largePrint: true }],
  ["de", { paper: "6x9", largePrint: true }],
  ["es", { paper: "7x10", largePrint: true, ink: "premium" }],
];

for (const [language, options] of BOOKS) {
  Deno.test(`an interior meets the printer's rules: ${language} ${JSON.stringify(options)}`, async () => {
    using here = workspace();
    const { interior, pageCount, spine } = await print(options, language);
    const path = `${here.dir}/interior.pdf`;
    Deno.writeFileSync(path, interior);
    await tool(`qpdf --check ${path}`);

    const [width, height] = options.paper.split("x").map((inches) => 72 * Number(inches));
    const info = (await tool(`pdfinfo -l 9999 ${path}`)).toString();
    assert.equal(info.split(`size:  ${width} x ${height} pts`).length - 1, pageCount);
    assert.ok(pageCount >= 24 && pageCount % 2 === 0);
    assert.ok(
      Math.abs(spine - pageCount * (options.stock ? 0.0025 : options.ink ? 0.002347 : 0.002252)) <
        1e-6,
    );
    assert.doesNotMatch(info, /Title|Author|Creat|Producer|Metadata.*yes/);
    const fonts = (await tool(`pdffonts ${path}`)).toString().trim().split("\n").slice(2);
    assert.match(fonts.join(), /SourceSans3/);
    for (const font of fonts) assert.match(font, /yes +yes +yes/);

    const { lines, types, greys, colours, unpacked } = await inksOf(path);
    assert.doesNotMatch(unpacked, /\/(Annots|Outlines|Metadata|SMask|ExtGState|ca|CA) /);
    assert.ok(unpacked.includes(`/Lang (${language})`));
    assert.ok(lines.size > 5 && Math.min(...lines) >= 0.75, `a line of ${Math.min(...lines)}`);
    assert.ok(
      types.size > 3 && Math.min(...types) >= (options.largePrint ? 16 : 7),
      `type of ${Math.min(...types)}`,
    );
    assert.deepEqual([...greys].filter((grey) => grey > 0.9), [1]);
    assert.equal(colours.size > 0, options.ink === "premium");

    (await rasterisePdf(interior, 36)).forEach((page, i) => {
      const { left, right, top, bottom } = marginsOf(page) ?? assert.fail(`page ${i + 1} is blank`);
      const [inner, outer] = i % 2 === 0 ? [left, right] : [right, left];
      assert.ok(
        inner >= 0.5 && Math.min(outer, top, bottom) >= 0.38,
        `the margins of page ${i + 1}`,
      );
    });

    const pages = await wordsOf(interior);
    const all = pages.flat().map(({ text }) => text).join(" ");
    for (const words of [...WORDS[language], TEXTS.isbn, TEXTS.author]) {
      assert.ok(all.includes(words), words);
    }
    for (const { puzzle } of SECTIONS.flatMap(({ puzzles }) => puzzles)) {
      assert.ok(!all.includes(puzzle.id));
    }
    if (language !== "en") assert.doesNotMatch(all, /\b(the|and|moves?|Easy|Medium|page)\b/);
    // Letters and numbers of one or two signs may be on boards, which draw them close together.
    pages.forEach((page, i) => {
      const words = page.filter(({ text }) => text.length > 2);
      for (const a of words) {
        const middle = (a.top + a.bottom) / 2;
        const over = words.find((b) =>
          b !== a && b.left < a.right - 0.5 && a.left < b.right - 0.5 && b.top < middle &&
          middle < b.bottom
        );
        assert.equal(over, undefined, `page ${i + 1}: ${a.text}`);
      }
    });
  });
}

Deno.test("the screen's copy has the interior's pages, with bookmarks and links that lead right", async () => {
  using here = workspace();
  const { interior, screen } = await print({ title: "Week 3" });
  const path = `${here.dir}/screen.pdf`;
  Deno.writeFileSync(path, screen);
  assert.deepEqual(await rasterisePdf(screen, 20), await rasterisePdf(interior, 20));
  assert.match(
    (await tool(`pdfinfo ${path}`)).toString(),
    /Title: +Week 3\nAuthor: +The Gridpress Workshop/,
  );

  const { outlines, pages, qpdf: [, objects] } = JSON.parse(
    (await tool(`qpdf --json ${path}`)).toString(),
  );
  const words = await wordsOf(screen);
  const textOf = (page) => words[page - 1].map(({ text }) => text).join(" ");
  const titles = outlines.map(({ title }) => title).filter((title) => !/^Technique/.test(title));
  assert.deepEqual(titles.slice(0, 6), [
    "Title page",
    "Contents",
    "Introduction",
    "How to play",
    "Warm-up",
    "Slides",
  ]);
  assert.deepEqual(titles.slice(-4), [AWKWARD_TEXT, "Districts", "Ricochet", "Answers"]);
  for (const { title, destpageposfrom1: page } of outlines.slice(1, 6)) {
    assert.ok(textOf(page).includes(title.replace("Technique: ", "")), title);
  }

  const valueOf = (reference) => objects[`obj:${reference}`].value;
  const links = pages.flatMap(({ object }, i) =>
    (valueOf(object)["/Annots"] ?? []).map(valueOf).map((
      { "/Rect": [left, low, , high], "/A": action },
    ) => ({
      from: i + 1,
      to: Number(/\d+/.exec((valueOf(action) ?? action)["/D"])[0]),
      text: words[i].find((word) =>
        Math.abs(word.left - left) < 0.5 &&
        Math.abs(648 - (low + high) / 2 - (word.top + word.bottom) / 2) < 4
      ).text,
    }))
  );
  SECTIONS.flatMap(({ puzzles }) => puzzles).forEach((_, i) => {
    const [there, back] = links.filter(({ text, from }) => text === `${i + 1}` && from > 3);
    assert.deepEqual([there.to, back.to], [back.from, there.from]);
    assert.match(textOf(there.from), new RegExp(`Answers on pages? (\\d+–)?${there.to}\\b`));
  });
});
