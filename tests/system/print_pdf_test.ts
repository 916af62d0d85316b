import assert from "node:assert/strict";
import { renderPdf } from "../../mod.ts";
import { workspace } from "../cli/harness.ts";
import { AWKWARD_TEXT, BOARD_GAMES, dejaVu, FONT, wires } from "../print/samples.ts";
import { marginsOf, rasterisePdf, tool } from "./print_tools.ts";

const PUZZLES = [
  { ...wires(16, 1)[0], id: AWKWARD_TEXT },
  ...wires(9, 5),
  ...wires(16, 18).slice(1),
  ...BOARD_GAMES.slice(0, 2),
];

async function printBook(here: ReturnType<typeof workspace>, ...flags: string[]) {
  here.write("set.json", PUZZLES);
  const command = ["render-pdf", "set.json", "--book", "--title", AWKWARD_TEXT, "-o", "book.pdf"];
  assert.deepEqual(await here.run([...command, ...flags]), { code: 0, out: "", err: "" });
  return Deno.readFileSync(`${here.dir}/book.pdf`);
}

async function fontsOf(pdf: Uint8Array) {
  return (await tool("pdffonts -", pdf)).toString().trim().split("\n").slice(2);
}

Deno.test("a book is a sound PDF of vectors, with its fonts embedded and its text searchable", async () => {
  using here = workspace();
  const pdf = await printBook(here, "--paper", "6x9");
  await tool(`qpdf --check ${here.dir}/book.pdf`);
  const fonts = await fontsOf(pdf);
  assert.match(fonts.join(), /SourceSans3-Regular/);
  for (const font of fonts) assert.match(font, /yes +yes +yes/);
  assert.equal((await tool("pdfimages -list -", pdf)).toString().trim().split("\n").length, 2);
  const text = (await tool("pdftotext - -", pdf)).toString();
  for (const words of [AWKWARD_TEXT, "A worked example", ...PUZZLES.map(({ id }) => id!)]) {
    assert.ok(text.includes(words), words);
  }
  assert.ok((await tool("pdfinfo -", pdf)).toString().includes(AWKWARD_TEXT));
  assert.deepEqual(await printBook(here, "--paper", "6x9"), pdf);
});

Deno.test("bookmarks open the pages that they name, and every link has a page", async () => {
  using here = workspace();
  const pdf = await printBook(here);
  const pages = (await tool("pdftotext -layout - -", pdf)).toString().split("\f");
  const { outlines, qpdf } = JSON.parse(
    (await tool(`qpdf --json ${here.dir}/book.pdf`)).toString(),
  );
  assert.deepEqual(outlines.map(({ title }: { title: string }) => title), [
    "Title page",
    "Contents",
    "How to play",
    "LightEmAll",
    "Ricochet",
    "Answers",
  ]);
  for (const chapter of outlines.slice(1, -1)) {
    for (const { title, destpageposfrom1: page } of [chapter, ...chapter.kids]) {
      assert.ok(
        pages[page - 1].includes(chapter.title) &&
          pages[page - 1].includes(title.replace("Technique: ", "")),
        title,
      );
    }
  }
  const destinations = (await tool("pdfinfo -dests -", pdf)).toString();
  const links = [...JSON.stringify(qpdf).matchAll(/"\/D":"u:(page-(\d+))"/g)];
  assert.ok(links.length > 2 * PUZZLES.length);
  for (const [, name, page] of links) {
    assert.match(destinations, new RegExp(`^ *${page} .*"${name}"`, "m"));
  }
});

Deno.test("--font replaces the fonts, and its glyphs are drawn", async () => {
  using here = workspace();
  Deno.writeFileSync(`${here.dir}/serif.ttf`, dejaVu("DejaVuSerif"));
  const pdf = await printBook(here, "--font", "serif.ttf");
  assert.match((await fontsOf(pdf)).join("\n"), /^\w+\+DejaVuSerif .*$/);
  // The title stands above the middle of its page, and above all that is not text.
  const [titlePage] = await rasterisePdf(pdf, 50, "-l 1");
  assert.ok(marginsOf(titlePage)!.top < 3);
});

Deno.test("the inner margin meets KDP's minimum on both sides of a spread, at each thickness", async () => {
  const [puzzle] = wires(16, 1);
  for (const [count, least] of [[20, 0.375], [160, 0.5], [310, 0.625], [510, 0.75], [710, 0.875]]) {
    const options = { book: true, paper: "6x9", solutions: "none" } as const;
    const { bytes } = await renderPdf(Array(count).fill(puzzle), FONT, options);
    const [left, right] = (await rasterisePdf(bytes, 100, "-f 10 -l 11")).map((page) =>
      marginsOf(page)!
    );
    assert.ok(left.right >= least && right.left >= least, `${count} puzzles`);
    assert.ok(Math.abs(left.right - right.left) < 0.02 && left.left < left.right);
  }
});
