import { GaveUpError, InputError } from "../../../core/errors.ts";
import type { Editor } from "../../../kinds/editing.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import type { Message, Speaker, Values } from "../../../toolkit/i18n/messages.ts";
import { limitsFor, type Search, searchInWorker, workerOf } from "../../board/background.ts";
import { escapeHtml } from "../../board/markup.ts";
import { Store } from "../../board/store.ts";
import type { Editors, Jobs, Outcome } from "../jobs.ts";

/** What fills the page below its bar. */
export interface View {
  /** Draws it anew, after a change of theme. */
  dress(): void;
}

/** What every part of the studio has to work with. */
export class Studio {
  readonly store = new Store(() => localStorage);
  readonly search: Search;

  /** `timeout` is the seconds that a search may take, and `script` what its worker runs. */
  constructor(
    readonly editors: Editors,
    readonly speaker: Speaker,
    readonly timeout: number,
    script: string,
  ) {
    this.search = searchInWorker(() => workerOf(script));
  }

  editorOf({ kind }: Pick<Puzzle, "kind">): Editor<Puzzle> {
    return this.editors[kind];
  }

  readonly say = (message: Message, values?: Values): string => this.speaker.say(message, values);

  /** The same, as HTML. */
  readonly html = (message: Message, values?: Values): string =>
    escapeHtml(this.say(message, values));

  /** Does a job in a worker. If `stop` aborts first, the worker is ended and this rejects. */
  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    stop: AbortSignal,
  ): Promise<ReturnType<Jobs[Name]>> {
    const job = { kind: "studio", name, input, limits: limitsFor(this.timeout) };
    const reply = await this.search(job, stop);
    stop.throwIfAborted();
    if (!("result" in reply)) throw new GaveUpError();
    const outcome = reply.result as Outcome<ReturnType<Jobs[Name]>>;
    if ("refusal" in outcome) throw new InputError(outcome.refusal);
    return outcome.done;
  }
}
