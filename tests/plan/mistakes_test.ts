import assert from "node:assert/strict";
import { buildPlan, InputError } from "../../mod.ts";
import { idsOf, textOf } from "./plans.ts";

const SOUND = 'seed = "a"\n[[section]]\ncount = 2\n';

const MISTAKES = [
  ["[[section]]\ncount = 2", /^seed: this key is missing/],
  ['seed = "a"', /at least one \[\[section\]\]/],
  [`titel = "A"\n${SOUND}`, /^line 1, titel: unknown key; did you mean "title"/],
  [`title = My book\n${SOUND}`, /^line 1: "title = My book" is not TOML/],
  [
    `${SOUND}title = "A"\ndificulty = "easy"`,
    /^line 5, section 1 \("A"\), dificulty: .*"difficulty"/,
  ],
  [`${SOUND}[[section]]\ncount = 1\nmust-turn = true`, /^line 6, section 2, .*"mustTurn"/],
  [`${SOUND}replace = [1]`, /^line 4, section 1, replace: this key belongs above the first table/],
  [
    `${SOUND}largePrint = true`,
    /largePrint: this key belongs under \[book\] or under \[worksheets\]$/,
  ],
  [`paper = "a4"\n${SOUND}`, /^line 1, paper: .* under \[book\] or under \[worksheets\]/],
  [`${SOUND}[book]\ncount = 4`, /count: this key belongs in a \[\[section\]\]/],
  [`title = “A”\n${SOUND}`, /straight quotes/],
  [`${SOUND}size =\u00a05`, /a no-break space/],
  [`${SOUND}size = 5x7`, /put text in quotes/],
  [`${SOUND}size: 5`, /write = after a key/],
  [`${SOUND}wrap = True`, /in small letters/],
  [`${SOUND}walls = 0,2`, /a decimal with a point/],
  [`${SOUND}shape = "C:\\Users\\a.txt"`, /write \/ for each backslash/],
  [`${SOUND}count = 3`, /^line 4: .*give each key once/],
  [`${SOUND}size = [[5, 7]]`, /^line 4, section 1, size: .*"5x7"/],
  [`language = "German"\n${SOUND}`, /not en, de or es/],
  [`${SOUND}[book]\nbackText = "back.md"`, /backText: give the text itself/],
  [`${SOUND}[dataset]\nsplits = ["a"]`, /splits: expected shares such as/],
  [`${SOUND}size = [5, 6, 7]`, /size: 3 values cannot be spread over 2 puzzles/],
  [`${SOUND}size = []`, /size: the list is empty/],
  [`${SOUND}size = "5 by 6"`, /^line 4, section 1, size: Expected N or WxH/],
  [`${SOUND}difficulty = "hrad"`, /difficulty: Did you mean "hard"/],
  [`${SOUND}robots = 2`, /^line 2, section 1: .*robots/],
  [`${SOUND}wrap = "yes"`, /^line 2, section 1: .*wrap "yes": give true or false/],
  [`${SOUND}files = ["a.json"]`, /count: a section of files takes no count/],
  ['seed = "a"\n[[section]]\nsize = 5', /^line 2, section 1: give a count/],
  [
    'seed = "a"\n[[section]]\ncount = 2.5',
    /count: expected a whole number, 1 or more, but found 2.5/,
  ],
  [`replace = [3]\n${SOUND}`, /^line 1, replace: there is no number 3/],
  [`replace = [0]\n${SOUND}`, /^line 1, replace: expected/],
  [
    `replace = [3]\n${SOUND}[[section]]\nfiles = ["a.net"]`,
    /number 3 is not drawn: change it in a.net/,
  ],
  [`exclude = ["gone.json"]\n${SOUND}`, /gone.json/],
  [`exclude = ["bad.net"]\n${SOUND}`, /bad.net: line 1/],
  [`order = "round"\n${SOUND}`, /order: .*"rounds"/],
  [`language = "fr"\n${SOUND}`, /^line 1, language: Cannot use the language fr/],
  [`${SOUND}[boook]`, /^line 4, boook: unknown key; did you mean "book"/],
  [`${SOUND}[book]\nlarge_print = true`, /^line 5, \[book\], large_print: .*"largePrint"/],
  [`${SOUND}[book]\npaper = "a3"`, /^line 5, \[book\], paper: /],
  [`${SOUND}[book]\nintroduction = "gone.md"`, /^line 5, \[book\], introduction: .*gone.md/],
  [`${SOUND}[book]\n[dataset]`, /a plan makes one thing/],
  [`${SOUND}[dataset]\nsplits = { a = 0.5, b = 0.4 }`, /add up to 0.9/],
  [`${SOUND}[dataset]\nsplits = { "../a" = 1 }`, /"..\/a" names a file/],
  [`${SOUND}[dataset]\nsplits = { Puzzles = 1 }`, /"Puzzles" names a file that the build writes/],
  [`${SOUND}[worksheets]`, /give a number of copies, or names/],
  [`${SOUND}[worksheets]\ncopies = 2\nnames = ["A"]`, /give only names/],
  [`${SOUND}[worksheets]\nnames = ["list.csv"]`, /leave out the \[ \]: names = "list.csv"/],
  [`${SOUND}[worksheets]\ncopies = 2\nnameColumns = ["A"]`, /nameColumns: these are headings/],
  [`${SOUND}[site]\nstart = 2027-02-29`, /^line 5: .*a day that the calendar has/],
  [`site = { start = 2027-04-31 }\n${SOUND}`, /^line 1: .*a day that the calendar has/],
  [`${SOUND}[site]\nstart = "2027-02-29"`, /^line 5, \[site\], start: expected a date/],
];

