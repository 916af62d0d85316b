// Streaks as a visitor meets them, under a clock that the tests set.
import assert from "node:assert/strict";
import { parsePuzzles } from "../../mod.ts";
import { section, textOf } from "../plan/plans.ts";
import { buildSite, DATES } from "../site/sites.ts";
import { browserTest, DESKTOP, PHONE, Tab } from "./play_browser.ts";
import { FAR_EAST, host, marksOf, openDay, setClock } from "./site_host.ts";

const PLAN = `seed = 1\n[site]\nstart = ${DATES[0]}\n` +
  section({ count: 6, kind: "ricochet", size: 6, moves: 3 });
const built = await buildSite(PLAN);
const puzzles = parsePuzzles(textOf(built, "puzzles.jsonl"));
const routes = puzzles.map(({ solution }) => solution.moves.map(({ direction }) => direction));
const VISITOR = { ...DESKTOP, ...FAR_EAST, permissions: ["clipboard-read", "clipboard-write"] };

/** Opens a day on some day, and wins it. */
async function win(tab: Tab, home: string, day: number, today = day) {
  await setClock(tab, DATES[today]);
  await openDay(tab, `${home}${DATES[day]}/`);
  await tab.arrows(...routes[day]);
  await tab.says(/^Solved!/);
}

const clipboardOf = ({ page }: Tab) => page.evaluate("navigator.clipboard.readText()");

async function shared(tab: Tab) {
  await tab.button("Share").click();
  await tab.says(/^Copied/);
  return await clipboardOf(tab);
}

browserTest("a day counts when won early, and not from a tab left open", VISITOR, async (tab) => {
  await using site = host(built);
  await win(tab, site.home, 0);
  await win(tab, site.home, 1, 0);
  await tab.says(/joins your streak on its date/);
  await win(tab, site.home, 2);
  await tab.says(/3 days in a row/);

  await setClock(tab, DATES[3]);
  await openDay(tab, site.home);
  await setClock(tab, DATES[5]);
  await tab.arrows(...routes[3]);
  await tab.page.goto(`${site.home}archive/`);
  assert.deepEqual(await marksOf(tab), ["onTime", "onTime", "onTime", "later", "", "today"]);
});

browserTest("an old day claims no streak, and shares the panel's figures", VISITOR, async (tab) => {
  await using site = host(built);
  await win(tab, site.home, 4);
  await win(tab, site.home, 5);
  await win(tab, site.home, 0, 5);
  assert.doesNotMatch(await tab.text("#message"), /streak|in a row/);
  await tab.keys("r", "h");
  await tab.page.locator("[data-tone=hint]").waitFor();
  await tab.arrows(...routes[0]);
  const [, time] = (await tab.text("#stats")).match(/^Time (\S+) Moves 3 Hints 1$/);
  assert.match(await shared(tab), new RegExp(`solved in ${time} with 3 moves and 1 hint.\n`));
});

browserTest("yesterday's tab leads to today, and a late owner ends no streak", {
  ...PHONE,
  ...FAR_EAST,
}, async (tab) => {
  await using site = host(await buildSite(PLAN, { until: DATES[0] }));
  const banner = tab.page.locator("#not-today");
  await win(tab, site.home, 0);
  assert.ok(await banner.isHidden());
  await setClock(tab, DATES[1], "08:00");
  await banner.getByRole("link", { name: "Go to today" }).tap();
  await banner.getByText("Today’s puzzle is not out yet").waitFor();
  await tab.assertAccessible("a late day");
  await tab.page.goto(`${site.home}archive/`);
  assert.ok(await tab.page.getByText("Today’s puzzle is not out yet").isVisible());

  site.publish(built);
  await win(tab, site.home, 1, 2);
  await tab.says(/2 days in a row/);
  await banner.getByRole("link").tap();
  await tab.page.waitForURL(`${site.home}${DATES[2]}/`);
});

browserTest("a frame that cannot save links to the full site", VISITOR, async (tab) => {
  await using site = host(built);
  await setClock(tab, DATES[1]);
  await tab.page.addInitScript(
    "if (parent !== self) Storage.prototype.setItem = () => { throw 0 }",
  );
  const page =
    `<link rel="icon" href="data:,"><iframe src="${site.home}?embed" width="320" height="550"></iframe>`;
  await tab.page.goto(tab.server.add(page, "frame-src *; img-src data:"));
  const frame = tab.page.frameLocator("iframe");
  await frame.getByText("not being saved here").waitFor();
  assert.equal(await frame.getByRole("button", { name: /Export/ }).count(), 0);
  const opened = tab.page.waitForEvent("popup");
  await frame.getByRole("link", { name: "Open the full site" }).click();
  await (await opened).locator("#archive").waitFor();
  assert.equal((await opened).url(), `${site.home}${DATES[1]}/`);
});

browserTest("a framed day tells a parent of another origin of a win", VISITOR, async (tab) => {
  await using site = host(built);
  await setClock(tab, DATES[1]);
  const page = `<script>onmessage = ({ data }) => self.heard = data</script>
<link rel="icon" href="data:,"><iframe src="${site.home}?embed" width="360" height="600"></iframe>`;
  await tab.page.goto(tab.server.share("outer.html", page));
  await tab.page.frameLocator("iframe").locator("#board").click();
  await tab.arrows(...routes[1]);
  const { seconds, ...win } = await (await tab.page.waitForFunction("self.heard")).jsonValue();
  assert.deepEqual(win, { type: "gridpress-win", id: puzzles[1].id, moves: 3, hints: 0 });
  assert.ok(Number.isInteger(seconds));
});

browserTest(
  "a link carries days to another browser, unless it is damaged",
  VISITOR,
  async (old) => {
    await using site = host(built);
    await win(old, site.home, 0, 1);
    await win(old, site.home, 1);
    await win(old, site.home, 2);
    await old.page.goto(`${site.home}archive/`);
    await old.button("Move your streak").click();
    await old.button("Share").click();
    await old.says(/Copied/);
    await old.assertAccessible("the way to move");
    const link = await clipboardOf(old);

    await using context = await old.page.context().browser().newContext({ ...PHONE, ...FAR_EAST });
    const phone = new Tab(await context.newPage(), old.server, old.folder);
    await win(phone, site.home, 0);
    await win(phone, site.home, 2, 3);
    await win(phone, site.home, 3);
    await phone.page.goto(link.slice(0, -1));
    await phone.says(/cut short or damaged/);
    assert.deepEqual((await marksOf(phone)).slice(0, 3), ["onTime", "", "later"]);
    await phone.page.getByLabel("From another device").fill(` ${link} `);
    await phone.button("Continue").tap();
    assert.equal(await phone.text("#arrive dl"), "Solved 3 Streak 2 Best streak 2");
    await phone.assertAccessible("the days of a link");
    await phone.button("Add these days").tap();
    assert.equal(await phone.text(".overview dl"), "Solved 4 Streak 4 Best streak 4");
    await phone.page.goto(link);
    await phone.says(/all of them here already/);
  },
);
