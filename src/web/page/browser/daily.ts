import { element, Parts } from "../../../toolkit/ui/dom.ts";
import type { Notice } from "../../../toolkit/ui/panel.ts";
import type { Message, Speaker } from "../../../toolkit/i18n/messages.ts";
import { addDays } from "../days.ts";
import { Diary, streakOf } from "../diary.ts";
import { MESSAGES } from "../messages.ts";
import type { Day } from "../page_data.ts";
import type { Win } from "../../board/saved_game.ts";
import type { Store } from "../../board/store.ts";
import { clockTime } from "../../board/stopwatch.ts";
import { share } from "./share.ts";
import { onNewDay, today } from "./today.ts";

/** What a page of a daily site adds: the way to today, the streak, and a line to share. */
export class Daily {
  readonly #parts = new Parts(document);
  readonly #day: Day;
  readonly #diary: Diary;
  readonly #speaker: Speaker;
  readonly #tell: (notice: Notice) => void;
  readonly #banner = element("aside");

  constructor(day: Day, store: Store, speaker: Speaker, tell: (notice: Notice) => void) {
    this.#day = day;
    this.#diary = new Diary(store, new URL(day.archive, location.href));
    this.#speaker = speaker;
    this.#tell = tell;
    const isEmbedded = new URLSearchParams(location.search).has("embed");
    document.documentElement.classList.toggle("embed", isEmbedded);
    if (day.logo) {
      document.querySelector(".masthead h1")!.prepend(
        Object.assign(element("img"), { src: day.logo, alt: "" }),
      );
    }
    this.#banner.id = "not-today";
    this.#parts.get("page").prepend(this.#banner);
    if (parent !== self) {
      const link = this.#link(MESSAGES.fullSite, location.pathname);
      this.#parts.get("unsaved").after(Object.assign(link, { id: "full-site", target: "_blank" }));
    }
    // Only a page that has just been fetched knows that no later day is out.
    const isOwnerLate = !day.next && day.date < today();
    this.#diary.noteVisit(isOwnerLate ? today() : day.date, today());
    this.#showDate(isOwnerLate);
    onNewDay(() => this.#showDate(false));
  }

  #link(label: Message, href: string): HTMLAnchorElement {
    return Object.assign(element("a", this.#speaker.say(label)), { href });
  }

  #showDate(isOwnerLate: boolean): void {
    const { date, next, front } = this.#day;
    const isPast = date < today();
    // Tomorrow may be published already, but nothing should lead to it.
    if (isPast && next) this.#parts.get("next-day").setAttribute("href", next);
    else this.#parts.get("next-day").removeAttribute("href");
    this.#banner.hidden = !isPast;
    this.#banner.replaceChildren(
      element("p", this.#speaker.say(isOwnerLate ? MESSAGES.notOutYet : MESSAGES.earlierDay)),
      this.#link(isOwnerLate ? MESSAGES.lookAgain : MESSAGES.goToToday, front + location.search),
    );
  }

  /** Records a win, and adds to its notice. `puzzle` names the puzzle's kind and size. */
  celebrate(notice: Notice, win: Win, puzzle: string): Notice {
    const { date, number, url = location.origin + location.pathname } = this.#day;
    const speaker = this.#speaker;
    const now = today();
    this.#diary.noteWin(date, now);
    const { days } = this.#diary;
    const isInStreak = days[date].isOnTime && [now, addDays(now, -1)].includes(date);
    const streak = isInStreak ? streakOf(days, now) : 0;
    const line = speaker.say(MESSAGES.shareLine, {
      title: document.querySelector("h1")!.textContent,
      number,
      puzzle,
      time: clockTime(win.seconds),
      moves: win.moves,
      hints: win.hints,
      streak,
    });
    const standing = isInStreak ? MESSAGES.streak : date > now && MESSAGES.countsLater;
    const won: Notice = {
      ...notice,
      text: standing ? `${notice.text} ${speaker.say(standing, { streak })}` : notice.text,
      offers: [{
        label: speaker.say(MESSAGES.share),
        take: () => this.#share(`${line}\n${url}`, won),
      }],
    };
    return won;
  }

  /** Where the browser takes nothing, the line is shown, to be copied by hand. */
  async #share(text: string, won: Notice): Promise<void> {
    const outcome = await share(text);
    if (outcome === "offered" || this.#parts.get("notice").dataset.tone !== "win") return;
    if (outcome === "copied") {
      return this.#tell({ ...won, title: this.#speaker.say(MESSAGES.copied), text });
    }
    this.#tell({ tone: "win", title: this.#speaker.say(MESSAGES.copyThis), text });
    const message = this.#parts.get("message");
    getSelection()?.setBaseAndExtent(message, 1, message, 2);
  }
}
