import assert from "node:assert/strict";
import { PAIR, ROBOT, ROBOT_ROUTE, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, PHONE } from "./play_browser.ts";

browserTest(
  "progress survives a reload, and another file does not share it",
  DESKTOP,
  async (tab) => {
    const first = await tab.play([WIRES, ROBOT, PAIR]);
    await tab.click(WIRES, { row: 0, col: 0 });
    await tab.keys("n");
    await tab.arrows(...ROBOT_ROUTE);
    await tab.page.reload();
    assert.ok(await tab.isWon());
    assert.equal((await tab.answers())[0].tiles[0], "8248");

    await tab.play([WIRES, ROBOT]);
    const [wires, robot] = await tab.answers();
    assert.deepEqual([wires.tiles, robot.moves], [WIRES.tiles, []]);

    await tab.page.goto(first);
    await tab.button("2 of 3").click();
    assert.match(await tab.text("#set"), /1 of 3 solved.*Started.*Solved.*New/);
    await tab.page.locator("#set-list button").first().click();
    await tab.button("Undo").click();
    assert.deepEqual((await tab.answers())[0].tiles, WIRES.tiles);
  },
);

browserTest("two tabs agree, and neither erases the other's win", DESKTOP, async (tab) => {
  await tab.play([ROBOT, PAIR]);
  const older = await tab.twin();
  await older.keys("n", "p");
  await tab.arrows(...ROBOT_ROUTE);
  await older.says(/Solved!/);
  await older.keys("h");
  await tab.keys("n", "2", "ArrowUp", "1", "ArrowRight");
  await older.page.waitForFunction(
    "Object.keys(localStorage).some((key) => key.endsWith('1:win'))",
  );
  assert.deepEqual((await older.answers()).map(({ moves }) => moves.length), [4, 2]);
  await older.button("1 of 2").click();
  assert.match(await older.text("#set"), /2 of 2 solved/);
  await older.page.reload();
  assert.equal(await older.text("#open-set"), "1 of 2");
});

browserTest("time in which two windows show a puzzle counts once", DESKTOP, async (tab) => {
  await tab.page.clock.install({ time: 0 });
  await tab.play([ROBOT]);
  const other = await tab.twin();
  await tab.page.clock.fastForward("02:00");
  await other.arrows(ROBOT_ROUTE[0]);
  await tab.page.locator("#undo[aria-disabled=false]").waitFor();
  await tab.page.clock.fastForward("01:00");
  await tab.arrows(...ROBOT_ROUTE.slice(1));
  await other.says(/Solved!/);
  const shown = await tab.text("#stats");
  assert.match(shown, /^Time 3:[0-2]\d /);
  assert.equal(await other.text("#stats"), shown);
});

browserTest("a win stays won, and the best is the one exported", PHONE, async (tab) => {
  const exported = async () => (await tab.answers())[0].moves.length;
  await tab.play([PAIR, ROBOT]);
  await tab.keys("ArrowDown", "ArrowUp", "2", "ArrowUp", "1", "ArrowRight", "ArrowDown");
  await tab.drag(PAIR, PAIR.target, 0, 80);
  await tab.says(/Solved! 4 moves/);

  await tab.keys("r", "ArrowDown");
  await tab.page.reload();
  assert.match(await tab.text("#best"), /Best: 4/);
  assert.equal(await exported(), 4);
  await tab.keys("r", "2", "ArrowUp", "1", "ArrowRight");
  await tab.keys("r", "ArrowDown", "ArrowUp", "2", "ArrowUp", "1", "ArrowRight");
  assert.equal(await exported(), 2);
});

browserTest(
  "a win shows the time, moves and hints, whatever the clock is set to",
  DESKTOP,
  async (tab) => {
    await tab.page.clock.install({ time: 0 });
    await tab.play([ROBOT, PAIR]);
    await tab.page.clock.fastForward("01:00");
    await tab.keys("h", "h", "h", "n");
    await tab.page.clock.fastForward("05:00");
    await tab.keys("p");
    await tab.page.reload();
    await tab.page.clock.setSystemTime("2030-01-01");
    await tab.page.clock.fastForward("02:00");
    await tab.arrows(...ROBOT_ROUTE.slice(1));
    const shown = await tab.text("#stats");
    assert.match(shown, /^Time 3:[0-2]\d Moves 4 Hints 1$/);
    await tab.page.clock.fastForward("05:00");
    await tab.page.reload();
    assert.equal(await tab.text("#stats"), shown);
  },
);

browserTest(
  "while storage is full the warning is in sight, and then nothing is lost",
  PHONE,
  async (tab) => {
    await tab.play([ROBOT, PAIR]);
    await tab.page.evaluate(() => {
      for (let size = 2 ** 23, text = ""; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {
          // Half as much may fit.
        }
      }
    });
    await tab.arrows(...ROBOT_ROUTE);
    await tab.keys("n");
    await tab.page.evaluate("scrollTo(0, 1e6)");
    const warning = tab.page.getByRole("alert");
    const { y, height } = (await warning.boundingBox())!;
    assert.match(await warning.innerText(), /not being saved/);
    assert.ok(y >= 0 && y + height < 100);

    await tab.page.evaluate("localStorage.removeItem('filler')");
    await tab.page.locator("#unsaved:empty").waitFor({ state: "attached" });
    await tab.page.reload();
    await tab.keys("p");
    assert.ok(await tab.isWon());
  },
);
