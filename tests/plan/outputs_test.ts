import assert from "node:assert/strict";
import { buildPlan, check, convert, generate, parseAnswers, parsePuzzles } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { readClassList } from "../../src/plan/outputs/class_list.ts";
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
    const text = textOf(built, `${name}.jsonl`), answers = parseAnswers(text);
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
  const options = { fonts: bookFonts() }, sections = SEED + section({ count: 3, size: 5 });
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

Deno.test("a class list gives the same names however a spreadsheet saved it", () => {
  for (
    const text of [
      "Ada Lovelace\nKurt Gödel",
      'Ada Lovelace,,\r\n\r\n"Kurt Gödel",,\r\n',
      "Name\nAda Lovelace\nKurt Gödel\n",
      "No.,Student Name,Class\r1,Ada Lovelace,4b\r2,Kurt Gödel,4b\r",
      'Last name,First name,Notes\nLovelace,Ada,"left-handed,\nfront row"\n,,\nGödel, Kurt,\n',
      "sep=;\nKlasse 4b;;\n;;\nNr.;Name;Vorname\n1;Lovelace;Ada\n2;Gödel;Kurt\n",
      "Pupils\n\nFirst\tSurname\nAda\tLovelace\nFirst\tSurname\nKurt\tGödel\n",
      "Apellidos;Nombre;Nota\nLovelace;Ada;9,5\nGödel;Kurt;9,5\n",
      "Name,Role\nAda Lovelace,Student\nKurt Gödel,Student",
      "Student,ID\nAda Lovelace,1\nKurt Gödel,2\n",
      "Student,ID\n  Points Possible,\nAda Lovelace,1\nKurt Gödel,2\n",
      "No.,Student full name\n1,Ada Lovelace\n2,Kurt Gödel\n,\nTotal,2",
      "Class 7B\n\nAda Lovelace\nKurt Gödel\nTotal: 2",
      "Name:,Maths\nClass:,7B\n\nPreferred name,Legal surname\nAda,Lovelace\nKurt,Gödel",
      "Rufname;Familienname\nAda;Lovelace\nKurt;Gödel",
      ...["Name of student", "Name des Schülers", "Nombre del alumno", "Alumno/a", "Name (in full)"]
        .map((heading) => `${heading}\nAda Lovelace\nKurt Gödel`),
    ]
  ) assert.deepEqual(readClassList(text, "class.csv"), ["Ada Lovelace", "Kurt Gödel"], text);
  for (
    const text of [
      "Name\nLovelace, Ada",
      'Name\n"Lovelace, Ada"',
      "Lovelace, Ada",
      "Name (last, first)\nLovelace, Ada",
      "Nr.;Name, Vorname\n1;Lovelace, Ada",
      '"Last, First",Id\n"Lovelace, Ada",1',
    ]
  ) {
    assert.deepEqual(readClassList(text, "class.csv"), ["Lovelace, Ada"], text);
  }
});

Deno.test("a class list that could be misread is refused, with its row", () => {
  for (
    const [text, message] of [
      ["1,Ada Lovelace\n2,Kurt Gödel", /row 1: there are several columns/],
      ["Name,Class\nAda Lovelace,4b\n,4b", /row 3: it has no name/],
      ["Name,Class\nLovelace, Ada,4b", /row 2: it has more cells/],
      ['Name,Class\n"Ada Lovelace,4b\nKurt Gödel,4b', /row 2: .* is a quote left open/],
      ["Ada Lovelace,Pupil\nKurt Gödel,Pupil", /row 2: there are several columns/],
      ["Name\n", /holds no names/],
      ["Ada, Kurt, Emmy", /each name on a line/],
    ]
  ) assert.throws(() => readClassList(text, "class.csv"), message);
});

Deno.test("a guest that repeats another, or an excluded puzzle, is kept with a warning", async () => {
  const files = { "a.net": "2x2:1c16" }, guests = '[[section]]\nfiles = ["a.net"]\n';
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
