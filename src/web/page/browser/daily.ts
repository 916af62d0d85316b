import { hasTouchScreen, Parts } from "../../../toolkit/ui/dom.ts";
import type { Notice } from "../../../toolkit/ui/panel.ts";
import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { localDate, recordDay, siteAt, solvedDays, streakOf } from "../days.ts";
import { MESSAGES } from "../messages.ts";
import type { Day } from "../page_data.ts";
import type { Win } from "../../board/saved_game.ts";
import type { Store } from "../../board/store.ts";
import { clockTime } from "../../board/stopwatch.ts";

/** What a page of a daily site adds: the streak, and a line to share. */
export class Daily {
  readonly #parts = new Parts(document);
  readonly #day: Day;
  readonly #store: Store;
  readonly #speaker: Speaker;
  readonly #tell: (notice: Notice) => void;
  readonly #openedOn = localDate(new Date());

  constructor(day: Day, store: Store, speaker: Speaker, tell: (notice: Notice) => void) {
    this.#day = day;
    this.#store = store;
    this.#speaker = speaker;
    this.#tell = tell;
    const isEmbedded = new URLSearchParams(location.search).has("embed");
    document.documentElement.classList.toggle("embed", isEmbedded);
    // Tomorrow may be published already, but nothing should lead to it.
    if (day.date >= this.#openedOn) this.#parts.get("next-day").removeAttribute("href");
  }

  /** Records a win, and adds to its notice. `puzzle` names the puzzle's kind and size. */
  celebrate(notice: Notice, win: Win, puzzle: string): Notice {
    const { date, archive, number, url = location.origin + location.pathname } = this.#day;
    const site = siteAt(new URL(archive, location.href));
    const today = localDate(new Date()), speaker = this.#speaker;
    // A puzzle that was begun before midnight may be finished after it.
    recordDay(this.#store, { site, date }, win, date === today || date === this.#openedOn);
    const streak = streakOf(solvedDays(this.#store, site), today);
    const line = speaker.say(MESSAGES.shareLine, {
      title: document.querySelector("h1")!.textContent,
      number,
      puzzle,
      time: clockTime(win.seconds),
      moves: win.moves,
      hints: win.hints,
      streak,
    });
    const won: Notice = {
      ...notice,
      text: streak > 0 ? `${notice.text} ${speaker.say(MESSAGES.streak, { streak })}` : notice.text,
      offers: [{
        label: speaker.say(MESSAGES.share),
        take: () => this.#share(`${line}\n${url}`, won),
      }],
    };
    return won;
  }

  /** Hands the line to a phone's share sheet or the clipboard, or else shows it to be copied. */
  async #share(text: string, won: Notice): Promise<void> {
    try {
      if (hasTouchScreen() && navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      if (this.#parts.get("notice").dataset.tone !== "win") return;
      this.#tell({ ...won, title: this.#speaker.say(MESSAGES.copied), text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      this.#tell({ tone: "win", title: this.#speaker.say(MESSAGES.copyThis), text });
      getSelection()?.setBaseAndExtent(
        this.#parts.get("message"),
        1,
        this.#parts.get("message"),
        2,
      );
    }
  }
}
