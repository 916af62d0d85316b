import { DIRECTIONS } from "../../grid/direction.ts";
import { byId, download, enable, onClick } from "../../screen/dom.ts";
import { focusBoard, type Offer, showNotice } from "../../screen/panel.ts";
import { Surface } from "../../screen/surface.ts";
import type { Host, View } from "../../screen/view.ts";
import { createSpeaker } from "../../text/speaker.ts";
import { MESSAGES } from "../messages.ts";
import { DATA_ELEMENT, type PageData } from "../page_data.ts";
import { GameSet, Store } from "../progress.ts";
import {
  connectDialogs,
  type KindPages,
  ruleParagraphs,
  showHelp,
  showSetList,
  sizeAndGrade,
} from "./dialogs.ts";
import { listenForKeys, setUpTheme } from "./input.ts";
import { Searcher } from "./searcher.ts";

/** The start of the page's script. */
export function start(kinds: KindPages): void {
  new App(JSON.parse(byId(DATA_ELEMENT).textContent), kinds);
}

/** The page: a set of games, the view of the open one, and the controls that all kinds share. */
class App {
  readonly #speaker = createSpeaker();
  readonly #store = new Store(() => localStorage);
  readonly #surface = new Surface();
  readonly #kinds: KindPages;
  readonly #set: GameSet;
  readonly #searcher: Searcher;
  #closer = new AbortController();
  #view!: View;

  constructor(data: PageData, kinds: KindPages) {
    this.#kinds = kinds;
    this.#set = new GameSet(data, this.#store, (puzzle) => kinds[puzzle.kind].startGame(puzzle));
    this.#searcher = new Searcher(data.timeout, this.#speaker, () => this.#changed());
    setUpTheme(this.#store, () => this.#view.dress());
    this.#connectControls();
    byId("set-nav").hidden = this.#set.size === 1;
    byId("game").hidden = false;
    this.#open(this.#set.index);
  }

  #connectControls(): void {
    const set = this.#set, surface = this.#surface, kinds = this.#kinds, speaker = this.#speaker;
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
      "open-help": [
        "?",
        () => showHelp(kinds[set.current.puzzle.kind], set.current.puzzle, speaker),
      ],
      "open-set": ["", () => showSetList(set, kinds, speaker, (index) => this.#open(index))],
    };
    const shortcuts: Record<string, () => void> = {};
    for (const [id, [keys, run]] of Object.entries(commands)) {
      onClick(id, run);
      for (const key of keys) shortcuts[key] = run;
    }
    listenForKeys(shortcuts, () => this.#view);
    for (const direction of DIRECTIONS) onClick(`go-${direction}`, () => this.#view.go(direction));
    connectDialogs();
  }

  #hint(): void {
    if (!this.#set.current.isWon() && !this.#searcher.busy) this.#view.hint();
  }

  #open(index: number): void {
    const set = this.#set;
    if (index < 0 || index >= set.size) return;
    set.open(index);
    const game = set.current, { puzzle } = game;
    const kind = this.#kinds[puzzle.kind], speaker = this.#speaker;
    const name = speaker.say(kind.name), facts = sizeAndGrade(puzzle, speaker);
    byId("puzzle-name").textContent = name;
    const caption = byId("puzzle-facts");
    caption.textContent = caption.title = [facts, puzzle.id].filter(Boolean).join(" \u00b7 ");
    byId("board").ariaLabel = speaker.say(MESSAGES.board, { name, facts });
    byId("rule-texts").replaceChildren(...ruleParagraphs(kind.rules(puzzle), speaker));
    byId("open-set").lastElementChild!.textContent = speaker.say(MESSAGES.placeInSet, {
      number: index + 1,
      count: set.size,
    });
    enable("previous", index > 0);
    enable("next", index < set.size - 1);

    this.#closer.abort();
    this.#closer = new AbortController();
    const host: Host = {
      surface: this.#surface,
      speaker,
      closed: this.#closer.signal,
      search: (name, input, then) =>
        this.#searcher.run({ kind: puzzle.kind, name, input }, (result) => then(result as never)),
      changed: () => this.#changed(),
      refuse: (text) => {
        this.#show();
        if (!game.isWon()) showNotice({ text });
      },
    };
    this.#view = kind.openView(game, host);
    this.#view.dress();
    this.#surface.reveal(this.#view.home());
    this.#show();
  }

  #changed(): void {
    this.#set.save();
    this.#show();
  }

  #show(): void {
    this.#searcher.cancel();
    const notice = this.#view.refresh(), won = notice.tone === "win";
    showNotice(
      won
        ? { ...notice, title: this.#speaker.say(MESSAGES.solved), offers: this.#whatNext() }
        : notice,
    );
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
    return [{ label: this.#speaker.say(MESSAGES.next), take }];
  }
}
