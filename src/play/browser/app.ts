import { DIRECTIONS } from "../../grid/direction.ts";
import { GameSet } from "../game/game_set.ts";
import { Store } from "../game/store.ts";
import { WiresGame } from "../../kinds/wires/play/game.ts";
import type { PageData } from "../page_data.ts";
import { byId, download, enable, onClick } from "../../screen/dom.ts";
import { listenForKeys } from "./keyboard.ts";
import { focusBoard, type Offer, showNotice } from "../../screen/panel.ts";
import { RobotsView } from "../../kinds/ricochet/play/view.ts";
import { Searcher } from "../../screen/searcher.ts";
import { KIND_NAMES, showSetList, sizeAndGrade } from "./set_list.ts";
import { Surface } from "../../screen/surface.ts";
import { setUpTheme } from "../../screen/theme.ts";
import type { Host, View } from "../../screen/view.ts";
import { WiresView } from "../../kinds/wires/play/view.ts";

/** The page: a set of games, the view of the open one, and the controls that both kinds share. */
export class App {
  readonly #store = new Store(() => localStorage);
  readonly #surface = new Surface();
  readonly #set: GameSet;
  readonly #searcher: Searcher;
  #closer = new AbortController();
  #view!: View;

  constructor(data: PageData) {
    this.#set = new GameSet(data, this.#store);
    this.#searcher = new Searcher(data.timeout, () => this.#changed());
    setUpTheme(this.#store, () => this.#view.dress());
    this.#connectControls();
    byId("set-nav").hidden = this.#set.size === 1;
    byId("game").hidden = false;
    this.#open(this.#set.index);
  }

  #connectControls(): void {
    const set = this.#set, surface = this.#surface;
    const edit = (action: "undo" | "redo" | "restart") => (): void => {
      set.current.history[action]();
      this.#changed();
    };
    // Each button's id, with its keys and its job.
    const commands: Record<string, readonly [keys: string, run: () => void]> = {
      "undo": ["zu", edit("undo")],
      "redo": ["y", edit("redo")],
      "restart": ["r", edit("restart")],
      "hint": ["h", () => this.#hint()],
      "previous": ["p", () => this.#open(set.index - 1)],
      "next": ["n", () => this.#open(set.index + 1)],
      "zoom-in": ["+=", () => surface.zoom(1)],
      "zoom-out": ["-", () => surface.zoom(-1)],
      "export": ["e", () => download("answers.json", set.exportAnswers())],
      "open-help": ["?", () => byId<HTMLDialogElement>("help").showModal()],
      "open-set": ["", () => showSetList(set, (index) => this.#open(index))],
    };
    const shortcuts: Record<string, () => void> = {};
    for (const [id, [keys, run]] of Object.entries(commands)) {
      onClick(id, run);
      for (const key of keys) shortcuts[key] = run;
    }
    listenForKeys(shortcuts, () => this.#view);
    for (const direction of DIRECTIONS) onClick(`go-${direction}`, () => this.#view.go(direction));
    for (const dialog of document.querySelectorAll("dialog")) {
      onClick(`close-${dialog.id}`, () => dialog.close());
      // Only the backdrop is the dialog itself: its content fills the rest.
      dialog.onclick = ({ target }) => target === dialog && dialog.close();
    }
  }

  #hint(): void {
    if (!this.#set.current.isWon() && !this.#searcher.busy) this.#view.hint();
  }

  #open(index: number): void {
    const set = this.#set;
    if (index < 0 || index >= set.size) return;
    set.open(index);
    const game = set.current, { puzzle } = game;
    for (const part of document.querySelectorAll<HTMLElement>("[data-kind]")) {
      part.hidden = part.dataset.kind !== puzzle.kind;
    }
    byId("wraps").hidden = !("wrap" in puzzle && puzzle.wrap);
    byId("puzzle-name").textContent = KIND_NAMES[puzzle.kind];
    const facts = byId("puzzle-facts");
    facts.textContent = facts.title = [sizeAndGrade(puzzle), puzzle.id].filter(Boolean)
      .join(" \u00b7 ");
    byId("board").ariaLabel = `${KIND_NAMES[puzzle.kind]} board, ${sizeAndGrade(puzzle)}`;
    byId("open-set").lastElementChild!.textContent = `${index + 1} of ${set.size}`;
    enable("previous", index > 0);
    enable("next", index < set.size - 1);

    this.#closer.abort();
    this.#closer = new AbortController();
    const host: Host = {
      surface: this.#surface,
      searcher: this.#searcher,
      closed: this.#closer.signal,
      changed: () => this.#changed(),
      refuse: (text) => {
        this.#show();
        if (!game.isWon()) showNotice({ text });
      },
    };
    this.#view = game instanceof WiresGame ? new WiresView(game, host) : new RobotsView(game, host);
    this.#show();
  }

  #changed(): void {
    this.#set.save();
    this.#show();
  }

  #show(): void {
    this.#searcher.cancel();
    const notice = this.#view.refresh(), won = notice.tone === "win";
    showNotice(won ? { ...notice, offers: this.#whatNext() } : notice);
    const { history } = this.#set.current;
    enable("undo", history.canUndo);
    enable("redo", history.canRedo);
    enable("restart", history.started);
    enable("hint", !won);
    byId("frame").classList.toggle("won", won);
    byId("unsaved").hidden = !this.#store.failing;
    this.#surface.redraw();
  }

  #whatNext(): Offer[] {
    const next = this.#set.nextUnsolved();
    if (next === undefined) return [];
    const take = (): void => {
      this.#open(next);
      focusBoard();
    };
    return [{ label: "Next puzzle", take }];
  }
}
