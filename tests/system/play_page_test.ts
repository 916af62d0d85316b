import assert from "node:assert/strict";
import { parseAnswers } from "../../src/formats/read.ts";
import { check } from "../../src/puzzles/check.ts";
import { PAIR, ROBOT, ROBOT_ROUTE, TURNS, WALK_HOME, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, type Tab } from "./play_browser.ts";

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
  assert.equal(await tab.text("#spoken"), "row 3, col 2: wires up, right and left, lit, locked.");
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
    assert.match(await tab.text("#help"), /Stop on the target/);
    assert.doesNotMatch(await tab.text("#help"), /Light every tile/);
    await tab.keys("Escape");
    assert.equal(await tab.text("#stats"), "Moves 0 Fewest 4");
  },
);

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
    const answers = await tab.answers();
    assert.equal(answers[0].tiles[0], "8248");

    await tab.play([WIRES, ROBOT]);
    assert.deepEqual(
      (await tab.answers()).map(({ tiles, moves }: typeof answers) => tiles ?? moves),
      [
        WIRES.tiles,
        [],
      ],
    );

    await tab.page.goto(first);
    await tab.button("2 of 3").click();
    assert.match(await tab.text("#set"), /1 of 3 solved.*Started.*Solved.*New/);
    await tab.page.locator("#set-list button").first().click();
    await tab.button("Undo").click();
    assert.deepEqual((await tab.answers())[0].tiles, WIRES.tiles);
  },
);

browserTest("the page says when it cannot save", DESKTOP, async (tab) => {
  await tab.page.addInitScript("Storage.prototype.setItem = () => { throw new Error('full'); }");
  await tab.play([ROBOT]);
  await tab.arrows(...ROBOT_ROUTE);
  assert.ok(await tab.isWon());
  assert.ok(await tab.page.getByText("not saving your progress").isVisible());
});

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
