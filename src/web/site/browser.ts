// The script of the front page and the archive. All their words are in their HTML.
import { setUpTheme } from "../page/browser/theme.ts";
import { onNewDay, today } from "../page/browser/today.ts";
import { Diary, type SolvedDays } from "../page/diary.ts";
import { Store } from "../board/store.ts";
import { followOtherTabs } from "../board/other_tabs.ts";
import { Parts } from "../../toolkit/ui/dom.ts";
import { setUpMoving, showFigures } from "./moving.ts";

const parts = new Parts(document);

/** The first and last dates that are published. Every date between them is too. */
interface Span {
  readonly first: string;
  readonly last: string;
}

function nearest({ first, last }: Span, today: string): string {
  return today < first ? first : today > last ? last : today;
}

function markCalendar(span: Span, solved: SolvedDays, today: string): void {
  // Before the first day its owner is the likely visitor, and may look at them all.
  const hasBegun = today >= span.first;
  const open = hasBegun ? today : span.last;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-date]")) {
    const date = link.dataset.date!;
    const win = solved[date];
    const marks = [date === today && "today", win && (win.isOnTime ? "onTime" : "later")]
      .filter((mark) => typeof mark === "string");
    link.className = marks.join(" ");
    const label = link.dataset.label ??= link.title;
    link.title = [label, ...marks.map((mark) => parts.get(mark).textContent)].join(". ");
    link.ariaLabel = date <= open ? link.title : null;
    link.ariaCurrent = date === today ? "date" : null;
    if (date <= open) link.href = `../${date}/`;
    else link.removeAttribute("href");
  }
  const months = [...document.querySelectorAll<HTMLElement>("[data-month]")];
  for (const month of months) month.hidden = month.dataset.month! > open;
  if (!hasBegun && months[0].dataset.month! > span.first) {
    parts.get("months").append(...months.reverse());
  }

  showFigures(parts, solved);
  parts.get("playFirst").hidden = hasBegun;
  parts.get("playToday").hidden = nearest(span, today) !== today;
  parts.get("playLatest").hidden = parts.get("notOutYet").hidden = today <= span.last;
}

/** Sends the visitor on from the front page, or keeps the archive up to date. */
export function start(): void {
  const span = document.querySelector<HTMLElement>("[data-first]")!.dataset as unknown as Span;
  if (parts.get("front")) {
    return location.replace(`${nearest(span, today())}/${location.search}`);
  }
  const store = new Store(() => localStorage);
  const diary = new Diary(store, location.href);
  const refresh = (): void => markCalendar(span, diary.days, today());
  if (today() > span.last) diary.noteVisit(today(), today());
  setUpTheme(parts.get("theme"), store, () => {});
  refresh();
  followOtherTabs(store, refresh);
  // Only a fresh copy of the page knows whether the new day is out.
  onNewDay(() => today() > span.last ? location.reload() : refresh());
  setUpMoving(parts, diary, store, refresh);
}
