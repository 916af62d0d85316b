import assert from "node:assert/strict";
import { buildPlan, InputError, parsePuzzles } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { calendar } from "../../src/web/site/calendar.ts";
import { textOf } from "../plan/plans.ts";
import { buildSite, DATES, planWith, SEED } from "./sites.ts";

const HOME = "https://example.org/daily/";
const TITLE = '<b>"Tom" & Zoë</b>';
const built = await buildSite(planWith(`title = '${TITLE}'`, `url = "${HOME.slice(0, -1)}"`));

const published = ({ files }) => [...files.keys()].filter((path) => path.startsWith("site/"));
const pagesOf = (site) => published(site).filter((path) => path.endsWith(".html"));
const unescaped = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
const tagOf = (html, name) => unescaped(html.match(`"${name}" content="([^"]*)"`)[1]);
const dataOf = (html) => JSON.parse(html.match(/application\/json"[^>]*>(.*?)<\/script>/)[1]);

Deno.test("each puzzle has its day, with a small page, tags and a card", () => {
  const puzzles = parsePuzzles(textOf(built, "puzzles.jsonl"));
  assert.equal(built.summary, "6 puzzles: 6 days in site/, from 2032-02-27 to 2032-03-03");
  assert.deepEqual(built.warnings, []);
  DATES.forEach((date, index) => {
    const html = textOf(built, `site/${date}/index.html`);
    const [shown] = dataOf(html).puzzles;
    assert.deepEqual([shown.id, shown.tiles], [puzzles[index].id, puzzles[index].tiles]);
    assert.ok(html.length < 20_000);
    assert.equal(tagOf(html, "og:url"), `${HOME}${date}/`);
    assert.equal(tagOf(html, "og:image"), `${HOME}${date}/card.png`);
    const { buffer } = built.files.get(`site/${date}/card.png`);
    const png = new DataView(buffer);
    assert.deepEqual([0, 16, 20].map((at) => png.getUint32(at)), [0x89504e47, 1200, 630]);
  });
  assert.equal(
    new Set(DATES.map((date) => built.files.get(`site/${date}/card.png`).join())).size,
    6,
  );
  const leapDay = textOf(built, "site/2032-02-29/index.html");
  assert.match(
    tagOf(leapDay, "og:title"),
    /^<b>"Tom" & Zoë<\/b> · (February 29,|29 February) 2032$/,
  );
  assert.match(tagOf(leapDay, "og:description"), /^Puzzle 3: Substations 6×6, Easy\./);
});

Deno.test("pages hold no script or style of their own, and the title stays text", () => {
  for (const html of pagesOf(built).map((path) => textOf(built, path))) {
    assert.doesNotMatch(
      html,
      /<b>"|<style| style=| on\w+=|<script(?! src=| type="application\/json")/,
    );
  }
});

Deno.test("no key, seed or recipe is published", () => {
  const secrets = parsePuzzles(textOf(built, "puzzles.jsonl"))
    .map(({ solution }) => JSON.stringify(solution.tiles ?? solution.moves));
  for (const path of published(built)) {
    for (const secret of [SEED, ...secrets]) assert.ok(!textOf(built, path).includes(secret), path);
  }
  for (const path of pagesOf(built)) {
    assert.doesNotMatch(textOf(built, path), /"(seed|recipe|solution|key|moves|analysis|meta)":/);
  }
});

Deno.test("until keeps later days out of every published file, and every link leads somewhere", async () => {
  const early = await buildSite(planWith('language = "de"'), { until: DATES[1] });
  assert.match(early.summary, /2 days in site\/, from 2032-02-27 to 2032-02-28, with 4 held back$/);
  assert.match(early.warnings.join(), /no url/);
  assert.deepEqual(early.files.get("puzzles.jsonl"), built.files.get("puzzles.jsonl"));
  for (const path of published(early)) {
    for (const date of DATES.slice(2)) {
      assert.ok(!(path + textOf(early, path)).includes(date), path);
    }
  }
  assert.match(textOf(early, "site/archive/index.html"), /<html lang="de">[^]*Februar 2032/);
  for (const site of [built, early]) {
    for (const path of pagesOf(site)) {
      for (const [, link] of textOf(site, path).matchAll(/ (?:href|src)="([^"]*)"/g)) {
        const { href } = new URL(link, path.replace("site/", HOME));
        assert.ok(site.files.has(href.replace(HOME, "site/").replace(/\/$/, "/index.html")), href);
      }
    }
  }
});

Deno.test("the calendar puts each date under its weekday", () => {
  const html = calendar(DATES.map((date) => ({ date, puzzle: "" })), "en");
  const [march, february] = html.split("</section>").map((month) =>
    month.match(/<tr><td.*/g)?.map((week) =>
      week.match(/<td>.*?<\/td>/g).map((cell) => cell.replace(/<.*?>/g, "") || "-").join(" ")
    )
  );
  // 1 February 2032 is a Sunday.
  assert.deepEqual([february[0], february[4]], ["- - - - - - 1", "23 24 25 26 27 28 29"]);
  assert.deepEqual([march[0], march[4]], ["1 2 3 4 5 6 7", "29 30 31 - - - -"]);
});

Deno.test("a mistake in [site] is refused with its line", async () => {
  const refuses = (making, pattern) =>
    assert.rejects(making, (error) => error instanceof InputError && pattern.test(error.message));
  for (
    const url of ["example.org", "javascript:alert(1)", `${HOME}?a`, "https://me:pw@example.org"]
  ) {
    await refuses(
      buildSite(planWith("", `url = "${url}"`)),
      /line 6, \[site\], url: give the address/,
    );
  }
  const starting = (start) => planWith().replace("start = 2032-02-27", start);
  await refuses(buildSite(starting("")), /line 4, \[site\]: give the date of the first puzzle/);
  await refuses(buildSite(starting("start = 9999-12-30")), /past the year 9999/);
  await refuses(buildSite(planWith(), { until: "2032-02-26" }), /would publish nothing/);
  await refuses(buildPlan(planWith(), { fonts: bookFonts() }), /give wasm/);
});
