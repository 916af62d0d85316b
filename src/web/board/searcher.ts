import type { Notice } from "../../toolkit/ui/panel.ts";
import type { Message, Speaker } from "../../toolkit/i18n/messages.ts";
import { MESSAGES } from "./messages.ts";
import type { SearchJob, SearchReply, SearchRequest } from "./worker.ts";

/** Megabytes for a search's tables. A phone ends a tab that takes what the commands may. */
const MEMORY = 256;

/** A search that ends sooner than this is never seen to be under way. */
const QUIET_MS = 150;

/** How a board searches for hints. */
export interface SearchSettings {
  /** Seconds that a search may take. */
  readonly timeout: number;
  /** Starts a worker that runs `worker.ts`. It may throw. */
  startWorker(): Worker;
}

/** Runs one search at a time in a worker, so that the page stays responsive. */
export class Searcher {
  readonly #timeout: number;
  readonly #speaker: Speaker;
  readonly #tell: (notice: Notice) => void;
  readonly #onStop: () => void;
  readonly #startWorker: () => Worker;
  #worker?: Worker;
  /** Set for as long as a search runs. */
  #noticeTimer?: ReturnType<typeof setTimeout>;

  /** `onStop` is called when the player stops a search. */
  constructor(
    { timeout, startWorker }: SearchSettings,
    speaker: Speaker,
    tell: (notice: Notice) => void,
    onStop: () => void,
  ) {
    this.#speaker = speaker;
    this.#timeout = timeout;
    this.#startWorker = startWorker;
    this.#tell = tell;
    this.#onStop = onStop;
  }

  get busy(): boolean {
    return this.#noticeTimer !== undefined;
  }

  /** Calls `then` with the result, unless the search is cancelled first. */
  run(request: SearchRequest, then: (result: unknown) => void): void {
    this.cancel();
    const speaker = this.#speaker;
    this.#noticeTimer = setTimeout(() =>
      this.#tell({
        tone: "busy",
        title: speaker.say(MESSAGES.thinking),
        text: speaker.say(MESSAGES.keepPlaying),
        offers: [{ label: speaker.say(MESSAGES.stop), take: this.#onStop }],
      }), QUIET_MS);
    try {
      this.#worker ??= this.#startWorker();
    } catch {
      return this.#fail();
    }
    this.#worker.onerror = () => this.#fail();
    this.#worker.onmessage = ({ data }: MessageEvent<SearchReply>) => {
      if (!("result" in data)) return this.#fail(MESSAGES.tooHard);
      this.#finish();
      then(data.result);
    };
    const limits = { timeout: this.#timeout, memory: MEMORY };
    this.#worker.postMessage({ ...request, limits } satisfies SearchJob);
  }

  /** Ends any search. A busy worker reads no message, so it is replaced. */
  cancel(): void {
    if (this.busy) this.close();
  }

  /** Ends any search, and the worker. */
  close(): void {
    this.#finish();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #finish(): void {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = undefined;
  }

  #fail(why: Message = MESSAGES.noWorker): void {
    const text = this.#speaker.say(why);
    this.cancel();
    this.#tell({ tone: "problem", title: this.#speaker.say(MESSAGES.searchFailed), text });
  }
}
