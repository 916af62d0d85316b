// The archive's dialogs that carry a visitor's days from one browser to another.
import type { Store } from "../board/store.ts";
import { type Parts, showDialog } from "../../toolkit/ui/dom.ts";
import { share } from "../page/browser/share.ts";
import { today } from "../page/browser/today.ts";
import { bestStreakOf, type Diary, type SolvedDays, streakOf } from "../page/diary.ts";
import { readStreakCode, writeStreakCode } from "./streak_code.ts";

/** Fills in the figures whose ids start with a prefix. */
export function showFigures(parts: Parts, days: SolvedDays, prefix: string = ""): void {
  parts.get(`${prefix}solved`).textContent = String(Object.keys(days).length);
  parts.get(`${prefix}streak`).textContent = String(streakOf(days, today()));
  parts.get(`${prefix}bestStreak`).textContent = String(bestStreakOf(days, today()));
}

/** Shows one of the sentences in an element, or none. */
function tell(place: HTMLElement, sentence?: string): void {
  for (const each of place.querySelectorAll("p")) each.hidden = each.dataset.says !== sentence;
}

export function setUpMoving(parts: Parts, diary: Diary, store: Store, onAdded: () => void): void {
  const ownLink = parts.get<HTMLInputElement>("own-link");
  const givenLink = parts.get<HTMLInputElement>("given-link");

  const open = parts.onClick("open-move", () => {
    const { days } = diary;
    const hasDays = Object.keys(days).length > 0;
    parts.get("sending").hidden = !hasDays;
    if (hasDays) ownLink.value = new URL(`#${writeStreakCode(days)}`, location.href).href;
    givenLink.value = "";
    for (const id of ["sent", "unread"]) tell(parts.get(id));
    showDialog(parts.get("move"));
  });
  parts.onClick("send", async () => {
    const outcome = await share(ownLink.value);
    if (outcome === "refused") ownLink.select();
    tell(parts.get("sent"), outcome);
  });

  /** Nothing is ever taken away again, so a link that somebody else has sent must not add by itself. */
  const offer = (text: string): void => {
    const days = readStreakCode(text);
    if (!days) {
      if (!parts.get<HTMLDialogElement>("move").open) open();
      return tell(parts.get("unread"), "damaged");
    }
    const hasNews = diary.newsIn(days).length > 0;
    parts.get<HTMLDialogElement>("move").close();
    showFigures(parts, days, "given-");
    tell(parts.get("arrival"), hasNews ? "merges" : "nothingNew");
    parts.get("add").hidden = !hasNews;
    parts.onClick("add", () => {
      diary.add(days);
      onAdded();
      if (store.failing) tell(parts.get("arrival"), "notKept");
      else parts.get<HTMLDialogElement>("arrive").close();
    });
    showDialog(parts.get("arrive"));
  };
  parts.get("receiving").onsubmit = (event) => {
    event.preventDefault();
    offer(givenLink.value);
  };
  const readAddress = (): void => {
    const { hash, pathname } = location;
    if (!hash.startsWith("#streak")) return;
    history.replaceState(null, "", pathname);
    offer(hash);
  };
  addEventListener("hashchange", readAddress);
  readAddress();
}
