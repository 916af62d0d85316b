import { InputError, UnsolvableError } from "../../core/errors.ts";
import { shortHash } from "../../core/hash.ts";
import { DEFAULT_SEARCH_LIMITS, SOME_SECONDS } from "../../core/solving.ts";
import { assertOptions, STRING, UNCHECKED } from "../../core/options.ts";
import { playOf } from "../../kinds/lists/plays.ts";
import type { Puzzles } from "../../kinds/mod.ts";
import { puzzlesIn } from "../../puzzles/arguments.ts";
import { createContext } from "../../puzzles/solve.ts";
import { nameInSet, vet, type Vetted } from "../../puzzles/vet.ts";
import type { Published } from "../../toolkit/game/game.ts";
import type { Lang, Speaker } from "../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../toolkit/i18n/speaker.ts";
import { PAGE_SCRIPT, PAGE_STYLES, WORKER_SCRIPT } from "./bundle.min.js";
import { dateText } from "./days.ts";
import { escapeHtml } from "../board/markup.ts";
import { publish } from "../board/publish.ts";
import { FAVICON, htmlDocument, INLINE_ICON, pageBody } from "./markup.ts";
import { MESSAGES } from "./messages.ts";
import { DATA_ELEMENT, type Day, inertJson, type PageData, WORKER_ELEMENT } from "./page_data.ts";

/** Options for {@linkcode renderPlayPage}. */
export interface PlayOptions {
  /** The heading of the page and the name of its tab, `Puzzles` by default. */
  readonly title?: string;
  /** Seconds to solve each puzzle, and for the page to find each hint; 60 by default. */
  readonly timeout?: number;
  /** The language of the page: `en` (the default), `de`, `es` or a catalogue. */
  readonly lang?: Lang;
}

/**
 * Writes one HTML page in which the puzzles can be played, with no server and no network.
 *
 * Each puzzle is solved first. One with no solution, or whose key does not win, is refused with an
 * `UnsolvableError`; one that the solver cannot settle in time, with a `GaveUpError`.
 *
 * @example
 * ```ts
 * import { generate, renderPlayPage } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzles = [generate({ size: 7, seed: 1 }), generate({ kind: "ricochet", size: 8, seed: 1 })];
 * const html = renderPlayPage(puzzles, { title: "Wires & robots" });
 * assert.ok(html.includes("<title>Wires &#38; robots</title>"));
 * ```
 */
export function renderPlayPage(puzzles: Puzzles, options: PlayOptions = {}): string {
  const settings = settlePlay(options);
  const context = createContext();
  const limits = { timeout: settings.timeout };
  return playPage(puzzlesIn(puzzles).map((puzzle) => vet(puzzle, limits, context)), settings);
}

/** Validates options, and fills in every default. */
export function settlePlay(options: PlayOptions): Required<PlayOptions> {
  assertOptions(options, { title: STRING, timeout: SOME_SECONDS, lang: UNCHECKED });
  const { lang = "en", timeout = DEFAULT_SEARCH_LIMITS.timeout } = options;
  const speaker = createSpeaker(lang);
  const { title = speaker.say(MESSAGES.title) } = options;
  return { title, timeout, lang };
}

/**
 * The page for a set that has been vetted, as one file. One with an `exportName` is a pupil's
 * homework: its answers are saved under that name, and it holds no key.
 */
export function playPage(
  set: readonly Vetted[],
  settings: Required<PlayOptions>,
  exportName?: string,
): string {
  if (set.length === 0) throw new InputError("Cannot write a play page: there is no puzzle");
  const { title, timeout, lang } = settings;
  const puzzles = set.map((vetted, index) => publishInSet(vetted, index, !exportName));
  const data: PageData = {
    setId: shortHash(JSON.stringify([title, puzzles, set.map(({ puzzle }) => puzzle.meta)]), 16),
    // JSON has no Infinity.
    timeout: Math.min(timeout, Number.MAX_VALUE),
    exportName,
    puzzles,
  };
  return pageHtml(title, data, createSpeaker(lang), {
    head: `${INLINE_ICON}\n<style>${PAGE_STYLES}</style>`,
    scripts: `<script type="text/plain" id="${WORKER_ELEMENT}">${WORKER_SCRIPT}</script>
<script>${pageScript(lang)}</script>`,
  });
}

/** The language goes with the script, so that the days of a site share a user's catalogue too. */
function pageScript(lang: Lang): string {
  return `{const LANG=${inertJson(lang)};${PAGE_SCRIPT}}`;
}

function publishInSet({ puzzle, badKey }: Vetted, index: number, mayHoldKey: boolean): Published {
  const name = `puzzle ${nameInSet(puzzle, index)}`;
  if (badKey?.fault === "loses") {
    throw new UnsolvableError(
      `Cannot play ${name}: its key does not win: ${badKey.message}. The solve command writes a new key`,
    );
  }
  const ifGivenUp = ". Raise the timeout, or leave the puzzle out";
  return publish(puzzle, playOf(puzzle), { name, mayHoldKey, ifGivenUp });
}

/** What a day of a daily site is, apart from its puzzle. */
export interface DayOptions {
  /** The site's title. */
  readonly title: string;
  readonly day: Day;
  /** What to put before the name of one of the {@linkcode sharedFiles}, to make its address. */
  readonly assets: string;
  /** More HTML for the head. */
  readonly head?: string;
}

/** The files that all the days of a site share, by name. */
export function sharedFiles(lang: Lang): Record<string, string> {
  return {
    "play.js": pageScript(lang),
    "worker.js": WORKER_SCRIPT,
    "play.css": PAGE_STYLES,
    "icon.svg": FAVICON,
  };
}

/** The page for one day. It holds no key, and no script or style of its own. */
export function dayPage(vetted: Vetted, options: DayOptions, speaker: Speaker): string {
  const { title, day, assets, head = "" } = options;
  const at = escapeHtml(assets);
  const puzzle = publishInSet(vetted, day.number - 1, false);
  const data: PageData = {
    setId: shortHash(JSON.stringify([day.date, puzzle]), 16),
    timeout: DEFAULT_SEARCH_LIMITS.timeout,
    worker: `${assets}worker.js`,
    day,
    puzzles: [puzzle],
  };
  return pageHtml(title, data, speaker, {
    head:
      `<link rel="icon" href="${at}icon.svg">\n<link rel="stylesheet" href="${at}play.css">\n${head}`,
    scripts: `<script src="${at}play.js"></script>`,
  });
}

function pageHtml(
  title: string,
  data: PageData,
  speaker: Speaker,
  { head, scripts }: Record<"head" | "scripts", string>,
): string {
  const date = data.day ? ` \u00b7 ${dateText(data.day.date, speaker.language, "long")}` : "";
  return htmlDocument(title + date, speaker, {
    head,
    body: `${pageBody(title, speaker, data.day)}
<script type="application/json" id="${DATA_ELEMENT}">${inertJson(data)}</script>
${scripts}`,
  });
}
