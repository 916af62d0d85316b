import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import { positionOf } from "../../src/grid/position.ts";
import { SubstationsGame } from "../../src/kinds/substations/play/game.ts";
import { SEARCHES } from "../../src/kinds/substations/play/searches.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { PAIR, RING, ROBOT, STATIONS, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, PHONE, type Tab } from "./play_browser.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const CORNER = { row: 3, col: 3 };

async function hint(tab: Tab) {
  await tab.button("Hint").click();
  await tab.page.locator("[data-tone=hint]").waitFor();
}

browserTest(
  "a hint closes without a move, counts once, and its marks can be cleared",
  SHORT_PHONE,
  async (tab) => {
    await tab.play([WIRES]);
    assert.ok((await tab.page.locator("#frame").boundingBox()).width > 280);
    const dealt = await tab.stillPicture();
    await hint(tab);
    assert.match(await tab.text("#notice-legend"), /No way through/);
    await tab.tap(WIRES, CORNER);
    await tab.says(/Light every tile/);
    await tab.page.reload();
    await hint(tab);
    await tab.button("Close the hint").click();
    assert.deepEqual((await tab.answers())[0].tiles, WIRES.tiles);
    const effort = await tab.page.evaluate(() =>
      Object.entries(localStorage).find(([key]) => key.endsWith("effort"))
    );
    assert.equal(JSON.parse(effort[1]).hints, 1);

    const noted = await tab.stillPicture();
    assert.ok(noted !== dealt);
    await tab.button("Restart").click();
    assert.ok(await tab.stillPicture() === dealt, "restarting clears the marks");
    await tab.page.reload();
    await tab.button("Undo").click();
    assert.ok(await tab.stillPicture() === noted, "undoing that brings them back");
  },
);

browserTest(
  "a side is marked wired, bare and not at all, by pointer or keys",
  DESKTOP,
  async (tab) => {
    await tab.play([WIRES]);
    const dealt = await tab.stillPicture();
    const mark = async (at, x) => {
      const point = await tab.pointOf(WIRES, at, x);
      await tab.page.mouse.click(point.x, point.y);
      return tab.stillPicture();
    };
    await tab.button("Mark").click();
    const wired = await mark({ row: 1, col: 1 }, 0.85);
    const bare = await mark({ row: 1, col: 2 }, 0.15);
    assert.equal(new Set([dealt, wired, bare]).size, 3);
    assert.ok(await mark({ row: 1, col: 1 }, 0.85) === dealt);
    await tab.keys("z");
    await tab.page.reload();
    assert.ok(await tab.stillPicture() === bare);
    await tab.keys("x", "ArrowUp");
    await tab.says(/No wire can cross/);
    await tab.keys("x", "ArrowDown");
    assert.match(await tab.page.locator("#spoken").textContent(), /column 3:.*Marked down: a wire/);
    assert.deepEqual(await tab.answers(), [{
      id: "wires",
      tiles: WIRES.tiles,
      station: WIRES.station,
    }]);
  },
);

browserTest(
  "the tiles out of every station's reach are counted, and all in view",
  SHORT_PHONE,
  async (tab) => {
    const puzzle = generate({ kind: "substations", size: 20, difficulty: "medium", seed: 3 });
    const game = new SubstationsGame(puzzle);
    const workspace = new Workspace();
    let steps;
    for (;;) {
      const { hint } = SEARCHES.hint(game.position(), {}, workspace);
      ({ steps } = hint);
      if (steps.some(({ diagram }) => diagram?.kind === "region")) break;
      game.settle(hint.cell, hint.tile);
    }
    const index = steps.findIndex(({ diagram }) => diagram?.kind === "region");
    const { cells, steps: counts } = steps[index].diagram;
    const places = cells.map((cell) => positionOf(puzzle, cell));
    places.forEach(({ row, col }, i) => {
      const isNext = (at, j) =>
        counts[j] === counts[i] - 1 && Math.hypot(at.row - row, at.col - col) === 1;
      assert.ok(i === 0 ? counts[i] === 0 : places.some(isNext));
      assert.ok(
        puzzle.stations.every((at) => at.row !== row || at.col !== col || at.radius < counts[i]),
      );
    });
    await tab.play([puzzle]);
    await tab.resume(game);
    await hint(tab);
    await tab.keys(...Array(index).fill("h"));
    await tab.says(/out of every station’s reach.*The numbers count steps/);
    for (const at of places) assert.ok(await tab.shows(puzzle, at));
  },
);

browserTest("joined stations, and the wrong robot on the star, are named", DESKTOP, async (tab) => {
  const squatter = { ...PAIR, robots: [PAIR.robots[0], { name: "blue", row: 4, col: 2 }] };
  const stations = [0, 1].map((col) => ({ row: 0, col, radius: 2 }));
  const apart = { ...STATIONS, width: 2, tiles: ["24", "11"], stations };
  await tab.play([apart, squatter]);
  assert.doesNotMatch(await tab.text("#message"), /joined/);
  await tab.click(apart, stations[0]);
  await tab.says(/The stations marked ! are joined/);
  await tab.keys("n", "2", "ArrowUp");
  await tab.says(/wrong robot is on the star.*for the red robot/);
});

browserTest(
  "the zoom and the picked robot outlast a reload, and a win keeps the zoom",
  PHONE,
  async (tab) => {
    const puzzle = generate({ kind: "ricochet", size: 16, robots: 4, seed: 1 });
    await tab.play([puzzle, ROBOT]);
    const state = async () => [
      (await tab.page.locator("#cells").boundingBox()).width,
      await tab.page.locator("#choices [aria-pressed=true]").getAttribute("aria-label"),
    ];
    const first = await state();
    await tab.keys("2", "+");
    const chosen = await state();
    assert.ok(chosen[0] > first[0] && chosen[1] !== first[1]);
    await tab.keys("n", "p");
    assert.deepEqual(await state(), chosen);
    await tab.page.reload();
    assert.deepEqual(await state(), chosen);
    await tab.winByHints();
    await tab.button("Zoom out").click();
    assert.ok((await state())[0] < chosen[0]);
  },
);

browserTest(
  "on small cells a swipe moves the robot that a tap there would pick",
  PHONE,
  async (tab) => {
    const puzzle = { ...PAIR, width: 16, height: 16 };
    await tab.play([puzzle]);
    await tab.drag(puzzle, { row: 4, col: 2 }, 0, 80);
    assert.deepEqual((await tab.answers())[0].moves, [{ robot: "blue", direction: "down" }]);
  },
);

browserTest("the key to the board shows where there is room for it", DESKTOP, async (tab) => {
  await tab.play([WIRES]);
  assert.match(await tab.text("#notice"), /Light every tile.*Cut off$/);
  await tab.page.setViewportSize(SHORT_PHONE.viewport);
  await tab.page.locator("#legend").waitFor({ state: "hidden" });
});

browserTest("a hole follows the theme", DESKTOP, async (tab) => {
  await tab.play([RING]);
  assert.ok(await tab.grey(RING, RING.holes[0]) > 240);
  await tab.button("Dark theme").click();
  assert.ok(await tab.grey(RING, RING.holes[0]) < 50);
});
