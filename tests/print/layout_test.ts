import * as fc from "fast-check";
import assert from "node:assert/strict";
import { InputError } from "../../src/core/errors.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { sheetPages } from "../../src/print/sheets.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { assertTidy, boardsOf, gradedBook, jobFor } from "./geometry.ts";
import { AWKWARD_TEXT, ODD_PUZZLES, textsOf, wires } from "./samples.ts";

const MM = 72 / 25.4;

const PAPERS = ["a4", "letter", "a5", "6x9", "a3", "297x210mm", "105x148mm", "50x14cm"];

Deno.test("nothing overlaps or nears an edge, whatever is mixed on whatever paper", () => {
  let laidOut = 0;
  const options = fc.record({
    paper: fc.constantFrom(...PAPERS),
    perPage: fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined }),
    style: fc.constantFrom("pencil", "tiles"),
    title: fc.constantFrom("Week 3", AWKWARD_TEXT.repeat(4), "W".repeat(500)),
  });
  const puzzles = fc.array(fc.constantFrom(...ODD_PUZZLES), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(puzzles, options, fc.boolean(), (puzzles, options, isBook) => {
      const job = jobFor(puzzles, { ...options, solutions: "append" });
      try {
        (isBook ? gradedBook : sheetPages)(job).forEach(assertTidy);
        laidOut++;
      } catch (error) {
        if (!(error instanceof InputError && options.perPage! > 1)) throw error;
      }
    }),
    { seed: 5, numRuns: 60 },
  );
  assert.ok(laidOut > 50, `only ${laidOut} were laid out`);
});

Deno.test("--per-page picks the grid that suits the boards' shapes", () => {
  const columnsFor = (width: number, height: number, perPage: number, paper = "a4") => {
    const puzzles = Array(perPage).fill(generate({ width, height, seed: 1 }));
    const boards = boardsOf(sheetPages(jobFor(puzzles, { perPage, paper }))[0].draw());
    assert.equal(boards.length, perPage);
    return new Set(boards.map(({ left }) => Math.round(left))).size;
  };
  assert.equal(columnsFor(9, 9, 4), 2);
  assert.equal(columnsFor(9, 9, 5), 2);
  assert.equal(columnsFor(9, 9, 6), 2);
  assert.equal(columnsFor(9, 9, 6, "297x210mm"), 3);
  assert.equal(columnsFor(20, 5, 4), 1);
  assert.equal(columnsFor(3, 20, 4), 4);
});

Deno.test("without --per-page, boards share a page only while their cells stay comfortable", () => {
  const counts = [5, 9, 16].map((size) => {
    const pages = sheetPages(jobFor(wires(size, 12))).map((page) => boardsOf(page.draw()));
    for (const { cell } of pages.flat()) assert.ok(cell! >= 7.5 * MM, `${size}: ${cell! / MM} mm`);
    return pages[0].length;
  });
  assert.deepEqual(counts, [12, 4, 1]);
});

Deno.test("a short last page keeps the size of the others", () => {
  for (const perPage of [undefined, 4]) {
    const pages = sheetPages(jobFor(wires(9, 5), { perPage }));
    const [full, short] = pages.map((page) => boardsOf(page.draw()));
    assert.equal(short.length, 1);
    assert.deepEqual([short[0].cell, short[0].left], [full[0].cell, full[0].left]);
  }
});

Deno.test("a small board does not shrink to the cells of a huge one on its page", () => {
  const puzzles = [generate({ size: 60, layout: "fractal", seed: 1 }), ...wires(5, 1)];
  const [huge, small] = boardsOf(sheetPages(jobFor(puzzles, { perPage: 2 }))[0].draw());
  assert.ok(small.cell! > 2 * huge.cell!);
});

Deno.test("answers are smaller than their puzzles, and more to a page", () => {
  for (const [size, perPage] of [[5, 12], [9, 4], [16, 1], [16, 6]]) {
    const pages = sheetPages(jobFor(wires(size, 24), { perPage, solutions: "append" }));
    const [puzzles, answers] = [0, 24 / perPage].map((i) => boardsOf(pages[i].draw()));
    assert.ok(answers.length > puzzles.length && answers[0].cell! < puzzles[0].cell!);
  }
});

Deno.test("small cells get a warning, whose advice is the most that fits", () => {
  const puzzles = wires(16, 6);
  const { warnings } = renderSvg(puzzles, { perPage: 6 });
  assert.equal(warnings.length, 1);
  const advice = /too small for a pencil.*--per-page (\d+) would fit/.exec(warnings[0])!;
  assert.deepEqual(renderSvg(puzzles, { perPage: Number(advice[1]) }).warnings, []);
  assert.equal(renderSvg(puzzles, { perPage: Number(advice[1]) + 1 }).warnings.length, 1);
});

Deno.test("a board too large for the paper gets the name or the size of one that fits", () => {
  for (const [width, height] of [[25, 25], [40, 40], [100, 100], [150, 1], [2, 90]]) {
    const puzzles = [generate({ width, height, layout: "vertical", seed: 1 })];
    const [warning] = renderSvg(puzzles, { paper: "a5" }).warnings;
    const paper = /--paper (\S+) would fit/.exec(warning)![1];
    assert.deepEqual(renderSvg(puzzles, { paper }).warnings, [], warning);
  }
});

Deno.test("more puzzles than a page can caption get only numbers, or else the most that fit", () => {
  const puzzles = wires(3, 2);
  const crowded = renderSvg(puzzles, { paper: "a5", perPage: 64 });
  assert.match(crowded.warnings.join(), /each has only its number/);
  assert.doesNotMatch(crowded.pages[0], /Radius/);
  assert.throws(() => renderSvg(puzzles, { paper: "105x148mm", perPage: 100 }), (error: Error) => {
    const perPage = Number(/^Cannot fit 100 puzzles.* (\d+) at most/.exec(error.message)![1]);
    return renderSvg(puzzles, { paper: "105x148mm", perPage }).pages.length === 1;
  });
});

Deno.test("a long title is printed whole on several lines, and an endless one is cut with a warning", () => {
  const title = "The quick brown fox jumps over the lazy dog. ".repeat(4).trim();
  const long = renderSvg(wires(5, 1), { title });
  assert.ok(textsOf(long.pages[0]).join(" ").includes(title));
  assert.deepEqual(long.warnings, []);
  const endless = renderSvg([{ ...wires(5, 1)[0], id: "x".repeat(1e5) }], {
    title: title.repeat(500),
  });
  assert.match(endless.warnings.join("\n"), /title is too long[^]*id is too long/);
});

Deno.test("a card too small for both rules and boards gets the boards, and a warning", () => {
  const puzzles = [ODD_PUZZLES[0], ODD_PUZZLES.at(-1)];
  for (const [paper, perPage] of [["100x100mm"], ["148x105mm", 2]]) {
    const { pages, warnings } = renderSvg(puzzles, { paper, perPage });
    assert.match(warnings.join(), /The rules leave no room/, paper);
    assert.doesNotMatch(pages.join(), /A robot slides/);
  }
  assert.match(renderSvg(puzzles, { paper: "a5" }).pages.join(), /A robot slides/);
});
