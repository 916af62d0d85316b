// A right answer must not fail, and a wrong one must never pass.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { check, parseAnswers, parsePuzzles } from "../../mod.ts";
import { PROJECT } from "../cli/harness.ts";

const bytesOf = (name) => readFileSync(`${PROJECT}fixtures/marking/${name}`);
const [WIRES, ROBOT] = parsePuzzles(bytesOf("puzzles.jsonl"));

const judge = (puzzle, answer) => check(puzzle, { answer, optimal: true });

function assertAll(outcome, puzzle, replies) {
  for (const answer of replies) {
    const verdict = judge(puzzle, { answer });
    assert.equal(verdict.outcome, outcome, `${answer}\n${verdict.message}`);
  }
}

const RIGHT = "<answer>red up, red right</answer>";

Deno.test("replies in the forms that models use get their marks", () => {
  const outcomes = parseAnswers(bytesOf("replies.jsonl"))
    .map((answer) => judge(answer.id === "u" ? WIRES : ROBOT, answer).outcome);
  assert.equal(outcomes.join(" "), "pass pass fail fail pass pass pass pass pass pass");
});

Deno.test("nothing that is thought counts", () => {
  assertAll("fail", ROBOT, [
    `<think>${RIGHT}</think>`,
    `<think>${RIGHT}`,
    `Well. <think>red up, red right`,
    `${RIGHT}</think>I give up.`,
    `<think>a</think>red right<THINKING>${RIGHT}</THINKING>`,
    `<think>I use <think> tags. ${RIGHT}`,
  ]);
  assertAll("pass", ROBOT, [
    `${RIGHT}<think>Or <answer>red right</answer>?</think>`,
    `<answer>red right</answer></think>red up, red right`,
    `I need no <think> tags. ${RIGHT}`,
    `${RIGHT}\nI left out \`</think>\`.`,
  ]);
});

Deno.test("a mention of the tags is no answer, but a last answer that is wrong is one", () => {
  assertAll("pass", ROBOT, [
    `${RIGHT}\nThe form is <answer>...</answer>.`,
    `${RIGHT}\nI used <answer></answer> tags.`,
    `${RIGHT}\nI used \`<answer>\` and \`</answer>\`.`,
    `${RIGHT}\nIt starts with <answer> and ends with </answer>.`,
    "red up, red right\n\nI forgot the <answer> tags.",
    "It is <answer> red up, red right </answer> for sure.",
  ]);
  assertAll("fail", ROBOT, [
    `${RIGHT} No, it is <answer>unknown</answer>.`,
    `${RIGHT}\nNo:\n<answer>red right`,
    `${RIGHT}\n<answer></answer>`,
  ]);
});

Deno.test("a line that looks like a move is never passed over", () => {
  const doubtful = [
    "green up",
    "purple up",
    "red sideways",
    "red up twice",
    "green: up",
    "up twice",
  ];
  for (const move of doubtful) {
    const lists = [
      [move, "red up", "red right"],
      ["red up", move, "red right"],
      ["red up", "red right", move],
    ];
    const texts = lists.flatMap((moves) => [
      moves.join("\n"),
      moves.map((move) => `- ${move}`).join("\n"),
      moves.map((move, at) => `${at + 1}. ${move}`).join("\n"),
    ]);
    assertAll("fail", ROBOT, [...texts, ...texts.map((text) => `<answer>\n${text}\n</answer>`)]);
  }
  assertAll("fail", ROBOT, [
    "<answer>red down\nThat is the start.\nred up\nred right</answer>",
    "<answer>green up\n\nred up, red right</answer>",
    "<answer>red up, red right. Then red left.</answer>",
    "<answer>1. Green slides all the way up\n2. red up\n3. red right</answer>",
    "red up, red right\n\nNo, the answer is green up.",
    "red up, red right\n\n\\boxed{green up}",
  ]);
  assertAll("pass", ROBOT, [
    "<answer>red up\nIt stops at the edge, and so:\nred right</answer>",
    "<answer>1. red up\n2. red right\n\nred up, red right</answer>",
    "<answer>1. red right\n2. red up\n\nThat fails. Instead:\n\n1. red up\n2. red right</answer>",
    "<answer>Not green up.\n<|begin_of_box|>U R<|end_of_box|></answer>",
    "<answer>Red at (2,0)\nRed solution: up, right\nThis is the right answer</answer>",
    "All right.\nred up\nred right\nRed wins!",
    "red up, red right\nRed moves up, then right, reaching the target.",
    "red up, red right\n\nPath: (2,0) → (0,0) → (0,1)",
  ]);
});

