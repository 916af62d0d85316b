import assert from "node:assert/strict";
import { check, generate } from "../../mod.ts";
import { browserTest, DESKTOP, PHONE } from "./play_browser.ts";

const HUB = { row: 1, col: 1 };

/** Six spokes round a hub. The tile at the far right is turned away, so that it is not won. */
const WHEEL = {
  version: 3,
  kind: "lightemall",
  grid: "hex",
  width: 4,
  height: 3,
  holes: [0, 2].flatMap((row) => [{ row, col: 0 }, { row, col: 3 }]),
  tiles: ["00 20 10 00", "01 3f 09 01", "00 02 04 00"],
  station: HUB,
  radius: 3,
};

/** Each way from the hub: its key, its button, a swipe, and where it leads. */
const SPOKES = [
  ["ArrowRight", "right", [60, 0], { row: 1, col: 2 }],
  ["9", "up and right", [30, -52], { row: 0, col: 2 }],
  ["Home", "up and left", [-30, -52], { row: 0, col: 1 }],
  ["ArrowLeft", "left", [-60, 0], { row: 1, col: 0 }],
  ["1", "down and left", [-30, 52], { row: 2, col: 1 }],
  ["PageDown", "down and right", [30, 52], { row: 2, col: 2 }],
];

/** How many turns clockwise bring one tile's digits to another's. */
function turnsBetween(from: string, to: string): number {
  let turns = 0;
  for (let tile = parseInt(from, 16); tile !== parseInt(to, 16); turns++) {
    tile = tile >> 1 | (tile & 1) << 5;
  }
  return turns;
}

browserTest("the station walks six ways, by keys, buttons and swipes", PHONE, async (tab) => {
  await tab.play([WHEEL]);
  const assertAt = async ({ row, col }) => {
    const said = await tab.page.locator("#spoken").textContent();
    assert.match(said, new RegExp(`^Station at row ${row + 1}, column ${col + 1}`));
    await tab.keys("z");
  };
  for (const [key, button, swipe, end] of SPOKES) {
    await tab.keys(key);
    await assertAt(end);
    await tab.button(button).click();
    await assertAt(end);
    await tab.drag(WHEEL, HUB, ...swipe);
    await assertAt(end);
  }
  await tab.keys("ArrowUp");
  await assertAt({ row: 0, col: 1 });
  await tab.assertAccessible("hexagons");
});

browserTest("wrapping hexagons are won by clicks near their corners", DESKTOP, async (tab) => {
  const puzzle = generate({ kind: "substations", grid: "hex", size: 5, wrap: true, seed: 1 });
  await tab.play([puzzle]);
  assert.match(await tab.text("#rules"), /where the same one stands/);
  for (const [row, text] of puzzle.tiles.entries()) {
    for (const [col, tile] of text.split(" ").entries()) {
      const turns = turnsBetween(tile, puzzle.solution.tiles[row].split(" ")[col]);
      const { x, y } = await tab.pointOf(puzzle, { row, col }, 0.5, col % 2 ? 0.06 : 0.94);
      const button = turns > 3 ? "right" : "left";
      for (let click = 0; click < Math.min(turns, 6 - turns); click++) {
        await tab.page.mouse.click(x, y, { button });
      }
    }
  }
  assert.ok(await tab.isWon());
  assert.equal(check(puzzle, { answer: (await tab.answers())[0] }).outcome, "pass");
});

browserTest("a round board is centred in its frame, and hints win it", DESKTOP, async (tab) => {
  const puzzle = generate({ grid: "hex", round: true, size: 5, difficulty: "medium", seed: 1 });
  await tab.play([puzzle]);
  const { x, width } = await tab.page.locator("#frame").boundingBox();
  const middle = await tab.pointOf(puzzle, { row: 2, col: 2 });
  assert.ok(Math.abs(middle.x - x - width / 2) < 1);
  await tab.winByHints();
  assert.match(await tab.text("#message"), /All 19 tiles are lit/);
});
