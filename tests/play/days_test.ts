import assert from "node:assert/strict";
import { recordDay, solvedDays, streakOf } from "../../src/web/page/days.ts";
import { Store } from "../../src/web/board/store.ts";
import { dayPage } from "../../src/web/page/render_page.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { justMade } from "../../src/puzzles/vet.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { emptyShelf } from "./games.ts";

function newStore() {
  const shelf = emptyShelf();
  return new Store(() => shelf);
}

const win = (moves) => ({ seconds: 60, hints: 0, moves });

Deno.test("a streak runs over the end of a month, and lasts until a whole day is missed", () => {
  const store = newStore();
  recordDay(store, { site: "a", date: "2028-02-27" }, win(5), false);
  for (const date of ["2028-02-28", "2028-02-29", "2028-03-01"]) {
    recordDay(store, { site: "a", date }, win(5), true);
  }
  const streaks = ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"]
    .map((today) => streakOf(solvedDays(store, "a"), today));
  assert.deepEqual(streaks, [2, 3, 3, 0]);
  assert.deepEqual(solvedDays(store, "b"), {});
});

Deno.test("a later win may better a day's moves, but cannot make it late", () => {
  const store = newStore(), day = { site: "a", date: "2028-01-01" };
  for (const [moves, isOnTime] of [[5, true], [3, false], [9, false]]) {
    recordDay(store, day, win(moves), isOnTime);
  }
  assert.deepEqual(solvedDays(store, "a"), { [day.date]: { ...win(3), isOnTime: true } });
});

Deno.test("a day's page holds no key, and no script or style of its own", () => {
  const puzzle = justMade(generate({ kind: "ricochet", size: 16, robots: 4, seed: "a-secret" }));
  const day = { date: "2028-01-01", number: 1, archive: "../archive/" };
  const html = dayPage(puzzle, { title: "T", day, assets: "../" }, createSpeaker("de"));
  assert.match(html, /<html lang="de">.*1\. Januar 2028<\/title>/s);
  assert.doesNotMatch(html, /a-secret|"direction"|<script>|<style|\sstyle=|\son\w+=|data:/);
  assert.ok(html.length < 15_000);
});
