import assert from "node:assert/strict";
import { parseAnswers } from "../../src/formats/answers.ts";
import { check } from "../../src/puzzles/check.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { PAIR, ROBOT, ROBOT_ROUTE, TURNS, WALK_HOME, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, PHONE, type Tab } from "./play_browser.ts";

async function tabTo(tab: Tab, selector: string): Promise<void> {
  for (let presses = 0; !await tab.page.locator(`${selector}:focus`).count(); presses++) {
    assert.ok(presses < 40, `Tab never reaches ${selector}`);
    await tab.keys("Tab");
  }
}

browserTest("a set is won and exported by keyboard alone", DESKTOP, async (tab) => {
  const puzzles = [WIRES, PAIR];
  await tab.play(puzzles);
  let cursor = WIRES.station;
  for (const { quarters, ...at } of TURNS) {
    const steps = (gap: number, back: string, on: string) =>
      Array(Math.abs(gap)).fill(gap < 0 ? back : on);
    await tab.keys(...steps(at.row - cursor.row, "w", "s"));
    await tab.keys(...steps(at.col - cursor.col, "Shift+ArrowLeft", "Shift+ArrowRight"));
    await tab.keys(...quarters === 3 ? ["Shift+Space"] : Array(quarters).fill("Space"), "l");
    cursor = at;
  }
  assert.equal(
    await tab.text("#spoken"),
    "Row 4, column 3: wires up, right and left, lit, locked.",
  );
  await tab.arrows(...WALK_HOME);
  assert.ok(await tab.isWon());

  await tabTo(tab, "#offers button");
  await tab.keys("Enter", "Space", "ArrowUp", "1", "ArrowRight");
  await tabTo(tab, "#export");
  const answers = parseAnswers(await Deno.readFile(await tab.exportFile(() => tab.keys("Enter"))));
  const outcomes = puzzles.map((puzzle, i) => check(puzzle, { answer: answers[i] }).outcome);
  assert.deepEqual(outcomes, ["pass", "pass"]);
});

browserTest(
  "the help gives the rules of the open kind, and keeps keys from the game",
  DESKTOP,
  async (tab) => {
    await tab.play([ROBOT, WIRES]);
    await tab.keys("?", "ArrowUp");
    assert.match(await tab.text("#help"), /Stop on the star/);
    assert.doesNotMatch(await tab.text("#help"), /Light every tile/);
    await tab.keys("Escape");
    assert.equal(await tab.text("#stats"), "Moves 0 Fewest 4");
  },
);

browserTest("the theme follows the system until the player chooses", DESKTOP, async (tab) => {
  const isDark = async () => await tab.grey(PAIR, { row: 2, col: 2 }) < 128;
  await tab.play([PAIR]);
  assert.ok(!await isDark());
  await tab.page.emulateMedia({ colorScheme: "dark" });
  assert.ok(await isDark());
  await tab.button("Dark theme").click();
  await tab.page.reload();
  assert.ok(!await isDark());
});

browserTest("markup in a title, id, meta or robot's name shows as typed", DESKTOP, async (tab) => {
  const text = `</script></title><!--<i id="stray">&amp; caf\u00e9 \u{1f9e9}`;
  const robots = [{ ...PAIR.robots[0], name: text }, PAIR.robots[1]];
  const puzzle = { ...PAIR, id: text, meta: text, robots, target: { ...PAIR.target, robot: text } };
  await tab.play([puzzle], { title: text });
  assert.equal(await tab.page.title(), text);
  for (const selector of ["h1", "#puzzle-facts", "#message", "#choice-label"]) {
    assert.ok((await tab.text(selector)).includes(text), selector);
  }
  await tab.keys("h", "h");
  assert.ok((await tab.text("#message")).includes(text));
  assert.equal(await tab.page.locator("#stray").count(), 0);
  assert.equal((await tab.answers())[0].id, text);
});

for (
  const [device, has, lacks] of [
    [DESKTOP, /Right-click.*Space/, /\b(hold|tap|swipe|pinch)\b/i],
    [PHONE, /Hold.*Pinch/, /click|keys|Space|Ctrl/i],
  ] as const
) {
  browserTest(
    `the help for ${device.isMobile ? "a phone" : "a mouse"} offers only what it has`,
    device,
    async (tab) => {
      await tab.play([WIRES]);
      await tab.button("How to play").click();
      assert.match(await tab.text("#help"), has);
      assert.doesNotMatch(await tab.text("body"), lacks);
    },
  );
}

