import assert from "node:assert/strict";
import { generate } from "../../mod.ts";
import { nameKey } from "../../src/core/names.ts";
import { jsonLines, workspace } from "./harness.ts";

const NAMES = ["Élève A", "Pupil B", "Pupil C", "Pupil C", "=Pupil D"];

const SHEETS = NAMES.map((name, at) =>
  [0, 1].map((offset) => ({
    ...generate({ kind: "ricochet", size: 6, moves: 3, seed: 1, index: 2 * at + offset }),
    meta: { sheet: at + 1, name },
  }))
);

const movesOf = (sheet, printed) =>
  SHEETS[sheet - 1][printed - 1].solution.moves.map(({ direction }) => direction).join(" ");

const withIds = (sheet) => SHEETS[sheet - 1].map(({ id, solution }) => ({ id, ...solution }));
const inOrder = (sheet) => SHEETS[sheet - 1].map(({ solution }) => solution);

async function mark(files, flags = "--by-sheet --reporter csv") {
  using here = workspace({ "p.jsonl": jsonLines(SHEETS.flat()), ...files });
  const { code, out, err } = await here.run(`check p.jsonl --answers in ${flags}`);
  return { code, err, lines: out.trim().split(/\r?\n/) };
}

Deno.test("a name is the same however it is typed, and no other", () => {
  assert.equal(nameKey("A,  ÉLÈVE"), "a eleve");
  assert.equal(nameKey("d’Élève_Großø"), "deleve grosso");
  assert.notEqual(nameKey("生徒 一"), nameKey("生徒 二"));
});

Deno.test("files are marked on the sheet of their ids, or of their name", async () => {
  const { code, lines } = await mark({
    "in/a, ELEVE.json": inOrder(1),
    "in/Pupil C.json": withIds(4),
    "in/03-pupil-c.csv": `Puzzle,Moves\n2,${movesOf(3, 2)}\n1,${movesOf(3, 1)}`,
    "in/pupil d/answers.json": [{ id: 2, moves: movesOf(5, 2) }],
  });
  assert.deepEqual([code, lines], [1, [
    "sheet,name,passed,total,score,1,2",
    "1,Élève A,2,2,2,1,1",
    "2,Pupil B,0,2,0,,",
    "3,Pupil C,2,2,2,1,1",
    "4,Pupil C,2,2,2,1,1",
    `5,"'=Pupil D",1,2,1,0,1`,
  ]]);
});

Deno.test("one spreadsheet holds a class, and a doubtful name is reported", async () => {
  const { code, lines, err } = await mark({
    in: [
      "Name;Sheet;Puzzle;Moves",
      `B, Pupil;;2;${movesOf(2, 2)}`,
      `eleve a;;1;${movesOf(1, 1)}`,
      `pupil b;;1;${movesOf(2, 1)}`,
      `Pupil C;;1;${movesOf(3, 1)}`,
      `Pupil C;4;1;${movesOf(4, 1)}`,
      `Pupil;;1;${movesOf(5, 1)}`,
      `Pupil;;2;${movesOf(5, 2)}`,
      `Pupil B;5;1;${movesOf(5, 1)}`,
    ].join("\n"),
  });
  assert.equal(code, 2);
  assert.deepEqual(lines.slice(1).map((line) => line.split(",")[2]), ["1", "2", "0", "1", "0"]);
  const [two, nobody, other, count] = err.split("\n");
  assert.match(two, /in:5: .*"Pupil C" could be sheet 3 \(Pupil C\) or sheet 4/);
  assert.match(nobody, /in:7: .*no sheet has the name "Pupil"/);
  assert.match(other, /in:9: .*"Pupil B" is not the name on sheet 5/);
  assert.match(count, /4 passed, 2 failed, 3 unreadable/);
});

Deno.test("rows are not matched by order where a column could number them otherwise", async () => {
  const table = (heading, sheet, ...printed) =>
    [`Sheet no.,${heading},Moves`, ...printed.map((n) => `${sheet},${n},${movesOf(sheet, n)}`)]
      .join("\n");
  const { lines, err } = await mark({
    "in/a.csv": table("Question", 1, 2, 1),
    "in/b.csv": table("Question", 2, 1, 2),
    "in/c.csv": table("Puzzle number", 3, 2, 1),
  });
  assert.deepEqual(lines.slice(1, 4).map((line) => line.split(",")[2]), ["0", "2", "2"]);
  assert.match(err, /a.csv: "question" could number the puzzles.*\n.*4 passed, 0 failed/);
});

Deno.test("a file for no sheet, or a second for one, is not marked", async () => {
  const { code, lines, err } = await mark({
    "in/1.json": inOrder(1),
    "in/Pupil B.json": withIds(1),
    "in/homework.json": inOrder(2),
    "in/sheet 5.json": inOrder(5),
  }, "--by-sheet --quiet");
  assert.equal(code, 2);
  assert.match(err, /in\/Pupil B.json is marked as sheet 1/);
  assert.match(err, /in\/1.json and in\/Pupil B.json are for one sheet/);
  assert.match(err, /in\/homework.json: .*no sheet has the name "homework"/);
  assert.deepEqual([lines[0], lines[1], lines[4]], [
    "MARK sheet 1 (Élève A): 0 of 2 passed, score 0",
    "MARK sheet 2 (Pupil B): not handed in",
    "MARK sheet 5 (=Pupil D): 2 of 2 passed, score 2",
  ]);
});

Deno.test("the flag is suggested for worksheets, and refused for other puzzles", async () => {
  assert.match((await mark({ in: withIds(2) }, "")).err, /add --by-sheet/);
  assert.equal((await mark({ in: withIds(2) })).code, 0);
  const { code, err } = await mark({ in: withIds(2), "p.jsonl": generate({ size: 3, seed: 1 }) });
  assert.equal(code, 2);
  assert.match(err, /Cannot use --by-sheet: p.jsonl:1: .*no meta.sheet/);
});
