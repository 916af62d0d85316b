import assert from "node:assert/strict";
import * as fc from "fast-check";
import { addDays } from "../../src/web/page/days.ts";
import { bestStreakOf, Diary, streakOf } from "../../src/web/page/diary.ts";
import { Store } from "../../src/web/board/store.ts";
import { dayPage } from "../../src/web/page/render_page.ts";
import { readStreakCode, writeStreakCode } from "../../src/web/site/streak_code.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { justMade } from "../../src/puzzles/vet.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { emptyShelf } from "./games.ts";

const diaryOn = (shelf = emptyShelf(), folder = "a") =>
  new Diary(new Store(() => shelf), `https://example.org/${folder}/archive/`);

/** A day's distance from the leap day of 2028, as a date. */
const dateAt = (offset) => addDays("2028-02-29", offset);

/** Days from the leap day on: `o` is on time, `l` is late, and anything else is unsolved. */
const daysOf = (marks) =>
  Object.fromEntries(
    [...marks].flatMap((mark, at) =>
      "ol".includes(mark) ? [[dateAt(at), { isOnTime: mark === "o" }]] : []
    ),
  );

const anyDays = fc.stringMatching(/^[ol.]{0,40}[ol]$/).map(daysOf);

Deno.test("a day counts if it is opened by its date and won by the end of the next day", () => {
  const cases = [[-1, -1, true], [-1, 1, true], [0, 0, true], [0, 1, true], [0, 2, false], [
    1,
    1,
    false,
  ]];
  for (const [opened, won, isOnTime] of cases) {
    const shelf = emptyShelf();
    diaryOn(shelf).noteVisit(dateAt(0), dateAt(opened));
    diaryOn(shelf).noteVisit(dateAt(0), dateAt(won));
    diaryOn(shelf).noteWin(dateAt(0), dateAt(won));
    diaryOn(shelf).noteWin(dateAt(0), dateAt(9));
    assert.deepEqual(diaryOn(shelf).days, { [dateAt(0)]: { isOnTime } }, `${opened} ${won}`);
    assert.deepEqual(diaryOn(shelf, "b").days, {});
  }
});

Deno.test("a streak lasts until a whole day is missed, and takes in no day before its date", () => {
  const days = daysOf("looo.oo");
  const onEachDay = (count) => Array.from({ length: 9 }, (_, at) => count(days, dateAt(at)));
  assert.deepEqual(onEachDay(streakOf), [0, 1, 2, 3, 3, 1, 2, 2, 0]);
  assert.deepEqual(onEachDay(bestStreakOf), [0, 1, 2, 3, 3, 3, 3, 3, 3]);
});

Deno.test("a code carries days into another diary, which loses none and makes none late", () => {
  const rank = (day) => day ? 1 + Number(day.isOnTime) : 0;
  fc.assert(
    fc.property(anyDays, anyDays, (here, there) => {
      const diary = diaryOn();
      diary.add(here);
      diary.add(readStreakCode(`Mine: https://example.org/archive/#${writeStreakCode(there)}.`));
      const { days } = diary;
      for (const date of Object.keys({ ...here, ...there, ...days })) {
        assert.equal(rank(days[date]), Math.max(rank(here[date]), rank(there[date])));
      }
      assert.deepEqual(diary.newsIn(there), []);
    }),
    { seed: 1 },
  );
});

Deno.test("a code stays as it is, is short, and is refused when it is cut or changed", () => {
  const code = "streak1-3BGu0oNTwY1bLghxf37j";
  assert.equal(writeStreakCode(daysOf("ool..o")), code);
  assert.deepEqual(readStreakCode(code), daysOf("ool..o"));
  assert.ok(writeStreakCode(daysOf("o".repeat(365))).length < 160);
  for (let at = 0; at < code.length; at++) {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    for (const damaged of [before, before + after, `${before}Z${after}`, `${before} ${after}`]) {
      if (damaged !== code) assert.equal(readStreakCode(damaged), undefined, damaged);
    }
  }
});

Deno.test("whatever storage holds, the days can be counted", () => {
  const stored = { [dateAt(0)]: { isOnTime: true }, "2028-02-31": {}, soon: { isOnTime: true } };
  for (const [value, best] of [[stored, 1], ["text", 0], [[1], 0], [null, 0]]) {
    const { days } = diaryOn({ getItem: () => JSON.stringify(value) });
    assert.deepEqual([Object.keys(days).length, bestStreakOf(days, dateAt(5))], [best, best]);
  }
});

Deno.test("a day's page holds no key, and no script or style of its own", () => {
  const puzzle = justMade(generate({ kind: "ricochet", size: 16, robots: 4, seed: "a-secret" }));
  const day = { date: "2028-01-01", number: 1, archive: "../archive/" };
  const html = dayPage(puzzle, { title: "T", day, assets: "../" }, createSpeaker("de"));
  assert.match(html, /<html lang="de">.*1\. Januar 2028<\/title>/s);
  assert.doesNotMatch(html, /a-secret|"direction"|<script>|<style|\sstyle=|\son\w+=|data:/);
  assert.ok(html.length < 15_000);
});
