import assert from "node:assert/strict";
import { dayPage, sharedFiles } from "../../src/web/page/render_page.ts";
import { createContext } from "../../src/puzzles/solve.ts";
import { vet } from "../../src/puzzles/vet.ts";
import { PAIR, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, PHONE, type Tab } from "./play_browser.ts";
import { FAR_EAST } from "./site_host.ts";

const WIN = ["2", "ArrowUp", "1", "ArrowRight"];

/** Opens a day of March 2031 at a moment of that month, served as a strict host would. */
async function visit(tab: Tab, number: number, moment: string, puzzle = PAIR, query = "") {
  for (const [name, text] of Object.entries(sharedFiles("en"))) tab.server.share(name, text);
  const day = { date: `2031-03-0${number}`, number, archive: "all", front: "home", next: "later" };
  const context = createContext();
  const options = { title: "Daily", day, assets: "shared/" };
  const html = dayPage(vet(puzzle, {}, context), options, context.speaker);
  await tab.page.clock.setFixedTime(`2031-03-${moment}+13:00`);
  await tab.page.goto(tab.server.add(html, "default-src 'self'") + query);
}

browserTest(
  "a streak counts days won on time, and is shared",
  { ...DESKTOP, ...FAR_EAST },
  async (tab) => {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit(tab, 1, "02T09:00");
    await tab.keys(...WIN);
    assert.doesNotMatch(await tab.text("#message"), /streak|in a row/);

    await visit(tab, 2, "02T23:58");
    assert.equal(await tab.page.locator("#next-day").getAttribute("href"), null);
    await tab.page.clock.setFixedTime("2031-03-03T00:05+13:00");
    await tab.page.reload();
    await tab.keys(...WIN);
    await tab.says(/streak has begun/);

    await visit(tab, 3, "03T00:10");
    await tab.keys("h");
    await tab.says(/The red and blue robots take part/);
    await tab.keys(...WIN);
    await tab.says(/2 days in a row/);
    await tab.button("Share").click();
    await tab.says(/^Copied/);
    assert.match(
      await tab.page.evaluate("navigator.clipboard.readText()"),
      /^Daily #3: Ricochet 6×6 · \w+, solved in \d:\d\d with 2 moves and 1 hint. 2 days in a row.\nhttp:\S+html$/,
    );
    await tab.assertAccessible("a day that is won");

    await visit(tab, 5, "05T12:00");
    await tab.keys(...WIN);
    await tab.says(/streak has begun/);
  },
);

browserTest("a day finds its own solution, and a frame holds all of it", {
  ...PHONE,
  ...FAR_EAST,
  viewport: { width: 340, height: 560 },
}, async (tab) => {
  await visit(tab, 1, "01T12:00");
  await tab.keys("v");
  await tab.says(/Move 1 of 2 Slide blue up/);
  await visit(tab, 2, "02T12:00", WIRES, "?embed");
  await tab.keys("h");
  await tab.page.locator("[data-tone=hint]").waitFor();
  assert.ok(await tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
  await tab.assertAccessible("a frame");
  await tab.button("How to play").tap();
  assert.match(await tab.text("#help"), /Light every tile/);
});

for (const viewport of [{ width: 360, height: 600 }, { width: 600, height: 400 }]) {
  const device = { ...FAR_EAST, viewport };
  browserTest(`a frame ${viewport.width} wide fits, even with no storage`, device, async (tab) => {
    const fits = () => tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight");
    await visit(tab, 1, "01T12:00", WIRES, "?embed");
    assert.ok(await fits());
    await tab.page.evaluate("Storage.prototype.setItem = () => { throw new Error() }; 0");
    await tab.keys("Space");
    assert.match(await tab.text("#unsaved"), /streak are not being saved/);
    assert.ok(await fits() && await tab.button("Export answers").isHidden());
    await tab.page.waitForFunction(
      "document.querySelector('#frame').offsetHeight <= document.querySelector('#stage').offsetHeight",
    );
  });
}

browserTest("the help offers only what the page has", DESKTOP, async (tab) => {
  const offers = async () => {
    await tab.keys("?");
    return (await tab.text("#help")).match(/Change puzzle|Export answers/g);
  };
  await tab.play([WIRES, PAIR]);
  assert.deepEqual(await offers(), ["Change puzzle", "Export answers"]);
  await tab.play([WIRES]);
  assert.deepEqual(await offers(), ["Export answers"]);
  await visit(tab, 1, "01T12:00");
  assert.equal(await offers(), null);
});
