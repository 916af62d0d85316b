import assert from "node:assert/strict";
import { DEAD_END, PAIR, ROBOT, ROBOT_ROUTE } from "../play/puzzles.ts";
import { browserTest, DESKTOP } from "./play_browser.ts";

/** One move as dealt. Once blue has left, the middle of an empty board is beyond any search. */
const OPEN_FIELD = {
  ...PAIR,
  width: 64,
  height: 64,
  robots: [
    { name: "red", row: 31, col: 0 },
    { name: "blue", row: 31, col: 32 },
    { name: "green", row: 63, col: 0 },
    { name: "yellow", row: 63, col: 63 },
    { name: "silver", row: 0, col: 63 },
  ],
  target: { row: 31, col: 31, robot: "red" },
};

browserTest("moves are counted beside the fewest possible", DESKTOP, async (tab) => {
  await tab.play([PAIR]);
  await tab.arrows("up");
  await tab.says(/The red robot cannot go up/);
  assert.equal(await tab.text("#stats"), "Moves 0 Fewest 2");
  await tab.arrows("right");
  assert.ok(!await tab.isWon(), "it slid over the target");
  await tab.arrows("left");
  await tab.button("blue").click();
  await tab.button("up").click();
  await tab.keys("1", "ArrowRight");
  await tab.says(/Solved! 4 moves. It can be done in 2/);
  await tab.keys("Control+z");
  assert.equal(await tab.text("#stats"), "Moves 3 Fewest 2");
  await tab.keys("Control+Shift+Z");
  assert.ok(await tab.isWon());
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  const slides = reducedMotion === "no-preference";
  const name = slides ? "a robot is seen to slide" : "under reduced motion, a robot jumps";
  browserTest(name, { ...DESKTOP, reducedMotion }, async (tab) => {
    await tab.playPaused([ROBOT]);
    const frames = new Set([await tab.picture()]);
    await tab.arrows("left");
    for (const milliseconds of [40, 40, 1000]) {
      await tab.page.clock.runFor(milliseconds);
      frames.add(await tab.picture());
    }
    assert.equal(frames.size, slides ? 4 : 2);
  });
}

browserTest(
  "the solution plays move by move, and is not the player's answer",
  DESKTOP,
  async (tab) => {
    await tab.playPaused([ROBOT]);
    await tab.arrows("left");
    await tab.button("Solution").click();
    for (const [i, direction] of ROBOT_ROUTE.entries()) {
      await tab.page.clock.runFor(1100);
      assert.equal(await tab.text("#message"), `Move ${i + 1} of 4 Slide red ${direction}.`);
    }
    assert.ok(await tab.button("Next move").isDisabled());
    await tab.button("Previous move").click();
    await tab.says(/Move 3 of 4/);
    await tab.keys("z", "r");
    await tab.button("Undo").click({ force: true });
    await tab.says(/Move 3 of 4/);
    await tab.keys("Escape");
    assert.equal(await tab.text("#stats"), "Moves 1 Fewest 4");
    assert.deepEqual((await tab.answers())[0].moves, [{ robot: "red", direction: "left" }]);
  },
);

browserTest(
  "a hint tells the ideas once, then the robot and the direction, from where play stands",
  DESKTOP,
  async (tab) => {
    await tab.play([PAIR]);
    await tab.arrows("down");
    for (const left of [3, 2, 1]) {
      await tab.button("Hint").click();
      for (
        const idea of left === 3 ? [/^The team/, /^A stop on the way Bring a robot/] : []
      ) {
        await tab.says(idea);
        await tab.button("Tell me more").click();
      }
      await tab.says(
        new RegExp(`^Move the \\w+ robot A shortest way from here takes ${left} move`),
      );
      await tab.button("Which way?").click();
      await tab.says(/^Slide it (up|right|down|left) It rests against/);
      await tab.button("Slide it").click();
    }
    await tab.says(/Solved! 4 moves/);
  },
);

browserTest("a hint's mark hides no wall of its cell", DESKTOP, async (tab) => {
  const [red] = PAIR.robots;
  const puzzle = { ...PAIR, walls: [{ row: red.row, col: red.col, side: "bottom" }] };
  await tab.play([puzzle]);
  const look = async () => [await tab.grey(puzzle, red, 0.5, 1), await tab.stillPicture()];
  const [wall, picture] = await look();
  await tab.keys("h");
  await tab.says(/take part/);
  const marked = await look();
  assert.ok(wall < 80, `the wall is dark, not ${wall}`);
  assert.equal(marked[0], wall);
  assert.ok(marked[1] !== picture, "the robot is marked");
});

browserTest("a hint says when the target is out of reach", DESKTOP, async (tab) => {
  await tab.play([DEAD_END]);
  await tab.keys("ArrowUp", "h");
  await tab.says(/No way to the star from here/);
});

browserTest("play goes on during a long search, and a move ends it", DESKTOP, async (tab) => {
  await tab.play([OPEN_FIELD]);
  await tab.keys("2", "ArrowUp", "h");
  await tab.says(/Thinking/);
  const [worker] = tab.page.workers();
  const ended = new Promise((resolve) => worker.once("close", resolve));
  await tab.button("green").click();
  assert.equal(await tab.text("#choice-label"), "Moving: green");
  await tab.says(/Thinking/);
  await tab.arrows("right");
  assert.equal(await tab.text("#stats"), "Moves 2 Fewest 1");
  await ended;
});

browserTest("a search that runs out of time says so", DESKTOP, async (tab) => {
  await tab.play([OPEN_FIELD], { timeout: 1 });
  await tab.keys("2", "ArrowUp", "h");
  await tab.says(/No hint found Any way from here takes more than \d+ move/);
});

browserTest(
  "under the must-turn rule, an early arrival is no win and says why",
  DESKTOP,
  async (tab) => {
    await tab.play([{
      ...PAIR,
      version: 2,
      mustTurn: true,
      target: { row: 0, col: 5, robot: "red" },
    }]);
    await tab.arrows("right");
    await tab.says(/On the star, but without a turn/);
    assert.match(await tab.text("#rules"), /must turn/);
    await tab.arrows("down", "up");
    await tab.says(/Solved! 3 moves: the fewest/);
  },
);
