import assert from "node:assert/strict";
import { classSetPages, settleWorksheets } from "../../src/print/worksheets.ts";
import { generateSet } from "../../src/puzzles/generate.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { boardsOf, itemsOf, overlaps } from "./geometry.ts";
import { AWKWARD_TEXT, wires } from "./samples.ts";

const SMALL = wires(6, 12);
const LARGE = wires(16, 3);
const ROBOTS = [...generateSet({ kind: "ricochet", size: 7, count: 2, seed: "class" })];

function classSet(names, puzzles, options = {}, language = "en") {
  const sheets = names.map((name, i) => ({
    name,
    puzzles: (typeof puzzles === "function" ? puzzles(i) : puzzles).map((puzzle) => ({ puzzle })),
  }));
  return classSetPages(sheets, settleWorksheets(options, createSpeaker(language)), widestInSvg);
}

const wordsOn = (page) => itemsOf(page.draw()).flatMap(({ text }) => text ?? []).join(" ");

Deno.test("a sheet has its name as typed or a line for one, the date, its number and the rules", () => {
  const { sheets } = classSet([AWKWARD_TEXT, undefined], [...SMALL.slice(0, 2), ...ROBOTS]);
  assert.deepEqual(sheets.map(({ length }) => length), [1, 1]);
  const [named, blank] = sheets.map(([page]) => wordsOn(page));
  assert.ok(named.includes(`Name ${AWKWARD_TEXT} Date`), named);
  assert.match(blank, /Name Date .*no loop.*A robot slides.*Sheet 2$/);
});

Deno.test("once a sheet has several pages, every sheet starts on a new leaf", () => {
  const { sheets } = classSet(["A", "B", "C"], (i) => LARGE.slice(0, i + 1));
  assert.deepEqual(sheets.map(({ length }) => length), [2, 2, 4]);
  assert.deepEqual(sheets[2].map((page) => boardsOf(page.draw()).length), [1, 1, 1, 0]);
  for (const page of sheets[2]) assert.match(wordsOn(page), /Name C Date.*Sheet 3/);
});

Deno.test("the key has each sheet's own answers under its name, several sheets to a page", () => {
  const own = (i) => SMALL.slice(4 * (i % 3), 4 * (i % 3) + 4);
  const { key } = classSet([..."ABCDEFGHIJKL"], own);
  assert.ok(key.length <= 3, `${key.length} pages`);
  const groups = key.flatMap((
    page,
  ) => [...wordsOn(page).matchAll(/(\w)\s+Sheet (\d+)((?: \d Radius \d+)+)/g)]);
  assert.deepEqual(
    groups.map((group) => group.slice(1)),
    [..."ABCDEFGHIJKL"].map((name, i) => [
      name,
      `${i + 1}`,
      own(i).map(({ radius }, at) => ` ${at + 1} Radius ${radius}`).join(""),
    ]),
  );
});

Deno.test("nothing overlaps or is lost, whatever the paper, language, names and puzzles", () => {
  const names = ["Wolfeschlegelsteinhausenbergerdorff ".repeat(4).trim(), "", "Ana"];
  const sets = [SMALL.slice(0, 1), SMALL.slice(0, 2), SMALL, [SMALL[0], LARGE[0], ...ROBOTS]];
  for (const [paper, language] of [["a4", "de"], ["a5", "es"], ["297x210mm", "en"]]) {
    for (const puzzles of sets) {
      const { sheets, key } = classSet(names, puzzles, { paper, subtitle: "Week 1" }, language);
      for (const pages of [sheets.flat(), key]) {
        const drawn = pages.map((page) => page.draw());
        assert.equal(drawn.flatMap(boardsOf).length, 3 * puzzles.length);
        assert.ok(
          pages.map(wordsOn).join().replace(/[-\s]/g, "").includes(names[0].replaceAll(" ", "")),
        );
        for (const items of drawn.map(itemsOf)) {
          items.forEach((item, i) => {
            const { width, height } = pages[0];
            const where = `${paper}, ${puzzles.length} puzzles`;
            assert.ok(
              item.left > 18 && item.right < width - 18 && item.bottom < height - 18,
              where,
            );
            assert.deepEqual(items.slice(0, i).filter((other) => overlaps(item, other)), [], where);
          });
        }
      }
    }
  }
});

Deno.test("a sheet opens with an example of each of its kinds, in any size of type", () => {
  for (const [paper, largePrint] of [["a4", false], ["a4", true], ["a5", false]]) {
    const options = { paper, largePrint, example: true };
    const { sheets, key } = classSet(["A", "B"], (i) => [SMALL[0], ...ROBOTS.slice(0, i)], options);
    const examples = sheets.map((pages) => pages.map(wordsOn).join().match(/\w+(?=\W+A worked)/g));
    assert.deepEqual(examples, [["LightEmAll"], ["LightEmAll", "Ricochet"]]);
    for (const page of [...sheets[1], ...key]) {
      const words = itemsOf(page.draw()).filter(({ text }) => text);
      for (const word of words) assert.ok(word.right < page.width && word.bottom < page.height);
      if (largePrint) assert.deepEqual(words.filter(({ top, bottom }) => bottom - top < 12), []);
    }
  }
});

Deno.test("a sheet can leave off its grades", () => {
  const wordsWith = (hidesGrades) => wordsOn(classSet(["A"], ROBOTS, { hidesGrades }).sheets[0][0]);
  const grade = /Easy|Medium|Hard|Expert|Ungraded/;
  assert.match(wordsWith(false), grade);
  assert.doesNotMatch(wordsWith(true), grade);
});
