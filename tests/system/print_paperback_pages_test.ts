import * as fc from "fast-check";
import assert from "node:assert/strict";
import { paperbackPages, printPaperback } from "../../src/print/book/paperback.ts";
import { settlePaperback } from "../../src/print/book/paperback_settings.ts";
import { openFonts } from "../../src/print/render_pdf.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { assertTidy, boardsOf, itemsOf } from "../print/geometry.ts";
import { bookSections, FONT, prose, wires } from "../print/samples.ts";

const SECTIONS = bookSections();
const settle = (options = {}) => settlePaperback({ title: "Week 3", ...options }, createSpeaker());

function pagesOf(options = {}, parts = SECTIONS) {
  const { pages } = paperbackPages(parts, settle(options), widestInSvg);
  return pages.map((page) => {
    const shapes = page.draw();
    const items = itemsOf(shapes);
    return {
      ...page,
      items,
      boards: boardsOf(shapes),
      text: items.map(({ text }) => text ?? "").join(" ").replace(/ +/g, " "),
    };
  });
}

/** The pages from the first section's opener to the last puzzle, without those that open a section. */
function puzzlePages(pages) {
  return pages.filter(({ text, bookmarks }) => /Answers on page/.test(text) && !bookmarks?.length);
}

Deno.test("the parts of a paperback come in a book's order", () => {
  const pages = pagesOf({
    introduction: prose("# Welcome\n\nHello."),
    author: "The Workshop",
    isbn: "ISBN 0-306-40615-2",
  });
  assert.deepEqual(
    pages.flatMap(({ bookmarks = [] }) =>
      bookmarks.filter(({ isNested }) => !isNested).map(({ title }) => title)
    ),
    [
      "Title page",
      "Contents",
      "Welcome",
      "How to play",
      "Technique: Loops and islands",
      "Warm-up",
      "Technique: Working back from the target",
      "Technique: Setting up a stop",
      "Slides",
      SECTIONS[2].title,
      "Technique: Loops, islands and stations",
      "Technique: Too far",
      "Districts",
      "Ricochet",
      "Answers",
    ],
  );
  assert.match(pages[0].text, /Week 3.*\d+ puzzles, from easy to.*The Workshop/);
  assert.match(pages[1].text, /Copyright © The Workshop All rights.* ISBN 0-306-40615-2$/);
  assert.match(
    pagesOf({ author: "A", copyright: "Mine.\nAll mine." })[1].text,
    /^Week 3 Mine\. All mine\.$/,
  );
});

Deno.test("the boards of a page have one size, line up, and reach down it", () => {
  for (const paper of ["5x8", "6x9", "8.5x11"]) {
    const pages = puzzlePages(pagesOf({ paper }));
    assert.ok(pages.length > 10);
    for (const { boards, items, title, height } of pages) {
      const middles = (low, high) =>
        new Set(boards.map((board) => Math.round((board[low] + board[high]) / 6)));
      assert.ok(
        middles("left", "right").size * (middles("top", "bottom").size - 1) < boards.length,
        title,
      );
      const widths = boards.map(({ left, right }) => right - left);
      assert.ok(Math.max(...widths) < 1.03 * Math.min(...widths), title);
      const body = items.filter(({ bottom }) => bottom < height - 55);
      assert.ok(Math.max(...body.map(({ bottom }) => bottom)) > 0.72 * height, title);
    }
  }
});

Deno.test("an opener takes the puzzles that would leave a section's last page short", () => {
  const [{ puzzles }] = bookSections().slice(2);
  const nines = puzzles.slice(0, 7);
  for (const count of [6, 7]) {
    const pages = puzzlePages(pagesOf({}, [{ puzzles: nines.slice(0, count) }]));
    assert.deepEqual(pages.map(({ boards }) => boards.length), [2, 2, 2]);
  }
});

Deno.test("in large print small boards share a page, and large ones do not", () => {
  const boardsOn = (paper, size) => {
    const puzzles = wires(size, 24).map((puzzle) => ({ puzzle }));
    return puzzlePages(pagesOf({ paper, largePrint: true }, [{ puzzles }]))[0].boards;
  };
  for (const [paper, size, count] of [["6x9", 5, 2], ["8.5x11", 5, 4], ["8.5x11", 9, 1]]) {
    const boards = boardsOn(paper, size);
    assert.equal(boards.length, count);
    assert.ok((boards[0].right - boards[0].left) / size > 36, "a cell is under half an inch");
  }
});

Deno.test("a section has its own text, number on a page and label", () => {
  const puzzles = wires(5, 12).map((puzzle) => ({ puzzle, label: "Gentle" }));
  for (const times of [1, 150]) {
    const text =
      prose(`${"Take a **sharp** pencil, and start at the border. ".repeat(times)}Go!`).passages;
    const all = pagesOf({ perPage: 1 }, [{ title: "Own", puzzles, text, perPage: 3 }]);
    const pages = all.slice(all.findIndex(({ bookmarks }) => bookmarks?.[0]?.title === "Own"));
    assert.equal(pages[0].text.includes("Go!"), times === 1);
    assert.equal(pages.map(({ text }) => text).join().split("sharp").length - 1, times);
    assert.equal(puzzlePages(pages)[0].boards.length, 3);
    assert.equal(puzzlePages(pages)[0].text.match(/Gentle/g).length, 3);
    assert.doesNotMatch(all.map(({ text }) => text).join(), /Easy|Medium|from easy/);
    all.forEach(assertTidy);
  }
});

