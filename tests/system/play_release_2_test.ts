// `storage.json` is Chromium's local storage after release 2's page and site were played in it, and
// `shown.json` is what that release then showed. Never rewrite either.
import assert from "node:assert/strict";
import { parsePuzzles } from "../../mod.ts";
import { buildSite, DATES } from "../site/sites.ts";
import { browserTest, DESKTOP, type Tab } from "./play_browser.ts";
import { FAR_EAST, host, marksOf, openDay, setClock } from "./site_host.ts";

const read = (name: string) =>
  Deno.readTextFileSync(new URL(`../../fixtures/browser/release-2/${name}`, import.meta.url));
const stored = JSON.parse(read("storage.json"));
const shown = JSON.parse(read("shown.json"));

function restore({ page }: Tab) {
  return page.addInitScript(
    (items) => localStorage.length || Object.assign(localStorage, items),
    stored,
  );
}

browserTest("a page opens all that release 2 stored of it", DESKTOP, async (tab) => {
  await restore(tab);
  await tab.play(parsePuzzles(read("puzzles.jsonl")), { title: "Kept" });
  assert.equal(await tab.text("#open-set"), shown.page.open);
  assert.equal(await tab.page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await tab.answers(), shown.page.answers);
  await tab.keys("p");
  assert.equal(await tab.text("#stats"), shown.page.previous);
  await tab.page.locator("#open-set").click();
  const buttons = tab.page.locator("#set-list button");
  assert.deepEqual(
    await buttons.evaluateAll((all) => all.map((each) => each.dataset.progress)),
    shown.page.list,
  );

  // Saved again, the first game still has its locks, its hints' notes, and a move to redo.
  await buttons.first().click();
  await tab.keys("y", "z");
  const key = Object.keys(stored).find((key) => JSON.parse(stored[key]).notes?.length > 0);
  const { log, done, notes } = JSON.parse(await tab.page.evaluate((key) => localStorage[key], key));
  assert.deepEqual({ log, done, notes }, JSON.parse(stored[key]));
});

browserTest("a site goes on with release 2's streak", { ...DESKTOP, ...FAR_EAST }, async (tab) => {
  await using site = host(await buildSite(read("site.toml")));
  await restore(tab);
  await setClock(tab, shown.site.archive.on);
  await tab.page.goto(`${site.home}archive/`);
  assert.equal(await tab.text(".overview dl"), shown.site.archive.figures);

  // The last of these was won a day early, which release 2 did not count.
  await setClock(tab, DATES[4]);
  for (const [date, figures] of Object.entries(shown.site.wins)) {
    await openDay(tab, `${site.home}${date}/`);
    assert.equal(await tab.text("#stats"), figures, date);
  }
  await tab.says(/4 days in a row/);
  await openDay(tab, `${site.home}${DATES[5]}/`);
  assert.equal(await tab.page.locator("#undo").getAttribute("aria-disabled"), "false");
  await tab.page.goto(`${site.home}archive/`);
  assert.deepEqual(await marksOf(tab), [
    "later",
    "onTime",
    "onTime",
    "onTime",
    "today onTime",
    "closed",
  ]);
});
