import assert from "node:assert/strict";
import { parseTrim } from "../../src/print/book/paperback_settings.ts";
import { faultAmong, whyNotInterior } from "../../src/print/book/page_check.ts";
import {
  PLAIN_BINDING,
  PRINTERS,
  spineWidth,
  trimName,
  whyNotPageCount,
  whyPremium,
} from "../../src/print/book/printers.ts";
import { figurePanel } from "../../src/toolkit/graphics/figure.ts";
import { line } from "../../src/toolkit/graphics/paths.ts";
import { group, inked, text } from "../../src/toolkit/graphics/shapes.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";

const LIMITS = { ink: "black", leastType: 7, measure: widestInSvg };
const MIDDLE = { x: 200, y: 300 };
const word = (style = {}, x = 200) => text("word", x, 300, { size: 7, fill: "#000000", ...style });
const stroke = (ink = {}) =>
  inked(line(200, 300, 210, 300), { stroke: "#000000", width: 0.75, ...ink });

/** What is wrong with a sound book once some shapes take the place of its fifth page. */
function verdict(shapes, count = 24, limits = {}, printer = PRINTERS.kdp) {
  const pages = Array.from({ length: count }, (_, i) => {
    return { width: 432, height: 648, title: "", draw: () => i === 4 ? shapes : [word()] };
  });
  return whyNotInterior(pages, { ...PLAIN_BINDING, printer }, { ...LIMITS, ...limits });
}

Deno.test("what is just within every rule passes", () => {
  assert.equal(
    verdict([word({}, 27.1), stroke({ fill: "#e5e5e5" }), stroke({ fill: "#ffffff" })]),
    undefined,
  );
  assert.equal(verdict([word({ fill: "#ff0000" })], 24, { ink: "colour" }), undefined);
});

Deno.test("each broken rule is found, with its page", () => {
  const cases = [
    [[word({ size: 6.9 })], /page 5 has type of 6.9 pt/],
    [[group([word({ size: 12 })], MIDDLE, 0.5)], /page 5 has type of 6 pt/],
    [[stroke({ width: 0.7 })], /page 5 has a line of 0.7 pt/],
    [[group([group([stroke({ width: 2 })], MIDDLE, 0.5)], MIDDLE, 0.5)], /a line of 0.5 pt/],
    [[stroke({ fill: "#e8e8e8" })], /lighter than 10%/],
    [[stroke({ stroke: "#000001" })], /the colour #000001/],
    [[word({}, 26)], /the text "word" in its margin/],
    [[group([stroke()], { x: 210, y: 0 })], /a drawing in its margin/],
  ];
  for (const [shapes, message] of cases) assert.match(verdict(shapes), message);
  assert.match(verdict([word({ size: 15 })], 24, { leastType: 16 }), /the least is 16 pt/);
  assert.match(verdict([word({}, 30)], 152), /in its margin/);
  assert.match(verdict([word()], 25), /odd/);
  const blank = { width: 432, height: 648, title: "", draw: () => [] };
  assert.match(
    whyNotInterior(Array(24).fill(blank), PLAIN_BINDING, LIMITS),
    /page 3 makes 3 blank/,
  );
});

Deno.test("page counts are limited by trim and stock", () => {
  const limits = {
    "5x8": [828, 776],
    "8x10": [828, 776],
    "8.25x6": [800, 750],
    "8.25x8.25": [800, 750],
    "8.5x8.5": [590, 550],
    "letter": [590, 550],
    "a4": [780, 730],
  };
  for (const [name, counts] of Object.entries(limits)) {
    ["white", "cream"].forEach((stock, i) => {
      const why = (count) => whyNotPageCount(count, parseTrim(name), { ...PLAIN_BINDING, stock });
      assert.deepEqual([why(24), why(counts[i])], [undefined, undefined]);
      assert.match(why(22), /add puzzles/);
      assert.match(why(counts[i] + 2), new RegExp(`is ${counts[i]}; take puzzles out`));
    });
  }
});

Deno.test("each printer and ink has its own page counts and spine", () => {
  const cases = [
    ["kdp", { ink: "colour" }, "6x9", 72, 600, 0.2252],
    ["kdp", { ink: "premium" }, "6x9", 24, 828, 0.2347],
    ["kdp", { ink: "premium" }, "a4", 24, 590, 0.2347],
    ["lulu", { stock: "cream" }, "a4", 32, 800, 0.2852],
    ["ingram", {}, "6x9", 18, 1200, undefined],
    ["ingram", { stock: "cream" }, "6x9", 18, 1050, undefined],
  ];
  for (const [name, options, trim, least, most, spineOf100] of cases) {
    const binding = { ...PLAIN_BINDING, printer: PRINTERS[name], ...options };
    const takes = (count) => !whyNotPageCount(count, parseTrim(trim), binding);
    assert.deepEqual([least - 2, least, most, most + 2].map(takes), [false, true, true, false]);
    assert.equal(spineWidth(100, binding)?.toFixed(4), spineOf100?.toFixed(4));
  }
});

Deno.test("standard colour gives way to premium only where that takes more", () => {
  const why = (count, trim, printer = PRINTERS.kdp) =>
    whyPremium(count, parseTrim(trim), { ...PLAIN_BINDING, printer, ink: "colour" });
  assert.match(why(70, "6x9"), /the least with standard colour is 72$/);
  assert.match(why(602, "6x9"), /is 600$/);
  assert.match(why(100, "a4"), /no book of 8.27 x 11.69 in/);
  for (const book of [[72, "6x9"], [600, "6x9"], [602, "letter"], [40, "a4", PRINTERS.lulu]]) {
    assert.equal(why(...book), undefined);
  }
});

Deno.test("pages are held to the margins and the last page of their own printer", () => {
  const { lulu, ingram } = PRINTERS;
  assert.equal(verdict([word({}, 37)], 60, {}, lulu), undefined);
  assert.match(verdict([word({}, 35)], 60, {}, lulu), /page 5 .* in its margin/);
  assert.match(verdict([word({}, 37)], 62, {}, lulu), /page 5 .* in its margin/);
  assert.match(verdict([word()], 24, {}, ingram), /last page is not blank/);
});

Deno.test("a trim that KDP does not take is refused with the range", () => {
  for (const name of ["a3", "9x9", "6x12", "5x5.9", "11x8.5in"]) {
    assert.throws(() => parseTrim(name), { name: "InputError", message: /from 4 to 8.5 in wide/ });
  }
  assert.deepEqual(["a5", "5.06 x 7.81", "4x6in"].map((name) => trimName(parseTrim(name))), [
    "5.83 x 8.27 in",
    "5.06 x 7.81 in",
    "4 x 6 in",
  ]);
});

Deno.test("a figure of any size is made fit to print", () => {
  const shapes = () => [stroke({ width: 1, fill: "#fff4d6" }), word({ fill: "#c92a2a" })];
  const everywhere = { x: -1e4, y: -1e4, width: 2e4, height: 2e4 };
  for (const cell of [2, 9, 40]) {
    for (const leastType of [7, 16]) {
      const limits = { ...LIMITS, leastType };
      const panel = figurePanel({ outline: { width: 4, height: 4 }, shapes }, cell, limits);
      assert.equal(faultAmong(panel.draw(), everywhere, limits), undefined);
    }
  }
});
