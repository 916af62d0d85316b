// A built site in Chromium.
import assert from "node:assert/strict";
import { parsePuzzles } from "../../mod.ts";
import { workspace } from "../cli/harness.ts";
import { textOf } from "../plan/plans.ts";
import { buildSite, DATES, planWith } from "../site/sites.ts";
import { browserTest, DESKTOP, PHONE, type Tab } from "./play_browser.ts";
import { FAR_EAST, host, marksOf, openDay, setClock } from "./site_host.ts";

const built = await buildSite();
const puzzles = parsePuzzles(textOf(built, "puzzles.jsonl"));

const winRobots = (tab: Tab, day: number) =>
  tab.arrows(...puzzles[day].solution.moves.map(({ direction }) => direction));

browserTest("the front page opens the visitor's today, or the nearest day", {
  ...DESKTOP,
  ...FAR_EAST,
}, async (tab) => {
  await using site = host(built);
  // In Greenwich it is still the day before.
  const visits = [[DATES[2], DATES[2]], ["2031-12-31", DATES[0]], ["2033-01-01", DATES[5]]];
  for (const [today, opened] of visits) {
    await setClock(tab, today, "00:30");
    assert.equal(await openDay(tab, site.home), `${site.home}${opened}/`);
  }
  assert.equal(await openDay(tab, `${site.home}?embed`), `${site.home}${DATES[5]}/?embed`);
  assert.ok(await tab.page.locator("#archive").isHidden());
});

browserTest("the archive follows wins in another tab, and the days as they pass", {
  ...DESKTOP,
  ...FAR_EAST,
}, async (archive) => {
  await using site = host(built);
  await setClock(archive, DATES[0]);
  await archive.page.goto(`${site.home}archive/`);
  assert.deepEqual(await marksOf(archive), ["today", ...Array(5).fill("closed")]);
  assert.equal(await archive.page.locator(".month:visible").count(), 1);

  const tab = await archive.twin();
  await tab.page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await tab.page.locator("#board").waitFor();
  await tab.winByHints();
  await archive.page.locator(".onTime[data-date]").waitFor();
  await setClock(tab, DATES[1]);
  await openDay(tab, site.home);
  await winRobots(tab, 1);
  await tab.says(/2 days in a row/);
  await archive.page.locator("#streak", { hasText: "2" }).waitFor();

  await setClock(tab, DATES[5]);
  await openDay(tab, `${site.home}${DATES[3]}/`);
  await tab.page.locator("#next-day").click();
  await tab.page.getByRole("heading", { name: "Ricochet" }).waitFor();
  await winRobots(tab, 4);
  await archive.page.locator(".later[data-date]").waitFor();
  assert.deepEqual(await marksOf(archive), ["onTime", "onTime", "", "", "later", "today"]);
  assert.match(await archive.text(".overview dl"), /Solved 3 Streak 0 Best streak 2/);
  await archive.assertAccessible("the archive");
  await archive.button("Dark theme").click();
  await archive.assertAccessible("the dark archive");

  await archive.page.goto(`${site.home}archive/index.html`);
  assert.equal(await archive.text("#solved"), "3");
  await archive.page.goto(`${site.home.replace("daily", "other")}archive/`);
  assert.equal(await archive.text("#solved"), "0");
});

browserTest("a German archive fits a small phone, and is all open before its first day", {
  ...PHONE,
  viewport: { width: 320, height: 568 },
}, async (tab) => {
  const title = "Donaudampfschifffahrtsgesellschaftsrätsel";
  await using site = host(await buildSite(planWith(`language = "de"\ntitle = "${title}"`)));
  await setClock(tab, "2032-01-15");
  await tab.page.goto(`${site.home}archive/`);
  assert.deepEqual(await marksOf(tab), Array(6).fill(""));
  assert.deepEqual(await tab.page.locator("h3").allInnerTexts(), ["Februar 2032", "März 2032"]);
  assert.equal(await tab.page.evaluate("document.documentElement.scrollWidth"), 320);
  await tab.assertAccessible("the archive on a phone");
  await tab.page.getByRole("link", { name: /^29. Februar 2032: Substations/ }).tap();
  await tab.button("Tipp").tap();
  await tab.says(/Diese/);
});

browserTest("without scripts, the front page leads to every day", {
  ...DESKTOP,
  javaScriptEnabled: false,
}, async ({ page }) => {
  await using site = host(built);
  await page.goto(site.home);
  await page.goto(new URL(await page.getByRole("link").getAttribute("href"), site.home).href);
  assert.equal(await page.locator(".month a[href]").count(), 6);
});

Deno.test("the command builds the same site on workers, and takes later days back", async () => {
  using folder = workspace({ "site.toml": planWith() });
  assert.equal((await folder.run("build site.toml --jobs 2")).code, 0);
  for (const [path, bytes] of built.files) {
    assert.deepEqual(Deno.readFileSync(`${folder.dir}/out/${path}`), bytes, path);
  }
  assert.equal((await folder.run(`build site.toml --until ${DATES[0]}`)).code, 0);
  assert.deepEqual(folder.list("out/site"), [
    DATES[0],
    "archive",
    "assets",
    "index.html",
    "manifest.webmanifest",
  ]);
});

Deno.test("the starter is a year that starts on a Monday, and no weekday is easier than the last", async () => {
  using folder = workspace();
  await folder.run("init site -o site.toml");
  const plan = folder.read("site.toml");
  const counts = [...plan.matchAll(/^count = (\d+)/gm)];
  assert.equal(counts.reduce((sum, [, count]) => sum + Number(count), 0), 365);
  assert.equal(new Date(plan.match(/^start = (\S+)/m)[1]).getUTCDay(), 1);
  const week = await buildSite(plan.replace(/^count = \d+/gm, "count = 1"));
  const grades = parsePuzzles(textOf(week, "puzzles.jsonl")).map(({ analysis }) =>
    analysis.difficulty
  );
  assert.equal(grades.join(), "easy,easy,medium,medium,medium,hard,hard");
});
