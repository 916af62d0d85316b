import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gridpress } from "../bench/measure.ts";
import { PAIR, ROBOT, ROBOT_ROUTE, TURNS, WALK_HOME, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, type Tab } from "./play_browser.ts";

async function run({ folder }: Tab, ...words: string[]) {
  const [program, ...args] = gridpress(...words);
  const options = { args, cwd: folder, env: { INIT_CWD: folder } };
  const { code, stdout, stderr } = await new Deno.Command(program, options).output();
  return { code, output: await new Blob([stdout, stderr]).text() };
}

function writePage(tab: Tab, puzzles: object[]) {
  Deno.writeTextFileSync(join(tab.folder, "set.json"), JSON.stringify(puzzles));
  return run(tab, "play", "set.json", "-o", "play.html");
}

async function checkExport(tab: Tab) {
  return run(tab, "check", "set.json", "--answers", await tab.exportFile(), "--optimal");
}

browserTest(
  "a set won by clicks and keys is exported, and check accepts it",
  DESKTOP,
  async (tab) => {
    assert.equal((await writePage(tab, [WIRES, ROBOT, PAIR])).code, 0);
    await tab.open(join(tab.folder, "play.html"));

    for (const { quarters, ...at } of TURNS) {
      if (quarters === 3) await tab.click(WIRES, at, "right");
      else for (let turn = 0; turn < quarters; turn++) await tab.click(WIRES, at);
    }
    await tab.says(/Everything is joined/);
    for (const direction of WALK_HOME) {
      assert.ok(!await tab.isWon());
      await tab.arrows(direction);
    }
    assert.ok(await tab.isWon());

    await tab.page.locator("#offers").getByText("Next puzzle").click();
    await tab.arrows(...ROBOT_ROUTE);
    await tab.says(/Solved! 4 moves: the fewest possible/);
    assert.equal((await checkExport(tab)).code, 1, "one puzzle is still unsolved");

    await tab.keys("n");
    await tab.click(PAIR, PAIR.robots[1]);
    await tab.arrows("up");
    await tab.click(PAIR, PAIR.robots[0]);
    await tab.arrows("right");
    assert.ok(await tab.isWon());
    const { code, output } = await checkExport(tab);
    assert.equal(code, 0, output);
  },
);

browserTest("answers to puzzles with no ids are matched by order", DESKTOP, async (tab) => {
  await writePage(tab, [{ ...ROBOT, id: undefined }, { ...PAIR, id: undefined }]);
  await tab.open(join(tab.folder, "play.html"));
  await tab.arrows(...ROBOT_ROUTE);
  await tab.keys("n", "2", "ArrowUp", "1", "ArrowRight");
  const { code, output } = await checkExport(tab);
  assert.equal(code, 0, output);
});

browserTest("the command refuses a bad puzzle and writes no page", DESKTOP, async (tab) => {
  const unsolvable = { ...WIRES, radius: 2 };
  const malformed = { ...WIRES, tiles: ["12"] };
  for (const [puzzle, status] of [[unsolvable, 1], [malformed, 2]] as const) {
    const { code, output } = await writePage(tab, [ROBOT, puzzle]);
    assert.equal(code, status, output);
    assert.match(output, /wires/);
    assert.ok(!existsSync(join(tab.folder, "play.html")));
  }
});

browserTest(
  "a pupil's page exports under their name, and is marked on their sheet",
  DESKTOP,
  async (tab) => {
    const plan = 'seed = 1\n[[section]]\ncount = 1\nkind = "ricochet"\nsize = 5\n' +
      '[worksheets]\nnames = ["Pupil A", "Pupil B"]\nplay = true';
    Deno.writeTextFileSync(join(tab.folder, "plan.toml"), plan);
    assert.equal((await run(tab, "build", "plan.toml")).code, 0);
    const [, line] = Deno.readTextFileSync(join(tab.folder, "out/puzzles.jsonl")).split("\n");
    await tab.open(join(tab.folder, "out/pages/02-Pupil_B.html"));
    await tab.arrows(...JSON.parse(line).solution.moves.map(({ direction }) => direction));
    await tab.says(/the fewest possible/);

    const download = tab.page.waitForEvent("download");
    const path = await tab.exportFile();
    assert.equal((await download).suggestedFilename(), "02-Pupil_B.json");
    const marking = ["--answers", path, "--by-sheet", "--reporter", "csv"];
    const { output } = await run(tab, "check", "out/puzzles.jsonl", ...marking);
    assert.match(output, /^1,Pupil A,0,1,.*\n2,Pupil B,1,1,/ms);
  },
);
