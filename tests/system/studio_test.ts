import assert from "node:assert/strict";
import { check, convert, generate, parsePuzzles } from "../../mod.ts";
import { PHONE } from "./play_browser.ts";
import { inStudio } from "./studio_browser.ts";

const TWO_SOLUTIONS = "╶┐╶┐╶┐\n╷├┐└┬┘\n├┤├─┤╷\n│╵│╶┴┤\n│╷└┬╴│\n╵└─┴╴╵";

const passes = (text) => check(parsePuzzles(text)[0], { unique: true }).outcome === "pass";

Deno.test("a board is drawn by mouse, judged at each stroke, saved, and played from its link", () =>
  inStudio(async (studio) => {
    const { page, tab } = studio;
    await studio.start({ size: 3 }, "blank");
    assert.match(await studio.verdict(), /9 tiles have no wire/);
    await studio.drag([0, 0], [0, 2], [2, 2], [2, 0], [1, 0], [1, 1]);
    assert.deepEqual((await studio.draft()).tiles, ["15c", "94a", "356"]);
    assert.match(await studio.verdict(), /A fair puzzle.*exactly one.*Grade Easy Radius 5/);
    await studio.drag([1, 1], [0, 1]);
    assert.match(await studio.verdict(), /close a loop/);
    await page.keyboard.press("Control+z");
    await studio.drag([1, 1.3]);
    assert.match(await studio.verdict(), /meets nothing/);
    await studio.click("#undo");
    await page.getByLabel("Radius").fill("2");
    await page.getByLabel("Name").fill("Snail </script>");
    assert.match(await studio.verdict(), /No solution.*radius 2 is too small/);
    await page.getByLabel("Radius").fill("");
    await page.keyboard.press("Enter");

    const text = await studio.saved();
    const [saved] = parsePuzzles(text);
    assert.ok(passes(text));
    assert.deepEqual([saved.id, saved.solution.tiles], ["Snail </script>", ["15c", "94a", "356"]]);
    assert.notDeepEqual(saved.tiles, saved.solution.tiles);
    assert.match(await studio.saved("#puzzle-sheet"), /^<.*Snail &#?\w+;\/script/s);

    await studio.click("#save");
    const link = await page.inputValue("#link");
    assert.deepEqual(parsePuzzles(link)[0].tiles, saved.tiles);
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("#hint");
    assert.ok(!await page.isVisible("#solution") && !await page.isVisible("#verdict"));
    await tab.assertAccessible("a guest's game");
    await studio.click("#make-own");
    assert.match(await studio.verdict(), /A fair puzzle/);

    await page.goto(link.slice(0, -3));
    await page.getByText("This link is incomplete").waitFor();
    await page.goto(link.replace(/#.*/, "#top"));
    await page.locator("#verdict").getByText("A fair puzzle").waitFor();
  }));

Deno.test("rival solutions are shown, and mending keeps the picture as drawn", () =>
  inStudio(async (studio) => {
    await studio.open(TWO_SOLUTIONS);
    assert.match(await studio.verdict(), /^2 solutions/);
    const pictures = await studio.page.locator(".rivals canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    assert.equal(new Set(pictures).size, 2);
    await studio.tab.assertAccessible("rivals");
    await studio.click("#mend");
    assert.match(await studio.verdict(), /A fair puzzle/);
    const text = await studio.saved();
    assert.ok(passes(text));
    assert.deepEqual(JSON.parse(text).solution.tiles, parsePuzzles(TWO_SOLUTIONS)[0].tiles);
    await studio.click("#undo");
    assert.match(await studio.verdict(), /^2 solutions/);

    // The link of a board that is drawn solved must not open as a game that is won.
    const { text: link } = convert(parsePuzzles(TWO_SOLUTIONS), "link");
    await studio.page.goto(studio.page.url() + link.trim());
    await studio.page.getByText(/^[12]?\d \/ 36$/).waitFor();
    await studio.click("#make-own");
    await studio.start(
      { kind: "substations", grid: "hex", size: 9, round: true, seed: 1 },
      "generate",
    );
    assert.match(await studio.verdict(), /Depth 0\.7 /);
  }));

Deno.test("a board-game position is entered, and its solution is explained", () =>
  inStudio(async (studio) => {
    await studio.start({ kind: "ricochet", robots: 2 }, "blank");
    await studio.drag([3.3, 4.3]);
    await studio.choose("Wall");
    await studio.drag([0, 4.45]);
    await studio.choose("Block");
    await studio.drag([7, 7], [7, 8], [8, 8], [8, 7]);
    await studio.choose("Star");
    await studio.drag([3, 4]);
    await studio.choose("Green");
    await studio.drag([15, 15]);
    const draft = await studio.draft();
    assert.deepEqual(draft.walls.map(Object.values).map(String).sort(), [
      "0,4,right",
      "3,4,bottom",
      "3,4,right",
    ]);
    assert.equal(draft.blocks.length, 4);
    assert.match(await studio.verdict(), /Fewest moves 2 /);
    await studio.click("#solution");
    assert.match(await studio.page.innerText("#steps"), /red robot slides right to row 0, col 4/);
    await studio.click("#steps button >> nth=0");
    await studio.tab.assertAccessible("the solution");
    await studio.click("#play");
    await studio.page.getByRole("button", { name: "red", exact: true }).click();
    await studio.tab.keys("ArrowRight", "ArrowDown");
    await studio.page.getByText("the fewest possible").waitFor();
  }));

Deno.test("hexagons are edited by keys alone, and squares by a finger", async () => {
  await inStudio(async (studio) => {
    await studio.start({ kind: "substations", grid: "hex", size: 2 }, "blank");
    await studio.page.focus("#board");
    await studio.tab.keys("d", "z", "d", "5", "ArrowUp", " ", "7", " ");
    const { tiles, stations } = await studio.draft();
    assert.deepEqual(tiles, ["01 18", "03 08"]);
    assert.deepEqual(stations.at(-1), { row: 0, col: 1, radius: 2 });
    assert.match(await studio.page.innerText("#spoken"), /^Row 1, column 2\. Wire: left.*Station/);
    assert.match(await studio.verdict(), /join two stations/);
  });
  await inStudio(async (studio) => {
    await studio.start({ size: "3x1" }, "blank");
    const touch = await studio.page.context().newCDPSession(studio.page);
    const [from, to] = await studio.pointsOf([[0, 0], [0, 2]]);
    for (const [type, touchPoints] of [["Start", [from]], ["Move", [to]], ["End", []]]) {
      await touch.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    }
    await studio.page.getByText("Ein faires Rätsel").first().waitFor();
    assert.deepEqual((await studio.draft()).tiles, ["154"]);
    await studio.tab.assertAccessible("a phone, in the dark");
    await studio.open("Hallo");
    assert.match(await studio.page.innerText("dialog[open] .report"), /Rätsel lesen.*Englisch:/s);
  }, { device: { ...PHONE, locale: "de-AT", colorScheme: "dark" } });
});

Deno.test("the form gives what generate gives, and no draft is lost", () =>
  inStudio(async (studio) => {
    const { page } = studio;
    await studio.start({ size: "five" }, "generate");
    assert.match(await page.innerText("dialog[open] .report"), /Size.*N or WxH/s);
    await studio.tab.assertAccessible("the form");
    await page.keyboard.press("Escape");
    await studio.start({ size: 6, seed: "a", difficulty: "medium", wrap: true }, "generate");
    const made = generate({ size: 6, seed: "a", difficulty: "medium", wrap: true });
    assert.equal(await studio.saved(), convert(made, "json").text);

    const set = convert([generate({ seed: 1 }), generate({ kind: "ricochet", seed: 1 })], "jsonl")
      .text.replace(/}\n$/, ',"meta":12345678901234567890}');
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "set.jsonl"));
      return data;
    }, set);
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await page.getByText("2 puzzles").waitFor();
    await studio.tab.assertAccessible("a choice of boards");
    await studio.click("#boards li:nth-child(2) button");
    await studio.click("#scramble");
    await page.reload();
    assert.match(await studio.saved(), /"ricochet".*"meta":12345678901234567890}/);
    await studio.click("#open");
    await studio.click("#boards button >> nth=0");
    assert.equal((await studio.draft()).id, made.id);
  }));

Deno.test("a search that gives up says so, and an edit interrupts one that goes on", async () => {
  // Five robots in an empty room need a long search to stop in its middle.
  const robots = ["red", "green", "blue", "yellow", "silver"].map((name, col) => ({
    name,
    row: 0,
    col,
  }));
  const room = {
    version: 1,
    kind: "ricochet",
    width: 60,
    height: 60,
    blocks: [],
    walls: [],
    robots,
  };
  const hard = JSON.stringify({ ...room, target: { row: 30, col: 30, robot: "red" } });
  await inStudio(async (studio) => {
    await studio.open(hard);
    assert.match(await studio.verdict(), /Not known.*gave up/);
    const [saved] = parsePuzzles(await studio.saved());
    assert.deepEqual([saved.robots, saved.analysis.status], [robots, "unknown"]);
  }, { timeout: 0.05 });
  await inStudio(async (studio) => {
    const { page } = studio;
    await studio.click("#open");
    await page.fill("#text", hard);
    await page.click("#read");
    await page.locator("#verdict").getByText("Working").waitFor();
    await studio.choose("Star");
    await studio.drag([59, 0]);
    assert.match(await studio.verdict(), /Fewest moves 1 /);
  });
});
