import { readLink, startsLink } from "../../../formats/link.ts";
import { generate } from "../../../puzzles/generate.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { Parts } from "../../../toolkit/ui/dom.ts";
import type { IconName } from "../../../toolkit/ui/icons.ts";
import { actionButton, escapeHtml, iconButton } from "../../board/markup.ts";
import { setUpTheme } from "../../page/browser/theme.ts";
import { MESSAGES as PAGE } from "../../page/messages.ts";
import { Drafts } from "../drafts.ts";
import { MESSAGES } from "../messages.ts";
import { Card } from "./card.ts";
import { EditView } from "./edit_view.ts";
import { NewDialog } from "./new_dialog.ts";
import { OpenDialog } from "./open_dialog.ts";
import { showPlay } from "./play_view.ts";
import { showSaveDialog } from "./save_dialog.ts";
import { showSolution } from "./solution_view.ts";
import type { Studio, View } from "./studio.ts";

const MODES = ["edit", "play", "solution"] as const;

function markup({ html }: Studio): string {
  const action = (name: "new" | "open" | "save", icon: IconName): string =>
    actionButton(name, icon, html(MESSAGES[name]), 'class="maker"');
  const modes = MODES.map((mode) => `<button id="${mode}">${html(MESSAGES[mode])}</button>`);
  return `<header class="bar"><h1>${escapeHtml(document.title)}</h1>
<nav class="segments maker" aria-label="${html(MESSAGES.modes)}">${modes.join("")}</nav>
<div class="commands">${action("new", "plus")}${action("open", "folder")}${
    action("save", "download")
  }
${actionButton("make-own", "pencil", html(MESSAGES.makeOwn), 'class="guest"')}
${iconButton("theme", "theme", html(PAGE.darkTheme))}</div>
<p id="unsaved" role="alert"></p></header>
<main id="view"></main><div id="dialogs"></div>`;
}

/** The studio's frame: one view of the draft at a time or, for a guest who came by a link, a game. */
export class App {
  readonly #studio: Studio;
  readonly #parts: Parts;
  readonly #drafts: Drafts;
  #closer = new AbortController();
  #view?: View;

  constructor(root: HTMLElement, studio: Studio) {
    root.innerHTML = markup(studio);
    const parts = this.#parts = new Parts(root);
    const sample = (): Puzzle => ({ ...generate({ seed: "studio", solved: true }), id: undefined });
    const drafts = this.#drafts = new Drafts(studio.store, studio.editors, sample);
    this.#studio = studio;
    const open = (draft: Puzzle): void => {
      drafts.open(draft);
      this.#leaveLink();
    };
    const newDialog = new NewDialog(parts.get("dialogs"), studio, open);
    const openDialog = new OpenDialog(parts.get("dialogs"), studio, drafts, open);
    parts.onClick("new", () => newDialog.show());
    parts.onClick("open", () => openDialog.show());
    parts.onClick("save", () => showSaveDialog(parts.get("dialogs"), studio, drafts.current));
    parts.onClick("make-own", () => this.#leaveLink());
    for (const mode of MODES) parts.onClick(mode, () => this.#show(mode));
    setUpTheme(parts.get("theme"), studio.store, () => this.#view?.dress());
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("beforeunload", (event) => drafts.isAtRisk && event.preventDefault());
    this.#followAddress();
  }

  #leaveLink(): void {
    if (location.hash) history.pushState(null, "", location.pathname + location.search);
    this.#followAddress();
  }

  #followAddress(): void {
    const isGuest = startsLink(location.hash);
    document.body.dataset.visitor = isGuest ? "guest" : "maker";
    if (isGuest) this.#showDealt(() => readLink(location.hash), showPlay, MESSAGES.badLink);
    else this.#show("edit");
  }

  #show(mode: typeof MODES[number]): void {
    const drafts = this.#drafts;
    for (const one of MODES) {
      this.#parts.get(one).setAttribute("aria-pressed", String(one === mode));
    }
    if (mode !== "edit") {
      return this.#showDealt(() => drafts.current, mode === "play" ? showPlay : showSolution);
    }
    const onChange = (): void => this.#warnIfAtRisk();
    this.#mount((root, closed) => new EditView(root, this.#studio, drafts, { closed, onChange }));
  }

  /** Shows a board as players get it, or why they cannot. */
  #showDealt(board: () => Puzzle, show: typeof showPlay, failure?: Message): void {
    this.#mount(async (root, closed, card) => {
      const draft = board();
      const dealt = await this.#studio.run("deal", draft, closed);
      if (card.showIfUnfit(dealt, draft)) return undefined;
      return await show(root, this.#studio, dealt, closed);
    }, failure);
  }

  /** Takes down the view on show. Until the next is ready, a card stands in its place. */
  #mount(
    open: (root: HTMLElement, closed: AbortSignal, card: Card) => View | Promise<View | undefined>,
    failure?: Message,
  ): void {
    this.#closer.abort();
    const { signal } = this.#closer = new AbortController();
    const root = this.#parts.get("view");
    root.innerHTML = '<div id="waiting"></div>';
    this.#view = undefined;
    const card = new Card(this.#parts.get("waiting"), this.#studio, signal);
    card.attend(async () => {
      const view = await open(root, signal, card);
      if (!signal.aborted) this.#view = view;
    }, failure);
  }

  #warnIfAtRisk(): void {
    const alert = this.#parts.get("unsaved");
    const warning = this.#drafts.isAtRisk ? this.#studio.say(MESSAGES.unsaved) : "";
    if (alert.textContent !== warning) alert.textContent = warning;
  }
}
