import type { Message, Speaker } from "../../toolkit/i18n/messages.ts";
import type { Notice } from "../../toolkit/ui/panel.ts";
import { limitsFor, type Search } from "./background.ts";
import { MESSAGES } from "./messages.ts";
import type { SearchRequest } from "./worker.ts";

/** A search that ends sooner than this is never seen to be under way. */
const QUIET_MS = 150;

/** How a board searches for hints, and speaks of that. */
export interface SearchSettings {
  readonly search: Search;
  /** Seconds that a search may take. */
  readonly timeout: number;
  readonly speaker: Speaker;
}

/** Runs one search at a time, and tells the player of one that is slow or fails. */
export class Searcher {
  readonly #settings: SearchSettings;
  readonly #tell: (notice: Notice) => void;
  readonly #onStop: () => void;
  /** Set for as long as a search runs. */
  #running?: { readonly stopper: AbortController; readonly timer: ReturnType<typeof setTimeout> };

  /** `onStop` is called when the player stops a search. */
  constructor(settings: SearchSettings, tell: (notice: Notice) => void, onStop: () => void) {
    this.#settings = settings;
    this.#tell = tell;
    this.#onStop = onStop;
  }

  get busy(): boolean {
    return this.#running !== undefined;
  }

  /** Calls `then` with the result, unless the search is cancelled first. */
  async run(request: SearchRequest, then: (result: unknown) => void): Promise<void> {
    this.cancel();
    const { search, timeout } = this.#settings;
    const stopper = new AbortController();
    this.#running = { stopper, timer: setTimeout(() => this.#showBusy(), QUIET_MS) };
    const job = { ...request, limits: limitsFor(timeout) };
    const reply = await search(job, stopper.signal).catch(() => undefined);
    if (stopper.signal.aborted) return;
    this.cancel();
    if (reply && "result" in reply) then(reply.result);
    else this.#showFailure(reply ? MESSAGES.tooHard : MESSAGES.noWorker);
  }

  cancel(): void {
    this.#running?.stopper.abort();
    clearTimeout(this.#running?.timer);
    this.#running = undefined;
  }

  #showBusy(): void {
    const { speaker } = this.#settings;
    this.#tell({
      tone: "busy",
      title: speaker.say(MESSAGES.thinking),
      text: speaker.say(MESSAGES.keepPlaying),
      offers: [{ label: speaker.say(MESSAGES.stop), take: this.#onStop }],
    });
  }

  #showFailure(why: Message): void {
    const { speaker } = this.#settings;
    const title = speaker.say(MESSAGES.searchFailed);
    this.#tell({ tone: "problem", title, text: speaker.say(why) });
  }
}
