import assert from "node:assert/strict";
import Papa from "papaparse";
import { blocksOf } from "../manual.ts";
import { ROBOTS, WIRES } from "../samples.ts";
import { DENO_RUN, jsonLines, PROJECT, runProgram, workspace } from "./harness.ts";

const RIGHT = [{ id: "u", ...WIRES.solution }, { id: "r", moves: "U R" }];

const CLASS = {
  "p.json": [WIRES, ROBOTS],
  "in/a.json": RIGHT,
  // One tile points off the board, and the robot takes four moves for two.
  "in/b.json": [{ ...RIGHT[0], tiles: ["28", "36"] }, { id: "r", moves: "U D U R" }],
  "in/c.json": "{ broken",
  "in/d/late.jsonl": jsonLines([{ id: "r", moves: 7 }, RIGHT[0]]),
  "in/e.json": "",
  "in/essay.docx": "PK",
  "in/README.md": "Hand in here.",
};

const tableIn = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;

Deno.test("a folder gives one table, in which a bad submission spoils no other", async () => {
  using here = workspace(CLASS);
  const line = "check p.json --answers in --optimal --reporter csv -o in/marks.csv";
  await here.run(line);
  const { code, err } = await here.run(line);
  const table = tableIn(here.read("in/marks.csv"));
  assert.equal(code, 2);
  assert.match(err, /warning: passed over 1 file .*in\/README.md/);
  assert.deepEqual(table.map((row) => row.slice(0, 6).join(" ")), [
    "answers passed total score u r",
    "in/a.json 2 2 2 1 1",
    "in/b.json 0 2 1.25 0.75 0.5",
    "in/c.json 0 2 0 0 0",
    "in/d/late.jsonl 1 2 1 1 0",
    "in/e.json 0 2 0 0 0",
    "in/essay.docx 0 2 0 0 0",
  ]);
  assert.match(
    table.map((row) => row[6]).join("\n"),
    /^problems\n\n\n.*JSON.*\n.*answer "r".*\nholds no answer/,
  );
});

Deno.test("every reporter says whose answer a result is, and an unreadable one counts once", async () => {
  using here = workspace(CLASS);
  const report = async (name) =>
    (await here.run(`check p.json --answers in --optimal --reporter ${name}`)).out;
  const { results, summary } = JSON.parse(await report("json"));
  assert.deepEqual(
    results.map(({ answers, outcome, score }) => `${answers[3]} ${outcome} ${score}`),
    [
      "a pass 1",
      "a pass 1",
      "b fail 0.75",
      "b fail 0.5",
      "c error 0",
      "d error 0",
      "d pass 1",
      "e error undefined",
      "e error undefined",
    ],
  );
  const { groups: _, ...counts } = summary;
  assert.deepEqual(counts, { total: 9, passed: 3, failed: 2, unknown: 0, errors: 4 });
  const text = await report("text");
  assert.match(text, /^FAIL in\/b.json: p.json:1: puzzle "r": wins in 4/m);
  assert.match(text, /^MARK in\/b.json: 0 of 2 passed, score 1.25$/m);
  assert.match(await report("github"), /^::error .*::in\/b.json: p.json:1: puzzle "r"/m);
  assert.match(
    await report("junit"),
    /<testsuite name="in\/b.json" tests="2" failures="2".*\n.* classname="in\/b_json"/,
  );
});

Deno.test("a broken answer that stands out of order still counts once", async () => {
  using here = workspace({ "p.json": [WIRES, ROBOTS], a: `${jsonLines([RIGHT[1]])}{"id": "u",\n` });
  assert.match(
    (await here.run("check p.json --answers a")).out,
    /1 passed, 0 failed, 1 unreadable/,
  );
});

Deno.test("--answers twice judges both, and neither makes a repeat of the other", async () => {
  using here = workspace(CLASS);
  const { code, out, err } = await here.run(
    "check p.json --answers in/b.json --answers in/a.json --distinct",
  );
  assert.deepEqual([code, err], [1, ""]);
  assert.match(out, /\n3 passed, 1 failed\n$/);
});

Deno.test("names and ids stay text in a spreadsheet", async () => {
  const ids = ["=1+1", "+1", "-1\n=2", "@a", 'x;=1,"é"'];
  using here = workspace({ "p.json": ids.map((id) => ({ ...ROBOTS, id })), "=cmd.json": [] });
  await here.run("check p.json --answers =cmd.json --reporter csv -o marks.csv");
  const bytes = Deno.readFileSync(`${here.dir}/marks.csv`);
  assert.deepEqual([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  const [head, row] = tableIn(new TextDecoder().decode(bytes));
  assert.deepEqual(head.slice(4, 9), ["'=1+1", "'+1", "'-1\\u000a=2", "'@a", ids[4]]);
  assert.deepEqual(row.slice(0, 3), ["'=cmd.json", "0", "5"]);
});

Deno.test("GitHub is given ten errors at most, the last being the total", async () => {
  const losing = { ...ROBOTS, id: "##[error]", solution: { moves: "U" } };
  using here = workspace({ "p.jsonl": jsonLines(new Array(25).fill(losing)) });
  const lines = (await here.run("check p.jsonl --reporter github")).out.split("\n");
  const errors = lines.filter((line) => line.startsWith("::error"));
  assert.equal(errors.length, 10);
  assert.match(errors[9], /0 passed, 25 failed/);
  assert.equal(lines.filter((line) => /p\.jsonl:\d+: puzzle/.test(line)).length, 25);
  assert.ok(lines.every((line) => line.startsWith("::") || !line.includes("##[")));
});

Deno.test("the manual's commands for marking run as written", async () => {
  const page = "docs/guides/course.md";
  const [pipe, table] = blocksOf(page, "sh");
  using here = workspace();
  Deno.symlinkSync(`${PROJECT}examples`, `${here.dir}/examples`);
  const run = (script) =>
    runProgram("bash", [
      "-c",
      `set -o pipefail; ${
        script.replaceAll("deno task -q", '"$0" "$@"').replaceAll("deno run", '"$0" run')
      }`,
      Deno.execPath(),
      ...DENO_RUN,
    ], { cwd: here.dir });
  assert.equal((await run(table)).code, 2);
  const shown = tableIn(blocksOf(page, "csv")[0]);
  const numbers = (rows) => rows.map((row) => row.slice(0, 7));
  assert.deepEqual(numbers(tableIn(here.read("marks.csv"))), numbers(shown));
  assert.deepEqual(await run(pipe), { code: 0, out: "20 passed, 0 failed\n", err: "" });
});

Deno.test("a student's folder with no file of answers gets its row", async () => {
  using here = workspace({
    "p.json": [WIRES, ROBOTS],
    "in/a/out/answers.json": RIGHT,
    "in/a/Solver.java": "",
    "in/b/src/Solver.java": "",
    "in/README.md": "",
  });
  const { code, out } = await here.run("check p.json --answers in/ --reporter csv");
  assert.equal(code, 2);
  assert.deepEqual(tableIn(out).slice(1).map((row) => [row[0], row[1], row[6].slice(0, 20)]), [
    ["in/a/out/answers.json", "2", ""],
    ["in/b", "0", "holds no answer file"],
  ]);
});

Deno.test("answers after one --answers, or a table without its reporter, are named as such", async () => {
  using here = workspace(CLASS);
  const { err } = await here.run("check p.json --answers in/a.json in/b.json -o marks.csv");
  assert.match(err, /in\/b.json.*this is an answer, not a puzzle; put --answers before each/);
  assert.match(err, /marks.csv gets the report as text; add --reporter csv/);
});
