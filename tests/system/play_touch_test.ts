import assert from "node:assert/strict";
import { generate } from "../../src/puzzles/generate.ts";
import { PAIR, TURNS, WIRED, WIRES } from "../play/puzzles.ts";
import { browserTest, PHONE } from "./play_browser.ts";

const LARGE = generate({ size: 50, layout: "vertical", seed: 1 });

browserTest(
  "a LightEmAll is won by touch, walking the station in three ways",
  PHONE,
  async (tab) => {
    await tab.play([WIRES]);
    for (const { quarters, ...at } of TURNS) {
      for (let turn = 0; turn < quarters; turn++) await tab.tap(WIRES, at);
    }
    await tab.drag(WIRES, WIRES.station, 0, 60);
    await tab.button("right").tap();
    assert.match(await tab.text("#spoken"), /Station at row 1, col 3/);
    await tab.button("Walk").tap();
    await tab.tap(WIRES, { row: 3, col: 1 });
    assert.ok(await tab.isWon());
  },
);

browserTest("a held finger locks a tile and does not turn it", PHONE, async (tab) => {
  await tab.play([WIRED]);
  const at = { row: 2, col: 0 };
  await tab.drag(WIRED, at, 0, 0, () => tab.page.locator("#undo[aria-disabled=false]").waitFor());
  await tab.tap(WIRED, at);
  await tab.says(/That tile is locked/);
  assert.deepEqual((await tab.answers())[0].tiles, WIRED.tiles);
});

browserTest("a Ricochet is won by swipes, which do not scroll the page", PHONE, async (tab) => {
  await tab.play([PAIR]);
  await tab.drag(PAIR, PAIR.robots[1], 5, -80);
  assert.equal(await tab.page.evaluate("scrollY"), 0);
  await tab.tap(PAIR, PAIR.robots[0]);
  await tab.drag(PAIR, { row: 4, col: 1 }, 80, 10);
  await tab.says(/Solved! 2 moves/);
});

browserTest("a drag scrolls a large board and turns nothing", PHONE, async (tab) => {
  await tab.play([LARGE]);
  const scrolled = () => tab.page.locator("#board").evaluate((board) => board.scrollLeft);
  const before = await scrolled();
  await tab.drag(LARGE, { row: 27, col: 27 }, -150, 0);
  assert.ok(await scrolled() > before);
  assert.equal(await tab.button("Undo").getAttribute("aria-disabled"), "true");
});

browserTest("the board and every control fit a phone's screen", PHONE, async (tab) => {
  const puzzles = [
    { ...WIRES, id: "long".repeat(50) },
    LARGE,
    generate({ width: 1, height: 30, seed: 1 }),
    generate({ kind: "ricochet", size: 8, robots: 5, seed: 1 }),
  ];
  await tab.play(puzzles, { title: "A title that is far too long for the width of a phone" });
  const { width, height } = PHONE.viewport!;
  for (const _ of puzzles) {
    for (const part of await tab.page.locator("#frame, button:visible").all()) {
      const box = (await part.boundingBox())!;
      const fits = box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert.ok(fits && Math.min(box.width, box.height) >= 24, await part.innerHTML());
    }
    await tab.keys("n");
  }
});
