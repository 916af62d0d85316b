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
    assert.match(await tab.text("#spoken"), /Station at row 2, column 4/);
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

browserTest("a swipe beside a robot moves the one that is picked", PHONE, async (tab) => {
  await tab.play([PAIR]);
  await tab.drag(PAIR, { row: 4, col: 2 }, 80, 0);
  assert.deepEqual((await tab.answers())[0].moves, [{ robot: "red", direction: "right" }]);
});

browserTest("a pinch zooms the board about the fingers, and not the page", PHONE, async (tab) => {
  await tab.play([LARGE]);
  const at = { row: LARGE.station.row + 1, col: LARGE.station.col + 1 };
  const width = async () => (await tab.page.locator("#cells").boundingBox())!.width;
  const [before, point] = [await width(), await tab.pointOf(LARGE, at)];
  await tab.pinch(LARGE, at, 80, 120);
  const { x, y } = await tab.pointOf(LARGE, at);
  assert.ok(Math.abs(await width() / before - 1.5) < 0.05);
  assert.ok(Math.hypot(x - point.x, y - point.y) < 5);
  assert.equal(await tab.page.evaluate("visualViewport.scale"), 1);
  assert.equal(await tab.button("Undo").getAttribute("aria-disabled"), "true");
});

for (
  const [width, height, lang] of [[320, 568, "de"], [360, 640, "es"], [740, 360, "en"]] as const
) {
  const device = { ...PHONE, viewport: { width, height } };
  browserTest(
    `at ${width}x${height} all is in view, and no hint moves a button`,
    device,
    async (tab) => {
      const robots = generate({ kind: "ricochet", size: 16, robots: 5, seed: 1 });
      const puzzles = [
        { ...WIRES, id: "long".repeat(50) },
        LARGE,
        generate({ width: 1, height: 30, seed: 1 }),
        robots,
      ];
      await tab.play(puzzles, {
        title: "A title that is far too long for the width of a phone",
        lang,
      });
      const misfits = () =>
        tab.page.locator("#frame, button:visible").evaluateAll((parts) =>
          parts.filter((part) => {
            const box = part.getBoundingClientRect();
            const label = part.querySelector("span") ?? part;
            return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ||
              (part.id !== "frame" && Math.min(box.width, box.height) < 44) ||
              label.scrollWidth > label.clientWidth;
          }).map((part) => part.id || part.textContent)
        );
      const hint = tab.page.locator("#hint");
      for (const _ of puzzles) {
        const before = await hint.boundingBox();
        await tab.keys("h");
        await tab.page.locator("[data-tone=hint]").waitFor();
        assert.deepEqual(await misfits(), []);
        assert.deepEqual(await hint.boundingBox(), before);
        await tab.keys("n");
      }
      for (const at of [robots.target, ...robots.robots]) assert.ok(await tab.shows(robots, at));
    },
  );
}