Deno.test("no line of the contents is alone on a page", () => {
  const puzzles = SECTIONS[0].puzzles.slice(0, 1);
  let longest = 0;
  for (let count = 3; count < 16; count++) {
    const parts = Array.from({ length: count }, () => ({ title: "Part", puzzles }));
    const pages = pagesOf({ largePrint: true }, parts).filter(({ text }) => /^Contents/.test(text));
    assert.ok(pages.at(-1).text.match(/Part|Answers/g).length >= 3, `${count} sections`);
    longest = Math.max(longest, pages.length);
  }
  assert.ok(longest > 1);
});

Deno.test("several 16x16 Ricochets' answers share a page", () => {
  const pages = pagesOf({}, SECTIONS.slice(-1));
  const answers = pages.slice(
    pages.findIndex(({ bookmarks }) => bookmarks?.[0]?.title === "Answers"),
  );
  assert.ok(answers.some(({ boards }) => boards.length >= 4));
});

Deno.test("a page that mixes kinds names each", () => {
  const puzzles = [0, 1, 2, 3].flatMap((i) =>
    SECTIONS.slice(0, 2).map(({ puzzles }) => puzzles[i])
  );
  const pages = pagesOf({ paper: "8.5x11" }, [{ title: "Mixed", puzzles }]);
  assert.match(pages.map(({ text }) => text).join(" "), / 3 \w+ LightEmAll · .* 4 \w+ Ricochet · /);
});

Deno.test("too thin a book is refused, and a wrong ISBN gets a warning", async () => {
  const fonts = await openFonts({ regular: FONT });
  const few = SECTIONS.slice(0, 1);
  await assert.rejects(printPaperback(few, settle({ perPage: 4 }), fonts), {
    name: "InputError",
    message: /least .*is 24; add puzzles/,
  });
  for (
    const [isbn, count] of [["978-0-306-40615-7", 0], ["0-8044-2957-X", 0], [
      "978-0-306-40615-8",
      1,
    ], ["soon", 1]]
  ) {
    const { job } = paperbackPages(few, settle({ isbn }), widestInSvg);
    assert.equal(job.warnings.list().filter((warning) => /ISBN/.test(warning)).length, count, isbn);
  }
});

Deno.test("long words overflow nowhere, in any language, trim or size of type", () => {
  const long = "Donaudampfschifffahrtsgesellschaft";
  const german = createSpeaker("de");
  const wordy = {
    ...german,
    say: (message, values) => german.say(message, values).replace(/^\p{L}+/u, long),
  };
  const text = fc.constantFrom("Kurz", `${long} ${long}`, `${long}kapitän `.repeat(9));
  const options = fc.record({
    paper: fc.constantFrom("4x6", "5x8", "6x9", "8.25x6", "4x11.69", "8.5x11"),
    largePrint: fc.boolean(),
    title: text,
    subtitle: text,
    author: text,
    copyright: text,
    introduction: text.map((words) =>
      prose(`# ${words}\n\n## ${words}\n\n1. ${words}\n   > > > > > ${words}`)
    ),
  });
  const speaker = fc.constantFrom(german, createSpeaker("es"), wordy);
  fc.assert(
    fc.property(options, speaker, text, (options, speaker, title) => {
      const parts = SECTIONS.map(({ puzzles }) => ({ title, puzzles: puzzles.slice(0, 2) }));
      paperbackPages(parts, settlePaperback(options, speaker), widestInSvg).pages.forEach(
        assertTidy,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("answers of every size in turn still fill their pages", () => {
  const puzzles = [0, 1, 2, 3].flatMap((i) => SECTIONS.map(({ puzzles }) => puzzles[i]));
  for (const paper of ["6x9", "7x10", "8.5x11"]) {
    const pages = pagesOf({ paper }, [{ puzzles }]).filter(({ text }) =>
      /^Answers Puzzles? \d/.test(text)
    );
    assert.ok(pages.length > 1);
    for (const { boards, height, title } of pages.slice(1, -1)) {
      assert.ok(boards.at(-1).bottom > 0.7 * height, `${paper}, ${title}`);
    }
  }
});

Deno.test("a thin book gets larger boards, or is told how many puzzles it lacks", async () => {
  const fonts = await openFonts({ regular: FONT });
  const print = (count) =>
    printPaperback([{ puzzles: SECTIONS[0].puzzles.slice(0, count) }], settle(), fonts);
  const { message } = await print(5).catch((error) => error);
  const lacking = Number(/one puzzle a page .* (\d+) more will do/.exec(message)[1]);
  assert.equal((await print(5 + lacking)).pageCount, 24);
});

Deno.test("a book with no title gets a warning", () => {
  const warnings = (options) =>
    paperbackPages(SECTIONS.slice(0, 1), settle(options), widestInSvg).job.warnings.list().join();
  assert.match(warnings({ title: undefined }), /no title, so it is called "LightEmAll"/);
  assert.equal(warnings({ stock: "cream" }), "");
});

Deno.test("a trim is read as printers list it, and a list on the back keeps its lines", () => {
  for (const paper of ['5.5" x 8.5"', "5,5 × 8,5", "5.5 x 8.5 in", "13,97 x 21,59 cm"]) {
    const { width, height } = settle({ paper }).sheets.paper;
    assert.deepEqual([width, height].map(Math.round), [396, 612], paper);
  }
  assert.throws(() => settle({ paper: "148x210" }), /a size with a unit/);
  assert.deepEqual(
    settle({ backText: "In this\nbook:\n- one\n  more\n* two\n\n1. a\n2. b" }).backText,
    ["In this book:", "• one more", "• two", "1. a", "2. b"],
  );
});
