import assert from "node:assert/strict";
import { createGame, solve } from "../../mod.ts";
import { writeSolutionText } from "../../src/formats/text/solution.ts";
import { ideasOf, tellPlan } from "../../src/kinds/ricochet/ideas.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { drawn, solved } from "./boards.ts";
import { naiveGame, randomPuzzle } from "./naive.ts";

const planOf = (puzzle, lang = "en") =>
  tellPlan(puzzle, solved(puzzle).solution.moves, createSpeaker(lang));
const ASSISTED = drawn(["R.r.", "###G"]);

Deno.test("every idea is true of the solution, as a second Ricochet plays it", () => {
  const needs = new Set();
  for (let seed = 0; seed < 500; seed++) {
    const puzzle = randomPuzzle(`ideas ${seed}`, 1 + seed % 3, 6);
    const { solution } = solved(puzzle);
    if (!solution?.moves.length) continue;
    const game = naiveGame(puzzle);
    const names = puzzle.robots.map(({ name }) => name);
    let at = game.start;
    const played = solution.moves.map(({ robot, direction }) => {
      at = game.moves(at).find((move) => move.robot === robot && move.direction === direction).to;
      const rest = at[names.indexOf(robot)];
      const ahead = game.ahead(rest, direction);
      return { robot, direction, rest, ahead, blocker: names[at.indexOf(ahead)] };
    });
    for (const idea of ideasOf(puzzle, solution.moves)) {
      if (idea.about === "team") {
        const team = played.flatMap(({ robot, blocker }) => blocker ? [robot, blocker] : robot);
        assert.deepEqual(new Set(idea.robots), new Set(team));
        continue;
      }
      const { need, cell: { row, col }, direction } = idea;
      const cell = row * puzzle.width + col;
      const isTold = (move, index) =>
        move.robot === played.at(-1).robot && move.direction === direction &&
        (need === "rest" ? move.rest : move.ahead) === cell &&
        played.slice(0, index).some(({ robot }) => robot === move.blocker) === (need === "bring");
      assert.ok(played.some(isTold), `seed ${seed}`);
      needs.add(need);
    }
  }
  assert.equal(needs.size, 3);
});

Deno.test("the ideas say nothing that the board shows", () => {
  assert.deepEqual(planOf(drawn(["R.r"])), []);
  assert.deepEqual(planOf(drawn(["R..", "##r"])), [
    "On its way, the robot comes from the left and rests on row 0, col 2.",
  ]);
  assert.deepEqual(planOf(drawn(["R.r", "G##"])), ["The red robot can do it alone."]);
  assert.deepEqual(planOf(drawn(["R.*G"])), [
    "The red and green robots take part. The green robot helps without moving. " +
    "It is the red robot that arrives.",
    "The robot on row 0, col 3 will stop the red robot as it comes from the left.",
  ]);
});

Deno.test("the ideas name the robots in each language", () => {
  assert.equal(planOf(ASSISTED, "de")[0], "Rot und Grün sind beteiligt.");
  assert.equal(planOf(ASSISTED, "es")[0], "Intervienen los robots rojo y verde.");
});

Deno.test("a game's hint and an explanation tell the same plan before any move", () => {
  const plan = planOf(ASSISTED);
  assert.match(plan[1], /^Bring a robot to row 0, col 3, .* from the left/);
  assert.ok(createGame(ASSISTED).hint().text.startsWith(`${plan.join(" ")} Slide green up.`));
  const text = writeSolutionText(solve(ASSISTED, { explain: true }), createSpeaker());
  assert.ok(text.includes(`\n${plan.join("\n")}\n2 moves`));
});

Deno.test("an analysis holds the plan from version 3 on", () => {
  assert.equal(solve(ASSISTED, { explain: true }).version, 1);
  assert.deepEqual(
    solve(ASSISTED, { explain: true, measure: true }).analysis.plan,
    planOf(ASSISTED),
  );
});
