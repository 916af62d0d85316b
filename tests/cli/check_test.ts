import assert from "node:assert/strict";
import { AWKWARD_TEXT, ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";
import { jsonLines, PROJECT, workspace } from "./harness.ts";

const RIGHT = [{ id: "u", ...WIRES.solution }, { id: "r", moves: "U R" }];

async function judge(puzzles, answers) {
  using here = workspace({ "p.jsonl": jsonLines(puzzles), "a.jsonl": jsonLines(answers) });
  const { code, out } = await here.run("check p.jsonl --answers a.jsonl --reporter json");
  const { results } = JSON.parse(out);
  const verdicts = results.map(({ outcome, file, line }) => `${outcome} ${file[0]}${line}`);
  return { code, verdicts, messages: results.map(({ message }) => message).join("\n") };
}

Deno.test("answers are matched by id, or by order when they have none", async () => {
  for (
    const answers of [RIGHT.toReversed(), RIGHT.map((answer) => ({ ...answer, id: undefined })), [
      ROBOTS,
      WIRES,
    ]]
  ) {
    const { code, verdicts } = await judge([WIRES, ROBOTS], answers);
    assert.deepEqual([code, verdicts], [0, ["pass p1", "pass p2"]]);
  }
});

Deno.test("a puzzle with no answer fails despite its key, and so does a stray answer", async () => {
  const { code, verdicts, messages } = await judge([WIRES, ROBOTS], [RIGHT[0], {
    id: "x",
    moves: "U",
  }, { moves: "U" }]);
  assert.deepEqual([code, verdicts], [1, ["pass p1", "fail p2", "fail a2", "fail a3"]]);
  assert.match(messages, /no answer was given\nno puzzle has this id\nno puzzle is left/);
});

Deno.test("an answer is judged on the puzzle's board and radius, not its own copy", async () => {
  const farCorner = {
    ...WIRES,
    radius: 9,
    solution: { ...WIRES.solution, station: { row: 0, col: 0 } },
  };
  const nearTarget = { ...ROBOTS, target: { row: 0, col: 0 }, solution: { moves: "U" } };
  assert.deepEqual((await judge([WIRES, ROBOTS], [farCorner, nearTarget])).verdicts, [
    "fail p1",
    "fail p2",
  ]);
});

Deno.test("a repeated id is an error only where answers are matched by it", async () => {
  assert.deepEqual((await judge([WIRES, WIRES], [RIGHT[0]])).verdicts, ["pass p1", "error p2"]);
  assert.equal((await judge([WIRES], [RIGHT[0], RIGHT[0]])).code, 2);
  using here = workspace({ "p.json": [WIRES, WIRES] });
  assert.equal((await here.run("check p.json")).code, 0);
});

Deno.test("an answer that cannot be read is named, and the others are still judged", async () => {
  const { code, verdicts, messages } = await judge([ROBOTS, WIRES], [
    { id: "r", moves: "hop" },
    RIGHT[0],
  ]);
  assert.deepEqual([code, verdicts], [2, ["error p1", "pass p2"]]);
  assert.match(messages, /its answer at a.jsonl:1: move 1: "hop"/);
});

Deno.test("the search of a folder passes by the answers and the last report", async () => {
  using here = workspace({ "p.json": [WIRES, ROBOTS], "a.json": RIGHT, "report.json": "old" });
  assert.equal((await here.run("check . --answers a.json --reporter json -o report.json")).code, 0);
  assert.equal(JSON.parse(here.read("report.json")).summary.total, 2);
});

Deno.test("folders are searched, and a bad file does not stop the rest", async () => {
  using here = workspace({
    "all/a.json": "{",
    "all/b/deep.txt": ".r#\n...\nR..",
    "all/c.json": UNSOLVABLE,
    "all/notes.md": "not a puzzle",
    "all/.hidden.json": "{",
    "none/notes.md": "",
  });
  const { code, out, err } = await here.run("check all");
  assert.equal(code, 2);
  assert.match(
    out,
    /^ok +all\/b\/deep.txt:1: .*\nFAIL all\/c.json:1: .*\n1 passed, 1 failed, 1 unreadable\n$/,
  );
  assert.match(err, /^gridpress: all\/a.json:1: puzzle 1: broken JSON.*\n$/);
  assert.match((await here.run("check none")).err, /holds no puzzle file/);
});

Deno.test("--distinct fails a board that comes again, however it was dealt", async () => {
  using here = workspace({
    "p.json": [WIRES, ROBOTS, { ...WIRES, id: "again", tiles: ["22", "39"] }],
  });
  const { code, out } = await here.run("check p.json --distinct --quiet");
  assert.equal(code, 1);
  assert.match(
    out,
    /^FAIL p.json:1: puzzle "again": repeats the board of puzzle "u".*\n(GROUP .*\n)+2 passed, 1 failed\n$/,
  );
});

Deno.test("no id or file name can break a report or forge a line of it", async () => {
  const file = "a,b:c%.jsonl";
  using here = workspace({ [file]: jsonLines([WIRES, { ...UNSOLVABLE, id: AWKWARD_TEXT }]) });
  const report = async (name) => (await here.run(`check ${file} --reporter ${name}`)).out;
  const { results, summary } = JSON.parse(await report("json"));
  assert.deepEqual([results[1].id, results[1].line], [AWKWARD_TEXT, 2]);
  const { groups: _, ...counts } = summary;
  assert.deepEqual(counts, { total: 2, passed: 1, failed: 1, unknown: 0, errors: 0 });
  assert.match(
    await report("github"),
    /^::error file=a%2Cb%3Ac%25.jsonl,line=2,title=Check failed::a,b:c%25.jsonl:2: puzzle .*%250A.*\n::notice .*\n1 passed, 1 failed\n$/,
  );
  assert.match(await report("text"), /^(\P{Cc}+\n){5}$/u);
});

const textOf = (name) => Deno.readTextFileSync(`${PROJECT}fixtures/marking/${name}`);

async function reportOn(answers) {
  using here = workspace({ "p.jsonl": textOf("puzzles.jsonl"), answers });
  const { out, err } = await here.run("check p.jsonl --answers answers --quiet");
  return err + out.replace(/^GROUP .*\n/gm, "");
}

Deno.test("rows are matched by order only where no column could be the ids", async () => {
  const table = textOf("puzzle-column.csv");
  const numbered = table.replace("\nr", "\n2").replace("\nu", "\n1");
  const inOrder = 'notes,moves,tiles,station\neasy,,88 36,"1,1"\nhard,U R,,';
  for (const answers of [table, numbered, inOrder]) {
    assert.equal(await reportOn(answers), "2 passed, 0 failed\n");
  }
  const named = jsonLines(RIGHT.toReversed().map(({ id, ...rest }) => ({ task: id, ...rest })));
  for (const answers of [table.replace("Puzzle", "Task"), named]) {
    assert.match(await reportOn(answers), /"task" holds ids.*\n0 passed, 0 failed, 1 unreadable/);
  }
});

Deno.test("a stray first line costs only itself", async () => {
  for (const answers of [textOf("debug-line.jsonl"), `[INFO] up\r\n${JSON.stringify(RIGHT)}`]) {
    assert.match(await reportOn(answers), /answers:1: .*\n2 passed, 0 failed, 1 unreadable/);
  }
});

Deno.test("a README and an earlier report are no submissions", async () => {
  using here = workspace({
    "p.json": [WIRES, ROBOTS],
    "in/a.json": RIGHT,
    "in/b.txt": `ERROR no cache\n${jsonLines(RIGHT)}`,
    "in/README.txt": "Hand in here.",
    "in/Thumbs.db": "\0",
  });
  for (const name of ["text", "json", "csv", "junit"]) {
    await here.run(`check p.json --answers in --reporter ${name} -o in/old-${name}.txt`);
  }
  const { out } = await here.run("check p.json --answers in");
  assert.deepEqual(out.match(/^MARK \S+ \d/gm), ["MARK in/a.json: 2", "MARK in/b.txt: 2"]);
});