Deno.test("a line that is written unlike the list is prose, unless it opens with a move", () => {
  const lists = ["red up, red right", "1. red up\n2. red right", "Answer: red up, red right"];
  const beside = (line) => lists.flatMap((list) => [`${line}\n${list}`, `${list}\n${line}`]);
  const below = (line) => lists.map((list) => `${list}\n${line}`);
  assertAll("pass", ROBOT, [
    ...["Red cannot go left.", "## Summing up", "Red's moves:", "That is right!"].flatMap(beside),
    ...["The target is up and to the right.", "Red goes up, then right."].flatMap(beside),
    ...["No moves left", "Red wins", "- Block: top right"].flatMap(below),
  ]);
  assertAll("fail", ROBOT, [
    ...["Green up", "Up twice", "Red goes down twice.", "Red goes up."].flatMap(below),
    "- red up\n- red right\n\n- purple up",
    "Purple up\nred up\nred right",
    "Red up\nRed right\nPurple up",
    "Purple moves up.\nRed moves up.\nRed moves right.",
    "Red slides left until it hits the wall.\nRed slides up.\nRed slides right.",
    "<answer>red up, red right\nPurple moves up.</answer>",
    "red up\nThe target is to the right.",
  ]);
});

Deno.test("a board between the tags has no row to spare, and its station is where it ends", () => {
  assertAll("fail", WIRES, [
    "<answer>14\n88\n36\nstation: 1,1</answer>",
    "<answer>88\n36\n141\nstation: 1,1</answer>",
    "88\n36\nMove the station from (1,1) to (0,1).",
  ]);
  assertAll("pass", WIRES, [
    "<answer>  0 1\n0 8 8\n1 3 6\nstation: 1,1</answer>",
    "<answer>| | c0 | c1 |\n| r0 | 8 | 8 |\n| r1 | 3 | 6 |\nstation: (0,1) → (1,1)</answer>",
    "88\n36\nThe station goes to (1,1) from (0,1).",
  ]);
});

Deno.test("a planner's answer is read as a file, as free text and as moves", () => {
  const [corner] = parsePuzzles(bytesOf("corner.pddl"));
  const plan = `${bytesOf("corner.plan")}`;
  const atoms = "go(red,east,10) goal\npos(red,1,1,2) go(red,north,2)";
  const printed = `Solving...\nAnswer: 1\ngo(red,east,1)\nAnswer: 2\n${atoms}\nSATISFIABLE\n`;
  for (
    const [puzzle, answer] of [
      [corner, parseAnswers(plan)[0]],
      [corner, parseAnswers(`${plan.toUpperCase()}; cost = 2 (general cost)\n`)[0]],
      [corner, { moves: plan }],
      [ROBOT, parseAnswers(printed)[0]],
      [ROBOT, { moves: atoms }],
    ]
  ) assert.match(judge(puzzle, answer).message, /after 2 legal moves; no solution is shorter/);
  assertAll("fail", corner, [`(jump robot-1 south)\n${plan}`, `(go robot-2 south)\n${plan}`]);
  assertAll("fail", ROBOT, [`${atoms} go(red,south,2)`, `${atoms} go(red,south)`]);
});

Deno.test("fields that a harness adds are passed over, but a slip is not", () => {
  const line = { id: "r", moves: "U R", model: "m", answer_tokens: 7, kind: "ricochet" };
  assert.deepEqual(parseAnswers(JSON.stringify(line)), [{ id: "r", moves: "U R" }]);
  assert.deepEqual(parseAnswers("model,id,answer,notes\nm,r,U R,x"), [{ id: "r", answer: "U R" }]);
  const withKey = { answer: "U", solution: { moves: "U R" } };
  assert.deepEqual(parseAnswers(JSON.stringify(withKey)), [{ answer: "U" }]);
  for (
    const [given, message] of [
      [{ ID: "r", moves: "U R" }, /did you mean "id"/],
      [{ tiles: ["88", "36"], staton: "1,1", model: "m" }, /did you mean "station"/],
      [{ id: "r", response: "U R" }, /response: unknown field/],
    ]
  ) assert.throws(() => parseAnswers(JSON.stringify(given)), message);
});

Deno.test("answers to a board of hexagons are read in the same forms", () => {
  const [hexagons] = parsePuzzles(JSON.stringify({
    version: 3,
    kind: "lightemall",
    grid: "hex",
    width: 3,
    height: 3,
    tiles: ["10 08 04", "2d 09 01", "08 23 22"],
    station: { row: 1, col: 1 },
  }));
  const rows = ["20 10 10", "36 12 10", "02 07 0a"];
  const station = "2,1";
  const typed = [rows, rows.join("/"), rows.join(" "), rows.map((row) => row.replaceAll(" ", ""))];
  for (const tiles of typed) assert.equal(judge(hexagons, { tiles, station }).outcome, "pass");
  const replies = (boards) => boards.map((board) => `<answer>${board}\nstation: 2,1</answer>`);
  assertAll(
    "pass",
    hexagons,
    replies([
      rows.join("\n"),
      "20 10 10\n  36 12 10\n2 7 A",
      "0x20, 0x10, 0x10\n0x36, 0x12, 0x10\n0x2, 0x7, 0xa",
      "| | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 | 20 | 10 | 10 |\n| 1 | 36 | 12 | 10 |\n| 2 | 02 | 07 | 0a |",
      `The rows are ${rows.join(" / ")} in the end.`,
      JSON.stringify({ tiles: rows }),
    ]),
  );
  assertAll(
    "fail",
    hexagons,
    replies([
      "20 10 10\n36 12 10\n02 07 4a",
      "20 10 10\n36 12 10\n20 7 a",
      "20 10 10\n36 12 10",
      `10 08 04\n${rows.join("\n")}`,
    ]),
  );
});
