import assert from "node:assert/strict";
import { buildPlan, parsePuzzles } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { choosePuzzles } from "../../src/plan/choose.ts";
import { readPlan } from "../../src/plan/plan.ts";
import { section, textOf } from "./plans.ts";

const fonts = await bookFonts();

/** Each sheet's puzzles, without the time that it takes to print them. */
async function draw(sections, keys, classList = "") {
  const workspace = new Workspace();
  const warnings = [];
  const host = {
    fonts: () => fonts,
    readBytes: () => new TextEncoder().encode(classList),
    warn: (warning) => warnings.push(warning),
    async *run(task, items, settings) {
      yield items.map((item) => task.run(item, settings, workspace));
    },
  };
  const plan = await readPlan(`seed = 1\n${sections}[worksheets]\n${keys}`, host);
  const drawnFor = await choosePuzzles(plan, host);
  const sheets = plan.copies.map((_, copy) =>
    plan.places().filter((place) => place.copy === copy)
      .map((place) => JSON.parse(drawnFor(place).text))
  );
  return { sheets, warnings };
}

const byName = (...names) => `byName = true\nnames = ${JSON.stringify(names)}`;
const gradesOf = (sheet) => sheet.map(({ analysis }) => analysis.difficulty);

Deno.test("by name, no pupil's puzzles depend on who else is in the class", async () => {
  // On the smaller board, pupils draw the same puzzles.
  for (const size of [3, 6]) {
    const sections = section({ count: 4, size });
    const names = [..."ABCDEFGH"].map((letter) => `Pupil ${letter}`);
    const { sheets } = await draw(sections, byName(...names));
    const later = await draw(sections, byName("New", ...names.slice(1, -1).reverse(), "h, púpil"));
    assert.deepEqual(later.sheets.slice(1), [...sheets.slice(1, -1).reverse(), sheets.at(-1)]);
    for (const sheet of later.sheets) assert.deepEqual(gradesOf(sheet), gradesOf(sheets[0]));
    assert.doesNotMatch(JSON.stringify(sheets), /pupil/i);
  }
});

Deno.test("by name, namesakes and spare sheets all differ", async () => {
  const sections = section({ count: 2, size: 4 });
  const { sheets, warnings } = await draw(sections, byName("A", "a", "", ""));
  assert.equal(new Set(sheets.flat().map(({ tiles }) => `${tiles}`)).size, 8);
  assert.match(warnings.join(), /2 pupils are named "A" or "a"/);
  assert.deepEqual(sheets.slice(2), (await draw(sections, "copies = 2")).sheets);
});

const LEVELS = section({ count: 1, size: 4 }) + section({ level: "support", count: 2, size: 5 }) +
  section({ level: "Stretch", count: 1, size: 6 });
const LISTED = 'names = "class.csv"';

Deno.test("a section with a level goes only on the sheets of that level", async () => {
  const list = "Name;Level\nA;stretch\nB;\nC; Support\nD;support";
  for (const keys of [LISTED, `${LISTED}\nbyName = true`]) {
    const { sheets } = await draw(LEVELS, keys, list);
    const sizes = sheets.map((sheet) => sheet.map(({ width }) => width));
    assert.deepEqual(sizes, [[4, 6], [4], [4, 5, 5], [4, 5, 5]]);
    assert.deepEqual(gradesOf(sheets[3]), gradesOf(sheets[2]));
  }
});

Deno.test("levels that do not meet are refused, or else mentioned", async () => {
  for (
    const [sections, list, message] of [
      [LEVELS, "Name,Level\nA,strech", /"A" has the level "strech".*did you mean "stretch"/],
      [LEVELS, "Name\nA", /section 2, level: no sheet has a level/],
      [section({ level: 1, count: 1 }), "Name,Level\nA,1\nB,", /"B" has no level/],
    ]
  ) await assert.rejects(draw(sections, LISTED, list), message);
  const warningsOf = async (sections) =>
    (await draw(sections, LISTED, "Name,Level\nA,support")).warnings.join();
  assert.match(await warningsOf(LEVELS), /section 3, level: no pupil has this level/);
  assert.match(await warningsOf(section({ count: 1, size: 4 })), /its levels are not used/);
});

Deno.test("each pupil's page has their puzzles, no key, and a safe name for its export", async () => {
  const built = await buildPlan(
    `seed = 1\n${section({ count: 2, kind: "ricochet", size: 5 })}
    [worksheets]\nplay = true\nnames = ["../<b>Ö", ""]`,
    { fonts },
  );
  const puzzles = parsePuzzles(textOf(built, "puzzles.jsonl"));
  ["01-__b_Ö", "02"].forEach((stem, at) => {
    const html = textOf(built, `pages/${stem}.html`);
    const data = JSON.parse(html.match(/id="gridpress-data">(.*?)<\/script>/)[1]);
    assert.equal(data.exportName, `${stem}.json`);
    assert.deepEqual(
      data.puzzles.map(({ id }) => id),
      puzzles.slice(2 * at, 2 * at + 2).map(({ id }) => id),
    );
    assert.doesNotMatch(JSON.stringify(data), /direction|recipe|difficulty/);
    assert.ok(!html.includes("<b>Ö"));
  });
});

Deno.test("by name, a puzzle that two sheets share gets a warning", async () => {
  const plan = `seed = 1\n${section({ count: 1, size: 2 })}[worksheets]\n${byName("A", "B")}`;
  assert.match((await buildPlan(plan, { fonts })).warnings.join(), /sheets 1 and 2 have a puzzle/);
});