Deno.test("each mistake in a plan is named, with its place", async () => {
  const files = { "a.net": "2x2:146c", "bad.net": "2x2:146" };
  for (const [plan, message] of MISTAKES) {
    await assert.rejects(buildPlan(plan, { files }), (error) => {
      assert.ok(error instanceof InputError, `${plan}: ${error.stack}`);
      assert.match(error.message, message);
      return true;
    }, plan);
  }
});

Deno.test("a last day is refused when it is no day, or the plan has no site", async () => {
  await assert.rejects(buildPlan(SOUND, { until: "2027-02-30" }), /give a date/);
  await assert.rejects(buildPlan(SOUND, { until: "2027-02-03" }), /only a plan with \[site\]/);
});

Deno.test("a plan as Windows saves it gives the same puzzles", async () => {
  const saved = `\ufeff${SOUND.replaceAll("\n", "\r\n")}`;
  const ids = await idsOf(SOUND);
  assert.deepEqual(await idsOf(saved), ids);
  assert.deepEqual(await idsOf(new TextEncoder().encode(saved)), ids);
  assert.deepEqual(
    await idsOf(new Uint8Array(Uint16Array.from(saved, (c) => c.charCodeAt(0)).buffer)),
    ids,
  );
});

Deno.test("a key that is not used gets a warning, and the puzzles stay", async () => {
  for (
    const [plan, size, warning] of [
      [`${SOUND}size = "5"\nheight = 9`, "5x5", /^line 5, section 1, height: it is not used/],
      [`${SOUND}size = 5\nheight = 9`, "5x9", /^$/],
      [
        `${SOUND}size = 5\nwidth = 4\nheight = 6`,
        "4x6",
        /^line 4, section 1, size: it is not used/,
      ],
      [`title = "a = 2027-02-30"\n${SOUND}size = 4`, "4x4", /^$/],
      [`language = "de"\n${SOUND}size = 4\n[dataset]\nsplits.a = 1`, "4x4", /language: it is not/],
    ]
  ) {
    const built = await buildPlan(plan);
    const { width, height } = JSON.parse(textOf(built, "puzzles.jsonl").split("\n")[0]);
    assert.equal(`${width}x${height}`, size);
    assert.match(built.warnings.join(), warning);
  }
});
