import assert from "node:assert/strict";
import { generate } from "../../src/puzzles/generate.ts";
import { RING, SOLVED_TILES, STATIONS, WALK_HOME, WIRED, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, type Tab } from "./play_browser.ts";

const CORNER = { row: 0, col: 0 };

async function cornerTile(tab: Tab): Promise<string> {
  return (await tab.answers())[0].tiles[0][0];
}

browserTest(
  "a click turns clockwise; a right-click or shift-click turns back",
  DESKTOP,
  async (tab) => {
    const [right, up, down] = "128";
    await tab.play([WIRES]);
    await tab.click(WIRES, CORNER);
    assert.equal(await cornerTile(tab), down);
    await tab.click(WIRES, CORNER, "right");
    assert.equal(await cornerTile(tab), right);
    await tab.page.keyboard.down("Shift");
    await tab.click(WIRES, CORNER);
    await tab.page.keyboard.up("Shift");
    assert.equal(await cornerTile(tab), up);
  },
);

browserTest("a won board holds still until it is undone or restarted", DESKTOP, async (tab) => {
  await tab.play([WIRED]);
  assert.equal(await tab.text("#stats"), "Lit 9 / 16 Radius 6");
  await tab.arrows("up");
  await tab.says(/none leads up/);
  await tab.arrows(...WALK_HOME);
  assert.ok(await tab.isWon());
  await tab.click(WIRED, CORNER);
  await tab.keys("ArrowUp", "m");
  assert.ok(await tab.isWon() && await tab.button("Mistakes").isDisabled());
  assert.match(await tab.text("#stats"), /Moves 5 Hints 0$/);
  await tab.button("Undo").click();
  assert.ok(!await tab.isWon());
  await tab.button("Restart").click();
  assert.equal(await tab.text("#stats"), "Lit 9 / 16 Radius 6");
});

for (const colorScheme of ["light", "dark"] as const) {
  const device = { ...DESKTOP, colorScheme };
  browserTest(
    `in ${colorScheme} grey, each state of a wire has its own look`,
    device,
    async (tab) => {
      const line = {
        ...WIRES,
        width: 8,
        height: 1,
        tiles: ["15555554"],
        station: CORNER,
        radius: 4,
      };
      await tab.play([line]);
      await tab.click(line, { row: 0, col: 6 });
      await tab.click(line, { row: 0, col: 6 }, "right");
      // The middle of a wire, the rim of a thick one, and the tile behind it.
      const look = (col: number) =>
        Promise.all([0.5, 0.585, 0.8].map((y) => tab.grey(line, { row: 0, col }, 0.3, y)));
      const differ = (a: number[], b: number[]) => a.some((grey, i) => Math.abs(grey - b[i]) > 40);
      const [near, far, outOfRange] = [await look(1), await look(4), await look(5)];
      await tab.click(line, { row: 0, col: 2 });
      const cutOff = await look(5);
      assert.ok(differ(near, far), "power fades");
      assert.ok(differ(far, outOfRange) && differ(far, cutOff) && differ(outOfRange, cutOff));
    },
  );
}

browserTest(
  "a locked tile holds, and Mistakes marks only a wrong one",
  DESKTOP,
  async (tab) => {
    await tab.play([WIRES]);
    await tab.button("Mistakes").click();
    await tab.says(/No tile is locked/);
    await tab.button("Lock").click();
    await tab.click(WIRES, { row: 0, col: 3 });
    await tab.button("Mistakes").click();
    await tab.says(/No mistakes 1 locked tile checked/);

    await tab.click(WIRES, CORNER);
    await tab.button("Turn").click();
    await tab.click(WIRES, CORNER);
    await tab.says(/That tile is locked/);
    const corners = () =>
      Promise.all([0, 3].map((col) => tab.grey(WIRES, { row: 0, col }, 0.8, 0.2)));
    const [wrong, right] = await corners();
    await tab.button("Mistakes").click();
    await tab.says(/^1 mistake /);
    assert.deepEqual((await corners()).map((grey, i) => grey !== [wrong, right][i]), [true, false]);

    await tab.button("Unlock").click();
    await tab.click(WIRES, CORNER);
    assert.equal(await cornerTile(tab), SOLVED_TILES[0][0]);
  },
);

browserTest("the cursor hides no wall of its tile", DESKTOP, async (tab) => {
  const puzzle = generate({ size: 5, seed: 1, walls: 0.3 });
  const wall = puzzle.walls.find(({ side }) => side === "right");
  await tab.play([puzzle]);
  const before = await tab.grey(puzzle, wall, 0.99, 0.3);
  await tab.click(puzzle, wall);
  await tab.keys("Space");
  assert.equal(await tab.grey(puzzle, wall, 0.99, 0.3), before);
});

