import * as fc from "fast-check";
import assert from "node:assert/strict";
import { pour, space } from "../../src/toolkit/graphics/blocks.ts";
import { flowing, paragraph } from "../../src/toolkit/graphics/paragraph.ts";
import { itemsOf } from "./geometry.ts";

/** Every character is as wide as the type is large. */
const measure = (text, { size }) => text.length * size;

function linesOf(content, setting) {
  const { lines } = paragraph(content, { size: 1, fill: "#000000", ...setting }, measure);
  return lines.map((line) => line.draw().map(({ text }) => text).join(""));
}

Deno.test("lines keep every letter in order, and none is wider than its column", () => {
  const content = fc.string({ unit: fc.constantFrom(..."aB9- \n\u00ad"), maxLength: 80 });
  const letters = (text) => text.replace(/[^aB9]/g, "");
  fc.assert(
    fc.property(
      content,
      fc.integer({ min: 2, max: 20 }),
      fc.boolean(),
      (text, width, isBalanced) => {
        const spans = [{ text: text.slice(0, 9) }, { text: text.slice(9), bold: true }];
        const lines = linesOf(spans, { width, isBalanced });
        assert.equal(letters(lines.join("")), letters(text));
        for (const line of lines) assert.ok(line.length <= width, line);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a long word shrinks, then breaks where it is marked, or else between syllables", () => {
  assert.deepEqual(linesOf("Rätselbuch", { width: 8, leastSize: 0.7 }), ["Rätselbuch"]);
  assert.deepEqual(linesOf("Haus\u00adaufgabe", { width: 9 }), ["Haus-", "aufgabe"]);
  assert.deepEqual(linesOf("Rätsel\u00adbuch", { width: 10 }), ["Rätselbuch"]);
  assert.deepEqual(linesOf("Rätselbuch", { width: 8 }), ["Rätsel-", "buch"]);
  assert.deepEqual(linesOf("Dampfschifffahrt", { width: 9 }), ["Dampf-", "schiff-", "fahrt"]);
  assert.deepEqual(linesOf("rompecabezas", { width: 7 }), ["rompe-", "cabezas"]);
  assert.deepEqual(linesOf("pqpgbe69x2", { width: 8 }), ["pqpgbe69", "x2"]);
});

Deno.test("a balanced title leaves no word stranded, and too long a text is cut", () => {
  assert.deepEqual(linesOf("one two six ten", { width: 12 }), ["one two six", "ten"]);
  assert.deepEqual(linesOf("one two six ten", { width: 12, isBalanced: true }), [
    "one two",
    "six ten",
  ]);
  assert.deepEqual(linesOf("one two six ten", { width: 9, mostLines: 1 }), ["one two…"]);
});

Deno.test("a paragraph that runs over a page leaves no single line on either side", () => {
  const setting = { width: 1, size: 1, leading: 1, fill: "#000000" };
  for (let before = 1; before <= 6; before++) {
    const blocks = [space(before), ...flowing(paragraph("a b c d", setting, measure), 0)];
    const counts = pour(blocks, 6).map((page) => itemsOf(page.draw()).length);
    assert.ok(!counts.includes(1), `${counts}`);
    assert.equal(counts.reduce((a, b) => a + b), 4);
  }
});
