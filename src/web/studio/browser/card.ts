import { GaveUpError, GridpressError } from "../../../core/errors.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import type { Unfit } from "../jobs.ts";
import { MESSAGES } from "../messages.ts";
import { pictureOf } from "./marked_scene.ts";
import type { Studio } from "./studio.ts";

/** Work that ends sooner than this is never seen to be under way. */
const QUIET_MS = 200;

/** A box that tells how some work went. It waits for one piece of work at a time. */
export class Card {
  readonly #box: HTMLElement;
  readonly #studio: Studio;
  readonly #chip?: HTMLElement;
  #stopper = new AbortController();

  /** Work ends when `closed` aborts. A `chip` repeats the title, for when the box is out of sight. */
  constructor(box: HTMLElement, studio: Studio, closed?: AbortSignal, chip?: HTMLElement) {
    this.#chip = chip;
    this.#box = box;
    this.#studio = studio;
    box.classList.add("card");
    box.setAttribute("role", "status");
    closed?.addEventListener("abort", () => this.clear());
  }

  show(tone: "plain" | "busy" | "good" | "doubt" | "bad", title: string, ...more: Node[]): void {
    this.#box.dataset.tone = tone;
    this.#box.replaceChildren(element("h3", title), ...more);
    this.#chip?.setAttribute("data-tone", tone);
    this.#chip?.replaceChildren(title);
  }

  /** Ends any work, and says nothing. */
  clear(): void {
    this.#stopper.abort();
    this.#box.replaceChildren();
  }

  /**
   * Tells what keeps a draft from being played, and says whether anything does. Where the board
   * is not in sight, give the `draft` for a picture of the place.
   */
  showIfUnfit(found: object, draft?: Puzzle): found is Unfit {
    if (!("flaw" in found)) return false;
    const { outcome, flaw } = found as Unfit;
    const { say } = this.#studio;
    const tone = outcome === "flawed" ? "plain" : "bad";
    const marks = { cells: flaw.cells, colour: "mistake" } as const;
    const pictures = draft && flaw.cells.length > 0
      ? [pictureOf(this.#studio.editorOf(draft).scene(draft), draft, marks)]
      : [];
    this.show(tone, say(MESSAGES[outcome]), element("p", say(...flaw.why)), ...pictures);
    return true;
  }

  /** Interrupts any other work, and tells of this if it is slow or, under `failure`, fails. */
  async attend(
    work: (stop: AbortSignal) => void | Promise<void>,
    failure: Message = MESSAGES.refused,
  ): Promise<void> {
    this.#stopper.abort();
    const { signal } = this.#stopper = new AbortController();
    const { say } = this.#studio;
    const timer = setTimeout(
      () => signal.aborted || this.show("busy", say(MESSAGES.working)),
      QUIET_MS,
    );
    this.#box.setAttribute("aria-busy", "true");
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#showFailure(error, failure);
    }
    clearTimeout(timer);
    if (this.#stopper.signal === signal) this.#box.removeAttribute("aria-busy");
  }

  /** Tells that a search gave up. */
  showGaveUp(): void {
    const { say } = this.#studio;
    this.show("doubt", say(MESSAGES.gaveUp), element("p", say(MESSAGES.gaveUpWhy)));
  }

  #showFailure(error: unknown, failure: Message): void {
    const { say, speaker } = this.#studio;
    if (error instanceof GaveUpError) return this.showGaveUp();
    if (!(error instanceof GridpressError)) {
      reportError(error);
      return this.show("bad", say(MESSAGES.refused), element("p", say(BOARD.noWorker)));
    }
    // The library words its errors in English alone.
    const lead = /^en\b/.test(speaker.language) ? [] : [element("p", say(MESSAGES.inEnglish))];
    const cause = Object.assign(element("p", error.message), { lang: "en" });
    this.show("bad", say(failure), ...lead, cause);
  }
}
