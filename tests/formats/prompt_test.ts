import * as fc from "fast-check";
import assert from "node:assert/strict";
import {
  check,
  convert,
  generate,
  parseAnswers,
  parsePuzzles,
  solve,
  validatePuzzle,
} from "../../mod.ts";
import { promptLine } from "../../src/formats/write.ts";
import { workspace } from "../cli/harness.ts";
import { anyRobots, anyWires, plain, ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";

const RING = ["#######", "#######", "##...##", "##...##", "#######", "#######"];

const PUZZLES = [
  { size: 5 },
  { size: 5, wrap: true, walls: 0.4 },
  { shape: RING, walls: 0.3 },
  { kind: "substations", size: 7 },
  { kind: "substations", size: 7, wrap: true, walls: 0.2 },
  { kind: "ricochet", size: 7, blocks: 0.1 },
  { kind: "ricochet", size: 7, robots: 5, walls: 0.2, moves: 4, mustTurn: true },
].map((options) => generate({ ...options, seed: 1 }));

/** A puzzle from a prompt's words alone, with none of the code that wrote them. */
function rebuild(prompt) {
  const line = (start) => prompt.split("\n").find((line) => line.startsWith(start));
  const places = (text = "") =>
    [...text.matchAll(/\((\d+),(\d+)\)(?: (right|bottom))?/g)]
      .map(([, row, col, side]) => ({ row: +row, col: +col, side }));
  const all = (form) => [...prompt.matchAll(form)];
  const kind = prompt.match(/^Solve this (\w+)/)[1].toLowerCase();
  const [, width, height] = prompt.match(/is (\d+) wide and (\d+) high/).map(Number);
  const board = { version: 2, kind, width, height, walls: places(line("Walls")) };
  if (kind === "ricochet") {
    const owner = prompt.match(/last move, robot (".*") rests/)?.[1];
    return {
      ...board,
      blocks: places(line("Blocks")),
      robots: all(/^Robot (".*"): (\(\d+,\d+\))$/gm)
        .map(([, name, at]) => ({ name: JSON.parse(name), ...places(at)[0] })),
      target: { ...places(line("Target"))[0], robot: owner && JSON.parse(owner) },
      mustTurn: /one horizontal and one vertical move/.test(prompt) || undefined,
    };
  }
  const wires = {
    ...board,
    wrap: prompt.includes("The board wraps"),
    holes: places(line("Holes")),
    tiles: prompt.split("one row a line:\n")[1].split("\n", height).map((row) =>
      row.replaceAll(" ", "")
    ),
  };
  const stations = all(/^Station on (.*) with radius (\d+)$/gm)
    .map(([, at, radius]) => ({ ...places(at)[0], radius: +radius }));
  if (kind === "substations") return { ...wires, stations };
  const radius = prompt.match(/^Radius: (\d+)$/m)?.[1];
  return { ...wires, station: places(line("The station starts"))[0], radius };
}

const promptOf = (puzzle) => JSON.parse(promptLine(puzzle)).prompt;
const boardOf = ({ id: _, solution: _s, analysis: _a, recipe: _r, ...board }) => board;

Deno.test("a puzzle can be rebuilt from its prompt alone", async () => {
  const isComplete = (puzzle) =>
    assert.deepEqual(
      plain(validatePuzzle(plain(rebuild(promptOf(puzzle))))),
      plain(validatePuzzle(boardOf(puzzle))),
    );
  [...PUZZLES, ...parsePuzzles("2x2:146c")].forEach(isComplete);
  await fc.assert(fc.property(fc.oneof(anyWires, anyRobots()), isComplete), {
    seed: 1,
    numRuns: 100,
  });
});

Deno.test("a prompt gives nothing of the key away", () => {
  for (const puzzle of PUZZLES) assert.equal(promptOf(puzzle), promptOf(boardOf(puzzle)));
  const solved = generate({ size: 5, seed: 1, solved: true });
  const shown = rebuild(promptOf(solved));
  assert.match(shown.tiles.join(""), /^[1357f]+$/);
  assert.deepEqual(solve(validatePuzzle(plain(shown))).solution.tiles, solved.solution.tiles);
});

Deno.test("a prompt's own line, and its answer, pass; its question does not", () => {
  const { text, dropped } = convert(PUZZLES, "prompt");
  assert.deepEqual(dropped, []);
  const answers = parseAnswers(text);
  const lines = text.trim().split("\n").map((line) => JSON.parse(line));
  PUZZLES.forEach((puzzle, at) => {
    const line = lines[at];
    assert.deepEqual(Object.keys(line), ["id", "kind", "difficulty", "prompt", "answer"]);
    const echo = { answer: `${line.prompt}\n<answer>\n${line.answer}\n</answer>` };
    for (const answer of [line, answers[at], echo]) {
      assert.equal(check(puzzle, { answer, optimal: true }).outcome, "pass");
    }
    assert.equal(check(puzzle, { answer: { answer: line.prompt } }).outcome, "fail");
  });
});

Deno.test("a prompt's answer is a key that wins, or there is no prompt", () => {
  const losing = { ...ROBOTS, solution: { moves: ROBOTS.solution.moves.slice(1) } };
  const { answer, difficulty } = JSON.parse(convert(losing, "prompt").text);
  assert.deepEqual([answer, difficulty], ["red up, red right", "easy"]);
  assert.throws(() => convert(UNSOLVABLE, "prompt"), { name: "UnsolvableError" });
});

const [TWO] = parsePuzzles(". r #\n. . G\nR . .");
const judge = (puzzle, answer) => check(puzzle, { answer: { answer } });

Deno.test("moves are found in a reply as models write it", () => {
  for (
    const reply of [
      "<answer>red up, red right</answer>",
      "First <answer>red right</answer>. No, wait.\n<ANSWER>\n`red up, red right`\n</ANSWER> Done.",
      "I will use <answer> tags.\n<answer>red up, red right",
      "<think>red right\nred left</think>\nred up\nred right",
      "Red must reach (0,1).\n\nThe answer is red up, red right.",
      "Try red right first. That fails.\n\n**Final answer:** Red Up, Red Right\n\nThis takes 2 moves.",
      "Here are the moves:\n\n1. **Red** moves up (stops at (0,0))\n2. **Red** moves right, hitting the block.\n\nYes.",
      "1. red right\n2. red up\n\nThat fails. Instead:\n\n1. Move the red robot up to (0,0).\n   - It stops at the edge.\n\n2. Move the red robot right to (0,1).\n   - The block stops it.",
      "1. red up\n2. red right\n\nred up, red right",
      "red right, red up\n\nred up, red right",
      'Robot "red" goes UP.\nRobot "red" goes RIGHT.',
      "1. Red: up\n2. Red: right\n3. Red is now on the target.",
      "Step 1: red up\nStep 2: red right",
      "- red up: (2,0) -> (0,0)\n- red right: (0,0) -> (0,1)",
      "Move red up, then move red right.",
      "red up → red right",
      "R ↑ R →",
      "```\nred up\nred right\n```\nWe are done!",
      '```json\n{"moves": ["red up", "red right"]}\n```',
      '[\n  {\n    "robot": "red",\n    "direction": "up"\n  },\n  {\n    "robot": "red",\n    "direction": "right"\n  }\n]',
      "So we get $\\boxed{\\text{red up, red right}}$",
      "| # | Robot | Direction |\n|---|---|---|\n| 1 | red | up |\n| 2 | red | right |",
    ]
  ) assert.match(judge(TWO, reply).message, /^red rests on the target .* after 2 legal/, reply);
});

Deno.test("tiles are found in a reply as models write it", () => {
  for (
    const reply of [
      "<answer>\n8 8\n3 6\nstation: 1,1\n</answer>",
      "The board is\n1 4\n6 c\nand the station is at (0,0). Solved:\n\n```\n88\n36\n```\nStation: (1, 1)\n\nThe station reaches all 4 tiles in 2 joins.",
      "Place the station at row 1, column 1.\n\nRow 0: 8 8\nRow 1: 3 6",
      "<answer>88 36 station 1,1</answer>",
      "The rows are 88 and nothing else.\nMy final rows are 88/36, with the station on (1,1).",
      "╷╷\n└┘\n**Station:** 1, 1",
      '{"tiles": ["88", "36"], "station": {"row": 1, "col": 1}}',
      JSON.stringify(WIRES.solution, null, 2),
      "|   | 0 | 1 |\n|---|---|---|\n| 0 | 8 | 8 |\n| 1 | 3 | 6 |\n\nstation: 1,1",
      "\\[\\boxed{\\begin{matrix}8 & 8 \\\\ 3 & 6\\end{matrix}}\\]\nstation = [1, 1]",
      "88\\n36\\nstation: 1,1",
    ]
  ) assert.match(judge(WIRES, reply).message, /lit from the station at row 1, col 1/, reply);
});

Deno.test("only the last answer counts, and text that is none fails", () => {
  const [right, wrong] = ["88\n36\nstation: 1,1", "14\n6c\nstation: 1,1"];
  for (
    const [puzzle, reply] of [
      [WIRES, `<answer>${right}</answer><answer>${wrong}</answer>`],
      [WIRES, `${right}\n\nOr perhaps\n\n${wrong}`],
      [WIRES, `${right}\n<answer>no idea</answer>`],
      [WIRES, "88\n36"],
      [TWO, "red up, red right\n\nNo, the answer is red right."],
      [TWO, "<answer>red up, red right or red right, red up</answer>"],
      [TWO, "<answer>up, right</answer>"],
      [TWO, "I cannot solve this."],
      [TWO, ""],
      [TWO, null],
    ]
  ) assert.equal(judge(puzzle, reply).outcome, "fail", `${reply}`);
  assert.equal(judge(WIRES, "88\n32\nstation: 1,1").score, 0);
  assert.equal(judge(WIRES, "18\n36\nstation: 1,1").score, 0.75);
});

Deno.test("no reply makes check throw", async () => {
  const scraps = fc.constantFrom(
    ..."R U red up 88 36 station 1,1 1. : ( ) <answer> </answer> \\boxed{ } → ╷ | - \n".split(" "),
    " ",
  );
  await fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: scraps, size: "medium" }), fc.string({ unit: "binary" })),
      (reply) => {
        for (const puzzle of [WIRES, TWO, ROBOTS]) assert.ok(judge(puzzle, reply).score >= 0);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("the commands write prompts, and take replies and tables back", async () => {
  using dir = workspace({
    "set.json": [WIRES, ROBOTS],
    "answers/model.jsonl":
      '{"id":"u","answer":"No idea."}\n{"id":"r","answer":"The answer is U R."}',
    "answers/pupil.csv": 'id,moves,tiles,station\nr,U R,,\nu,,88 36,"1,1"',
  });
  assert.equal((await dir.run("convert set.json --to prompt -o answers/key.jsonl")).code, 0);
  const { code, out } = await dir.run("check set.json --answers answers --reporter json");
  assert.equal(code, 1);
  const failures = JSON.parse(out).results.filter(({ outcome }) => outcome !== "pass");
  assert.deepEqual(failures.map(({ id, answers }) => [id, answers]), [[
    "u",
    "answers/model.jsonl",
  ]]);
});
