import { showStatus } from "../io/streams.ts";

/** The parts of `cli-progress` that are used. The package has no types. */
interface Formatters {
  BarFormat(share: number, options: typeof STYLE): string;
  TimeFormat(seconds: number, options: typeof STYLE, roundTo: number): string;
}

const STYLE = {
  barsize: 20,
  barCompleteString: "#".repeat(20),
  barIncompleteString: "-".repeat(20),
  barGlue: "",
  autopaddingChar: "0",
};
const QUIET_MS = 1000;
const REDRAW_MS = 200;

/** Shows how far long work has come, when standard error is a terminal. */
export class Progress implements Disposable {
  done = 0;
  readonly #estimate: () => number | undefined;
  readonly #started = performance.now();
  #timer?: ReturnType<typeof setInterval>;

  /** `estimate` gives the number of puzzles in all, where it can be known. */
  constructor(estimate: () => number | undefined) {
    this.#estimate = estimate;
    if (Deno.stderr.isTerminal()) this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    showStatus("");
  }

  async #draw(): Promise<void> {
    const elapsed = performance.now() - this.#started;
    if (elapsed < QUIET_MS) return;
    const format: Formatters = (await import("cli-progress")).default.Format;
    if (this.#timer === undefined) return;
    const time = (ms: number): string => format.TimeFormat(Math.ceil(ms / 1000), STYLE, 1);
    const { done } = this;
    const total = this.#estimate();
    if (total === undefined || done === 0) return showStatus(`${done} done in ${time(elapsed)}`);
    const share = Math.min(done / total, 1);
    const left = time(elapsed / share - elapsed);
    showStatus(`[${format.BarFormat(share, STYLE)}] ${done} of ${total}, ${left} left`);
  }
}
