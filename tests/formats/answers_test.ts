import assert from "node:assert/strict";
import { check, convert, generate, parseAnswers, parsePuzzles, solve } from "../../mod.ts";
import { Random } from "../../src/core/random.ts";
import { solutionIn } from "../../src/puzzles/answers.ts";
import { ROBOTS, WIRES } from "../samples.ts";

const [FIVE] = parsePuzzles(
  ". . . . . .\n. R . . G .\n. . . . . .\n. . S . . .\n. B . . Y .\n. . . r . .",
);
const [TWO] = parsePuzzles(". r #\n. . G\nR . .");

const read = (moves, puzzle) =>
  solutionIn({ moves }, puzzle).moves.map(({ robot, direction }) => `${robot} ${direction}`).join(
    ", ",
  );

Deno.test("one grammar reads moves however they are spelt", () => {
  for (
    const moves of [
      "green south, green east, red north",
      "gS gE rN",
      "GD GR RU",
      "G D, G R, R U",
      "G D G R R U",
      "G↓ G→ R↑",
      "g ⬇️ ➡️ r ⬆️",
      "green: S E\nred: N",
      "G: D R R: U",
      "green DR red U",
      "1) green down\n2) green right\n3) red up",
      "1. Green Down 2. Green Right 3. Red Up.",
      "1:  ↓  green South\n2:  →  green East\n3:  ↑  red North",
      "green-down / green-right / red-up",
      "green down -> green right -> red up",
      "G down right R up",
      ["gS", { robot: "green", direction: "right" }, "red N"],
    ]
  ) assert.equal(read(moves, FIVE), "green down, green right, red up", `${moves}`);
  assert.equal(read("gS sW sN", FIVE), "green down, silver left, silver up");
  assert.equal(read("green: S W S", FIVE), "green down, green left, green down");
  assert.equal(read("blue U R D", FIVE), "blue up, blue right, blue down");
  for (const moves of ["NE", "n e", "↑→", "R up, R right", "RU, RR", "rN rE", "R U, R"]) {
    assert.equal(read(moves, ROBOTS), "red up, red right", moves);
  }
  assert.equal(read("R U", ROBOTS), "red right, red up");
  assert.equal(read("RULU", ROBOTS), "red right, red up, red left, red up");
});

Deno.test("moves that nothing can settle are refused, and say how to settle them", () => {
  assert.throws(() => read("G D R U", FIVE), {
    name: "InputError",
    message: /move 2: "R" could be the red robot or the direction right; spell out the robots/,
  });
  assert.throws(() => read("G N S W", FIVE), /"S" could be the silver robot or the direction down/);
  // Green is at the edge, so it cannot go right.
  assert.equal(read("G D R U R", TWO), "green down, red up, red right");
});

Deno.test("a key is never failed, in any mix of spellings", () => {
  const random = new Random("spellings");
  const robots = [(name) => name, (name) => name[0].toUpperCase()];
  const directions = ["up right down left", "U R D L", "N E S W", "↑ → ↓ ←"].map((all) =>
    all.split(" ")
  );
  let passed = 0;
  let unclear = 0;
  for (let index = 0; index < 24; index++) {
    const puzzle = generate({
      kind: "ricochet",
      size: 6,
      robots: index % 2 ? 5 : 1,
      moves: 4,
      seed: 1,
      index,
    });
    for (let round = 0; round < 40; round++) {
      const [name, words] = [random.pick(robots), random.pick(directions)];
      const [between, repeats] = [random.pick([" ", ", ", "\n"]), random.pick([true, false])];
      const glue = name("red").length + words[0].length === 2 ? random.pick(["", " "]) : " ";
      const moves = puzzle.solution.moves.map(({ robot, direction }, at, all) => {
        const isNamed = repeats || (puzzle.robots.length > 1 && all[at - 1]?.robot !== robot);
        return (isNamed ? name(robot) + glue : "") + words[directions[0].indexOf(direction)];
      }).join(between);
      try {
        assert.equal(check(puzzle, { answer: { moves } }).outcome, "pass", moves);
        passed++;
      } catch (error) {
        assert.match(error.message, /could be the/, moves);
        unclear++;
      }
    }
  }
  assert.ok(unclear < passed / 50, `${unclear} of ${passed + unclear} were unclear`);
});

Deno.test("a wire answer may be drawn, as a text grid shows it", () => {
  const answers = [
    { tiles: ["╷╷", "└┘"], station: { row: 1, col: 1 } },
    { tiles: "╻ ╻\n╰ ╯", station: "1,1" },
    { tiles: "88/36", station: "(1, 1)" },
    { tiles: "88 36", station: "row 1, col 1" },
    { tiles: "8 8 3 6", station: "1 1" },
    { tiles: ["+-+-+", "|╷|╷|", "+ + +", "|└ ┘|", "+-+-+"], station: "1;1" },
  ];
  for (const answer of answers) {
    assert.equal(check(WIRES, { answer }).outcome, "pass");
    assert.deepEqual(solutionIn(parseAnswers(JSON.stringify(answer))[0], WIRES), WIRES.solution);
  }
  assert.deepEqual(parseAnswers('{"tiles":"88","station":"col 2, row 1"}')[0].station, {
    row: 1,
    col: 2,
  });
  assert.throws(
    () => parseAnswers('{"tiles":["8g"]}'),
    /tiles\[0\]: "g" is not a hex digit or a wire/,
  );
  assert.throws(
    () => parseAnswers('{"tiles":["8"],"station":"B2"}'),
    /station: expected a row and a column/,
  );
  assert.match(check(WIRES, { answer: { tiles: ["88", "36"] } }).message, /it has no station/);

  const heart = solve(parsePuzzles("3x3:3a6505401")[0]);
  const drawn = convert({ ...heart, tiles: heart.solution.tiles }, "text").text.split("\n").slice(
    2,
    5,
  );
  assert.equal(check(heart, { answer: { ...heart.solution, tiles: drawn } }).outcome, "pass");
});

Deno.test("answers come from a spreadsheet", () => {
  const expected = [{ id: "r", moves: "U, R" }, { id: "u", ...WIRES.solution }];
  for (
    const table of [
      'id,moves,tiles,station\nr,"U, R",,\nu,,88 36,"1,1"\n',
      '\ufeffsep=;\r\nClass 7b;;\r\n\r\n ID ;Moves;Tiles;Station;Notes\r\nr;U, R;;;ok\r\n;;;;\r\nu;;"╷╷\n└┘";1,1;\r\n',
      "name\tstation\ttiles\tmoves\tid\nA\t\t\tU, R\tr\nA\t(1, 1)\t88/36\t\tu",
    ]
  ) assert.deepEqual(parseAnswers(table), expected);
  assert.deepEqual(parseAnswers("id,moves\nr,U,R\ns,"), [{ id: "r", moves: "U,R" }, { id: "s" }]);
  for (
    const [table, message] of [
      ["id,turns\nr,U R", /holds no answer.*CSV or TSV with a column named moves, tiles or answer/],
      ["id,tiles,staton\nu,88 36,1 1", /line 1: .*did you mean "station"/],
      ["id,moves,moves\nr,U,R", /two columns are called moves/],
      ["moves,id\nU,R,r", /line 2: .*more cells than the header/],
      ['id,moves\nq,"U\nR"\nr,"U R\ns,D', /line 4: .*a quote in this row is not closed/],
      ['// mine\n{"moves":"U"}', /allows no comment/],
    ]
  ) assert.throws(() => parseAnswers(table), { name: "InputError", message });
});
