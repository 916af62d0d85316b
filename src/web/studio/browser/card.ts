import { GaveUpError, GridpressError } from "../../../core/errors.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import type { Verdict } from "../jobs.ts";
import { MESSAGES } from "../messages.ts";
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

  /** Tells what keeps a draft from being played, and says whether anything does. */
  showIfUnfit(verdict: Verdict): verdict is Extract<Verdict, { flaw: unknown }> {
    if (!("flaw" in verdict)) return false;
    const { say } = this.#studio;
    const tone = verdict.outcome === "flawed" ? "plain" : "bad";
    this.show(tone, say(MESSAGES[verdict.outcome]), element("p", say(...verdict.flaw.why)));
    return true;
  }

  /** Interrupts any other work, and tells of this if it is slow or fails. */
  async attend(work: (stop: AbortSignal) => void | Promise<void>): Promise<void> {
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
      if (!signal.aborted) this.#showFailure(error);
    }
    clearTimeout(timer);
    if (this.#stopper.signal === signal) this.#box.removeAttribute("aria-busy");
  }

  #showFailure(error: unknown): void {
    const { say } = this.#studio;
    if (error instanceof GaveUpError) {
      return this.show("doubt", say(MESSAGES.gaveUp), element("p", say(MESSAGES.gaveUpWhy)));
    }
    if (!(error instanceof GridpressError)) reportError(error);
    // The library words its errors in English alone.
    const cause = error instanceof GridpressError
      ? Object.assign(element("p", error.message), { lang: "en" })
      : element("p", say(BOARD.noWorker));
    this.show("bad", say(MESSAGES.refused), cause);
  }
}