browserTest("the rules explain what this board has, and nothing else", DESKTOP, async (tab) => {
  const spare = { ...WIRES, width: 2, height: 2, tiles: ["33", "33"], station: { row: 0, col: 0 } };
  await tab.play([WIRES, generate({ size: 5, seed: 1, wrap: true, walls: 0.3 }), spare]);
  assert.match(await tab.text("#rules"), /no loop.*disc with a bolt is the station/);
  assert.doesNotMatch(await tab.text("#rules"), /wall|wraps|hole/);
  await tab.keys("n");
  assert.match(await tab.text("#rules"), /crosses a wall.*wraps/);
  await tab.keys("n");
  assert.doesNotMatch(await tab.text("#rules"), /no loop/);
});

browserTest("Space goes to the board, whichever button was clicked last", DESKTOP, async (tab) => {
  await tab.play([WIRES, PAIR]);
  await tab.click(WIRES, { row: 0, col: 0 });
  await tab.button("Undo").click();
  await tab.keys("Space");
  assert.equal((await tab.answers())[0].tiles[0], "8248");
  await tab.button("Next puzzle").click();
  await tab.button("down").click();
  await tab.button("How to play").click();
  await tab.keys("Escape", "Space");
  assert.equal(await tab.text("#choice-label"), "Moving: blue");
});

browserTest(
  "a double click on a hint's last button leaves the win on show",
  DESKTOP,
  async (tab) => {
    await tab.playPaused([PAIR, ROBOT]);
    await tab.keys("2", "ArrowUp", "h", "h", "h");
    await tab.button("Slide it").dblclick();
    assert.ok(await tab.isWon());
    await tab.page.clock.runFor(1000);
    await tab.page.locator("#offers").getByText("Next puzzle").click();
    assert.equal(await tab.text("#open-set"), "2 of 2");
  },
);

browserTest("a refusal goes with the next thing done, or by itself", DESKTOP, async (tab) => {
  await tab.playPaused([PAIR]);
  for (const moveOn of [() => tab.page.clock.fastForward(5000), () => tab.keys("2")]) {
    await tab.arrows("up");
    assert.match(await tab.text("#message"), /red robot cannot go up/);
    await moveOn();
    assert.match(await tab.text("#message"), /^Stop the red robot/);
  }
});

browserTest("a page whose script is blocked says so, and nothing else", DESKTOP, async (tab) => {
  tab.expectsErrors = true;
  await tab.play([PAIR], { title: "Week 3" }, "default-src 'self'");
  assert.match(await tab.text("body"), /^Week 3 These puzzles need a script.*sends nothing.$/);
  await tab.assertAccessible("blocked");
  await tab.play([PAIR]);
  assert.doesNotMatch(await tab.text("body"), /script/);
});

for (const [device, colorScheme] of [[DESKTOP, "light"], [PHONE, "dark"]] as const) {
  const settings = { ...device, colorScheme };
  browserTest(`axe-core finds nothing on any ${colorScheme} screen`, settings, async (tab) => {
    await tab.page.addInitScript("Storage.prototype.setItem = () => { throw new Error('full'); }");
    await tab.play([WIRES, ROBOT, generate({ size: 40, seed: 1 })]);
    const screens: [string, () => Promise<void>][] = [
      ["a hint", () => tab.keys("h").then(() => tab.page.locator("[data-tone=hint]").waitFor())],
      ["a mistake", () => tab.keys("a", "a", "l", "m").then(() => tab.says(/mistake/))],
      ["the help", () => tab.keys("?")],
      ["the solution", () => tab.keys("Escape", "n", "v")],
      ["a win", () => tab.keys("v").then(() => tab.arrows(...ROBOT_ROUTE))],
      ["a large board", () => tab.keys("n")],
      ["the list", () => tab.button("3 of 3").click()],
    ];
    for (const [name, reach] of screens) {
      await reach();
      await tab.assertAccessible(name);
    }
  });
}
