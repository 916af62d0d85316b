import assert from "node:assert/strict";
import { buildPlan, check, convert, generate, parseAnswers, parsePuzzles } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { dejaVu } from "../print/samples.ts";
import { idsOf, naiveForm, puzzlesOf, section, textOf } from "./plans.ts";

const SEED = 'seed = "one"\n';

Deno.test("a dataset shares out every section and run in proportion, and no board twice", async () => {
  const built = await buildPlan(
    `${SEED}${section({ count: 200, size: [4, 5] })}${section({ count: 30, size: 6 })}
    [dataset]
    splits = { train = 0.7, dev = 0.2, test = 0.1 }`,
  );
  const puzzles = new Map(parsePuzzles(textOf(built, "puzzles.jsonl")).map((one) => [one.id, one]));
  const forms = new Set();
  for (const [name, tenths] of [["train", 7], ["dev", 2], ["test", 1]]) {
    const text = textOf(built, `${name}.jsonl`);
    const answers = parseAnswers(text);
    const own = answers.map(({ id }) => puzzles.get(id));
    assert.equal(text, convert(own, "prompt").text);
    assert.deepEqual(
      [4, 5, 6].map((size) => own.filter(({ width }) => width === size).length),
      [10 * tenths, 10 * tenths, 3 * tenths],
    );
    assert.equal(check(own[0], { answer: answers[0] }).outcome, "pass");
    for (const puzzle of own) forms.add(naiveForm(puzzle));
  }
  assert.equal(forms.size, 230);
});

Deno.test("a board that a plan's own files repeat stays in one split", async () => {
  const board = convert(generate({ size: 4, seed: 1 }), "jsonl").text;
  const built = await buildPlan(
    `${SEED}${section({ files: ["twice.jsonl"] })}[dataset]\nsplits = { a = 0.5, b = 0.5 }`,
    { files: { "twice.jsonl": board + board } },
  );
  assert.deepEqual(["a", "b"].map((name) => textOf(built, `${name}.jsonl`) === "").sort(), [
    false,
    true,
  ]);
});

Deno.test("each sheet has different puzzles of the same grades, and a new pupil changes none", async () => {
  const options = { fonts: bookFonts() };
  const sections = SEED + section({ count: 3, size: 5 });
  const puzzles = await puzzlesOf(`${sections}[worksheets]\ncopies = 8`, options);
  assert.equal(new Set(puzzles.map(naiveForm)).size, 24);
  const grades = (sheet) =>
    puzzles.filter(({ meta }) => meta.sheet === sheet).map(({ analysis }) => analysis.difficulty);
  assert.equal(grades(1).length, 3);
  for (let sheet = 2; sheet <= 8; sheet++) assert.deepEqual(grades(sheet), grades(1));

  const named = await puzzlesOf(`${sections}[worksheets]\nnames = ["Ada Lovelace", ""]`, options);
  assert.deepEqual(named.map(({ id }) => id), puzzles.slice(0, 6).map(({ id }) => id));
  assert.deepEqual([named[0].meta, named[3].meta], [{ sheet: 1, name: "Ada Lovelace" }, {
    sheet: 2,
  }]);
  assert.deepEqual(await idsOf(sections), named.slice(0, 3).map(({ id }) => id));
});

Deno.test("a guest that repeats another, or an excluded puzzle, is kept with a warning", async () => {
  const files = { "a.net": "2x2:1c16" };
  const guests = '[[section]]\nfiles = ["a.net"]\n';
  const warningsOf = async (plan) => (await buildPlan(SEED + plan, { files })).warnings.join();
  assert.equal(await warningsOf(guests), "");
  assert.match(await warningsOf(guests.repeat(3)), /of a.net and 1 more: kept, though the same/);
  assert.match(await warningsOf(`exclude = ["a.net"]\n${guests}`), /of a.net: kept/);
});

Deno.test("worksheets take perPage, and an own font with its bold", async () => {
  const { summary, files } = await buildPlan(
    `${SEED}${section({ count: 2, size: 4 })}
    [worksheets]
    copies = 1
    perPage = 1
    font = "plain.ttf"
    boldFont = "bold.ttf"`,
    { files: { "plain.ttf": dejaVu("DejaVuSerif"), "bold.ttf": dejaVu("DejaVuSerif-Bold") } },
  );
  assert.match(summary, /both sides/);
  assert.match(new TextDecoder().decode(files.get("worksheets.pdf")), /DejaVuSerif-Bold/);
});

Deno.test("guests that share an id are kept with a warning", async () => {
  const boards = [1, 2].map((seed) => ({ ...generate({ size: 4, seed }), id: "one" }));
  const files = { "a.json": convert(boards, "json").text };
  const { warnings } = await buildPlan(SEED + section({ files: ["a.json"] }), { files });
  assert.match(warnings.join(), /^puzzle 2 \("one"\) of a.json: kept, though .* the same id/);
});

Deno.test("a guest on a sheet keeps its meta to the letter", async () => {
  const board = convert(generate({ size: 4, seed: 1 }), "jsonl").text.trim().slice(0, -1);
  const options = { fonts: await bookFonts() };
  const plan = `${SEED}${section({ files: ["a.json"] })}[worksheets]\nnames = ["A"]`;
  for (
    const [own, expected] of [
      ['{"n":12345678901234567890,"2":1.0}', '{"n":12345678901234567890,"2":1.0,"sheet":1,'],
      ["12345678901234567890", '{"given":12345678901234567890,"sheet":1,'],
      ['{"sheet":{"a":[1,2]},"b":{}}', '{"sheet":1,"b":{},'],
    ]
  ) {
    const files = { "a.json": `${board},"meta":${own}}` };
    const line = textOf(await buildPlan(plan, { ...options, files }), "puzzles.jsonl");
    assert.equal(line.split('"meta":')[1], `${expected}"name":"A"}}\n`);
  }
});
