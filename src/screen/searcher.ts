import type {
  SearchInput,
  SearchName,
  SearchReply,
  SearchRequest,
  SearchResult,
} from "../play/game/searches.ts";
import { WORKER_ELEMENT } from "../play/page_data.ts";
import { byId } from "./dom.ts";
import { showNotice } from "./panel.ts";

/** Megabytes for a search's tables. A phone ends a tab that takes what the commands may. */
const MEMORY = 256;

/** A search that ends sooner than this is never seen to be under way. */
const QUIET_MS = 150;

/** Runs one search at a time in a worker, so that the page stays responsive. */
export class Searcher {
  readonly #timeout: number;
  readonly #onStop: () => void;
  #script?: string;
  #worker?: Worker;
  /** Set for as long as a search runs. */
  #noticeTimer?: ReturnType<typeof setTimeout>;

  /** `onStop` is called when the player stops a search. */
  constructor(timeout: number, onStop: () => void) {
    this.#timeout = timeout;
    this.#onStop = onStop;
  }

  get busy(): boolean {
    return this.#noticeTimer !== undefined;
  }

  /** Calls `then` with the result, unless the search is cancelled first. */
  run<Name extends SearchName>(
    name: Name,
    input: SearchInput<Name>,
    then: (result: SearchResult<Name>) => void,
  ): void {
    this.cancel();
    const offers = [{ label: "Stop", take: this.#onStop }];
    const text = "You can keep playing; a move stops the search.";
    this.#noticeTimer = setTimeout(
      () => showNotice({ tone: "busy", title: "Thinking", text, offers }),
      QUIET_MS,
    );
    try {
      this.#script ??= URL.createObjectURL(
        new Blob([byId(WORKER_ELEMENT).textContent], { type: "text/javascript" }),
      );
      this.#worker ??= new Worker(this.#script);
    } catch {
      return this.#fail();
    }
    this.#worker.onerror = () => this.#fail();
    this.#worker.onmessage = ({ data }: MessageEvent<SearchReply<Name>>) => {
      if ("failure" in data) return this.#fail(data.failure);
      this.#finish();
      then(data.result);
    };
    const limits = { timeout: this.#timeout, memory: MEMORY };
    this.#worker.postMessage({ name, input, limits } satisfies SearchRequest<Name>);
  }

  /** Ends any search. A busy worker reads no message, so it is replaced. */
  cancel(): void {
    if (!this.busy) return;
    this.#finish();
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #finish(): void {
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = undefined;
  }

  #fail(text: string = "This browser does not let the page search in the background."): void {
    this.cancel();
    showNotice({ tone: "problem", title: "The search did not finish", text });
  }
}
