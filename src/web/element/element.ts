import { GaveUpError } from "../../core/errors.ts";
import { shortHash } from "../../core/hash.ts";
import type { AnyBoard } from "../../kinds/standalone.ts";
import { DEFAULT_SEARCH_LIMITS, type Solved } from "../../core/solving.ts";
import type { Published, Searches } from "../../toolkit/game/game.ts";
import { nearestLanguage, type Speaker } from "../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../toolkit/i18n/speaker.ts";
import { element, Parts } from "../../toolkit/ui/dom.ts";
import { limitsFor } from "../board/background.ts";
import { Board } from "../board/board.ts";
import { escapeHtml, iconButton } from "../board/markup.ts";
import { MESSAGES as BOARD } from "../board/messages.ts";
import { followOtherTabs } from "../board/other_tabs.ts";
import { publish } from "../board/publish.ts";
import { SavedGame } from "../board/saved_game.ts";
import { memoryShelf, Store } from "../board/store.ts";
import { MESSAGES } from "./messages.ts";
import type { Module } from "./module.ts";
import type { Kinds } from "./reading.ts";
import { searchAnywhere } from "./searching.ts";
import { readSource, type Source } from "./sources.ts";

const TAG = "gridpress-puzzle";
const { timeout } = DEFAULT_SEARCH_LIMITS;

/** A policy that forbids inline styles allows a constructed sheet, which Safari has from 16.4. */
function addStyles(shadow: ShadowRoot, styles: string): void {
  if (!shadow.adoptedStyleSheets) return shadow.append(element("style", styles));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [sheet];
}