browserTest("hints, each with a reason, lead to the win", DESKTOP, async (tab) => {
  await tab.play([WIRES]);
  for (let hints = 0; !await tab.isWon(); hints++) {
    assert.ok(hints <= 60);
    if (await tab.page.locator("#offers button").count() === 0) await tab.button("Hint").click();
    await tab.page.locator("[data-tone=hint]").waitFor();
    assert.match(await tab.text("#message"), /(\w+ ){4}.*\.$/);
    await tab.page.locator("#offers button").last().click();
  }
  assert.deepEqual((await tab.answers())[0].tiles, SOLVED_TILES);
});

browserTest(
  "a zoomed board is drawn where it is clicked, to its last corner",
  DESKTOP,
  async (tab) => {
    const last = { row: 49, col: 49 };
    const puzzle = { ...generate({ size: 50, layout: "vertical", seed: 1 }), station: last };
    await tab.play([puzzle]);
    await tab.keys("+", "+", "+", "+");
    await tab.page.locator("#board").evaluate((board) => board.scrollTo(1e6, 1e6));
    const corner = (at: number) => tab.grey(puzzle, last, at, at);
    const [outside, first, second] = [await corner(-0.08), await corner(0.08), await corner(0.9)];
    assert.equal(first, second, "the station's tile is lit from corner to corner");
    assert.notEqual(outside, first);
    await tab.click(puzzle, last);
    assert.notEqual((await tab.answers())[0].tiles[49][49], puzzle.tiles[49][49]);
  },
);

browserTest(
  "zoom keeps the tile in hand, a drag pans, and F finds the station",
  DESKTOP,
  async (tab) => {
    const puzzle = generate({ size: 50, seed: 1 });
    const worked = { row: 2, col: 46 };
    await tab.play([puzzle]);
    await tab.click(puzzle, worked);
    for (let step = 0; step < 4; step++) {
      await tab.button("Zoom in").click();
      assert.ok(await tab.shows(puzzle, worked));
    }
    const answers = await tab.answers();
    const { x, y } = await tab.pointOf(puzzle, { row: 6, col: 40 });
    await tab.page.mouse.move(x, y);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + 200, y - 120, { steps: 4 });
    await tab.page.mouse.up();
    const moved = await tab.pointOf(puzzle, { row: 6, col: 40 });
    assert.deepEqual([moved.x - x, moved.y - y].map(Math.round), [200, -120]);
    assert.deepEqual(await tab.answers(), answers);
    assert.ok(!await tab.shows(puzzle, puzzle.station));
    await tab.keys("f");
    assert.ok(await tab.shows(puzzle, puzzle.station));
  },
);

browserTest(
  "a look-ahead is walked through, and what it proves stays drawn",
  DESKTOP,
  async (tab) => {
    const puzzle = generate({ size: 5, difficulty: "hard", seed: "many", index: 8 });
    await tab.play([puzzle]);
    const offer = tab.page.locator("#offers button").last();
    let before;
    while (!/^Step/.test(await tab.text("#message"))) {
      if (await offer.count() > 0) await offer.click();
      before = await tab.stillPicture();
      await tab.button("Hint").click();
      await offer.waitFor();
    }
    const said: string[] = [];
    const pictures = new Set();
    for (;; await offer.click()) {
      said.push(await tab.text("#message"));
      pictures.add(await tab.stillPicture());
      if (await offer.innerText() === "Turn it") break;
    }
    assert.match(said.join("\n"), /Suppose that this.*Then this.*But then.*So this/s);
    assert.equal(pictures.size, said.length);
    await tab.assertAccessible("a step");
    await tab.button("Previous step").click();
    assert.equal(await tab.text("#message"), said.at(-2));

    await tab.keys("Escape");
    const noted = await tab.stillPicture();
    assert.notEqual(noted, before);
    await tab.page.reload();
    assert.ok(await tab.stillPicture() === noted, "the notes are saved");
  },
);

browserTest(
  "in Substations the arrows choose a tile, and a hole takes no click",
  DESKTOP,
  async (tab) => {
    await tab.play([STATIONS, RING]);
    await tab.arrows("down", "left");
    assert.match(await tab.text("#spoken"), /^Row 2, column 3: .*station of radius 2/);
    await tab.assertAccessible("Substations");
    await tab.keys("n");
    await tab.click(RING, { row: 1, col: 1 });
    assert.equal(await tab.button("Undo").getAttribute("aria-disabled"), "true");
    assert.equal(await tab.text("#stats"), "Lit 7 / 8 Radius 4");
    assert.match(await tab.text("#rules"), /A hole is no part/);
  },
);