/** Defines `<gridpress-puzzle>`, unless another copy has. `gridpress.d.ts` says what it offers. */
export function defineElement(
  kinds: Kinds,
  searches: Readonly<Record<string, Searches>>,
  module: Module,
): void {
  const pages = Object.fromEntries(Object.entries(kinds).map(([name, { page }]) => [name, page]));

  async function load(source: Source, stop: AbortSignal): Promise<Published> {
    const input = await readSource(source, kinds, stop);
    const job = { kind: input.kind, name: "solve", input, limits: limitsFor(timeout) };
    const reply = await searchAnywhere(searches, module, stop)(job, stop);
    if (!("result" in reply)) throw new GaveUpError("Cannot play the puzzle: the search gave up");
    const solved = reply.result as Solved<AnyBoard>;
    return publish(solved, kinds[input.kind].play, { name: "the puzzle", mayHoldKey: true });
  }

  class PuzzleElement extends HTMLElement {
    static readonly observedAttributes = ["src", "link", "lang", "theme", "storage-key"];

    readonly #root = Object.assign(element("div"), { id: "root" });
    readonly #system = matchMedia("(prefers-color-scheme: dark)");
    #source?: Source;
    /** What has come of the source. It outlasts a move to another place in the page. */
    #loaded?: { readonly puzzle: Published } | { readonly failure: string };
    #play?: { readonly key: string | null; readonly store: Store; readonly saved: SavedGame };
    #board?: Board;
    /** Ends all that the element has under way. */
    #closer = new AbortController();

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.append(this.#root);
      addStyles(shadow, module.styles);
    }

    get puzzle(): unknown {
      return this.#source?.name === "puzzle" ? this.#source.value : undefined;
    }

    set puzzle(value: unknown) {
      this.#take("puzzle", value);
    }

    get src(): string {
      return this.getAttribute("src") ?? "";
    }

    set src(value: string) {
      this.setAttribute("src", value);
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the class's own.
      for (const name of ["src", "puzzle"].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#restart();
    }

    disconnectedCallback(): void {
      this.#restart();
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (name === "src" || name === "link") {
        // Set again, an attribute takes over from another source, or tries a failed one once more.
        const isShown = this.#source?.name === name && this.#play;
        if (value !== before || !isShown) this.#take(name, value || undefined);
      } else if (name === "theme") this.#dress();
      else if (value !== before) this.#restart();
    }

    /** The source that was set last is the one in force. */
    #take(name: Source["name"], value: unknown): void {
      const isGiven = value !== undefined && value !== null;
      if (!isGiven && this.#source?.name !== name) return;
      this.#source = isGiven ? { name, value } : undefined;
      this.#loaded = this.#play = undefined;
      this.#restart();
    }

    /** Starts afresh once the script that is running has made all its changes. */
    #restart(): void {
      this.#closer.abort();
      const { signal } = this.#closer = new AbortController();
      queueMicrotask(() => signal.aborted || this.#render(signal));
    }

    async #render(closed: AbortSignal): Promise<void> {
      const hadFocus = this.matches(":focus-within");
      this.#board?.unmount();
      this.#board = undefined;
      this.#root.replaceChildren();
      if (!this.isConnected || !this.#source) return;
      // Within another component's shadow root, no ancestor is the page's.
      const { lang } = this.closest<HTMLElement>("[lang]") ?? document.documentElement;
      const language = nearestLanguage(lang);
      const speaker = createSpeaker(language);
      this.#root.lang = language;
      this.#system.addEventListener("change", () => this.#dress(), { signal: closed });
      this.#dress();
      this.#say("status", speaker.say(MESSAGES.loading));
      const loaded = this.#loaded ?? await load(this.#source, closed)
        .then((puzzle) => ({ puzzle }), (error) => ({ failure: String(error?.message) }));
      if (closed.aborted) return;
      const isNews = loaded !== this.#loaded;
      this.#loaded = loaded;
      if ("failure" in loaded) {
        this.#say("alert", speaker.say(MESSAGES.failed), loaded.failure);
        if (isNews) this.#announce("error", { message: loaded.failure });
        return;
      }
      const board = this.#mount(loaded.puzzle, speaker, closed);
      if (hadFocus) board.focus();
      if (isNews) this.#announce("load", { id: loaded.puzzle.id });
    }

    #mount(puzzle: Published, speaker: Speaker, closed: AbortSignal): Board {
      const key = this.getAttribute("storage-key") || null;
      if (this.#play?.key !== key) {
        const memory = memoryShelf();
        const store = new Store(() => key ? localStorage : memory);
        const name = `element:${key}:${shortHash(JSON.stringify(puzzle), 16)}`;
        const saved = new SavedGame(name, store, () => pages[puzzle.kind].startGame(puzzle));
        this.#play = { key, store, saved };
      }
      const board = this.#board = new Board(this.#root, {
        kinds: pages,
        speaker,
        timeout,
        search: searchAnywhere(searches, module, closed),
        navigation: iconButton("open-help", "help", escapeHtml(speaker.say(BOARD.howToPlay))),
        report: (what, report) => this.#announce(what, report),
      });
      const parts = new Parts(this.#root);
      parts.onClick("open-help", () => board.showHelp());
      parts.get("rules").tabIndex = 0;
      board.open(this.#play!.saved);
      board.catchUp();
      if (key) followOtherTabs(this.#play!.store, () => board.catchUp(), closed);
      return board;
    }

    #dress(): void {
      const theme = this.getAttribute("theme");
      const isDark = theme === "dark" || (theme !== "light" && this.#system.matches);
      this.#root.dataset.theme = isDark ? "dark" : "light";
      this.#board?.dress();
    }

    /** Shows words in place of a board. A cause is for the page's author, and is in English. */
    #say(role: "status" | "alert", words: string, cause: string = ""): void {
      const message = element(
        "p",
        element("b", words),
        Object.assign(element("span", cause), { lang: "en" }),
      );
      message.setAttribute("role", role);
      this.#root.replaceChildren(message);
    }

    #announce(what: string, detail: object): void {
      const init = { detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`gridpress-${what}`, init));
    }
  }

  if (!customElements.get(TAG)) customElements.define(TAG, PuzzleElement);
}
