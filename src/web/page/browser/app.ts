import { DIRECTIONS } from "../../../grid/direction.ts";
import { byId, download, enable, onClick } from "../../../toolkit/ui/dom.ts";
import { listenForGestures } from "../../../toolkit/ui/gestures.ts";
import {
  focusBoard,
  type Notice,
  type Offer,
  showNotice,
  showScore,
  speak,
} from "../../../toolkit/ui/panel.ts";
import { Surface } from "../../../toolkit/ui/surface.ts";
import type { Host, View } from "../../../toolkit/ui/view.ts";
import type { Lang } from "../../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../../toolkit/i18n/speaker.ts";
import { MESSAGES } from "../messages.ts";
import { DATA_ELEMENT, type PageData } from "../page_data.ts";
import { GameSet } from "../game_set.ts";
import { followOtherTabs, Store } from "../../board/store.ts";
import { Daily } from "./daily.ts";
import { clockTime, Stopwatch } from "../../board/stopwatch.ts";
import {
  connectDialogs,
  type KindPages,
  ruleParagraphs,
  showHelp,
  showSetList,
  sizeAndGrade,
} from "./dialogs.ts";
import { listenForKeys, setUpTheme } from "./input.ts";
import { Searcher } from "../../board/searcher.ts";

/** How long the page goes on saying why nothing happened, if the player does nothing else. */
const REFUSAL_MS = 4000;

/** Declared by the page's writer, just before the script. */
declare const LANG: Lang;

/** The start of the page's script. */
export function start(kinds: KindPages): void {
  new App(JSON.parse(byId(DATA_ELEMENT).textContent), kinds);
}

/** The page: a set of games, the view of the open one, and the controls that all kinds share. */
class App {
  readonly #store = new Store(() => localStorage);
  readonly #surface = new Surface();
  readonly #stopwatch = new Stopwatch();
  readonly #speaker = createSpeaker(LANG);
  readonly #kinds: KindPages;
  readonly #daily?: Daily;
  readonly #set: GameSet;
  readonly #searcher: Searcher;
  #closer = new AbortController();
  #view!: View;
  /** Takes down the refusal on show. */
  #relent?: () => void;

  constructor(data: PageData, kinds: KindPages) {
    this.#kinds = kinds;
    this.#daily = data.day &&
      new Daily(data.day, this.#store, this.#speaker, (notice) => this.#tell(notice));
    this.#set = new GameSet(data, this.#store, (puzzle) => kinds[puzzle.kind].startGame(puzzle));
    this.#searcher = new Searcher(
      data,
      this.#speaker,
      (notice) => this.#tell(notice),
      () => this.#show(),
    );
    setUpTheme(this.#store, () => this.#view.dress());
    this.#connectControls();
    followOtherTabs(this.#store, () => this.#set.current.catchUp() && this.#show());
    byId("set-nav").hidden = this.#set.size === 1;
    byId("blocked").remove();
    byId("page").hidden = false;
    this.#open(this.#set.index);
  }

  #connectControls(): void {
    const set = this.#set, surface = this.#surface, kinds = this.#kinds, speaker = this.#speaker;
    const edit = (action: "undo" | "redo" | "restart") => (): void => {
      const { history, notes } = set.current.game;
      history[action]();
      if (action === "restart") notes?.restore([]);
      this.#changed();
    };
    const help = ({ puzzle } = set.current.game): void =>
      showHelp(kinds[puzzle.kind], puzzle, speaker);
    // Each button's id, with its keys and its job.
    const commands: Record<string, readonly [keys: string, run: () => void]> = {
      "undo": ["zu", edit("undo")],
      "redo": ["y", edit("redo")],
      "restart": ["r", edit("restart")],
      "hint": ["h", () => this.#searcher.busy || this.#view.hint()],
      "previous": ["p", () => this.#open(set.index - 1)],
      "next": ["n", () => this.#open(set.index + 1)],
      "zoom-in": ["+=", () => surface.zoom(1)],
      "zoom-out": ["-", () => surface.zoom(-1)],
      "find": ["f", () => surface.find(this.#view.landmarks())],
      "export": ["e", () => download("answers.json", set.exportAnswers())],
      "open-help": ["?", help],
      "open-set": ["", () => showSetList(set, kinds, speaker, (index) => this.#open(index))],
    };
    const shortcuts: Record<string, () => void> = {};
    for (const [id, [keys, job]] of Object.entries(commands)) {
      const run = (): void => void (byId(id).ariaDisabled === "true" || job());
      onClick(id, run);
      for (const key of keys) shortcuts[key] = run;
    }
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => this.#relent?.(), { capture: true });
    }
    listenForKeys(shortcuts, () => this.#view);
    listenForGestures(surface, () => this.#view.gestures);
    for (const direction of DIRECTIONS) onClick(`go-${direction}`, () => this.#view.go(direction));
    connectDialogs();
  }

  #open(index: number): void {
    const set = this.#set, speaker = this.#speaker;
    set.open(index);
    const saved = set.current, { puzzle } = saved.game, kind = this.#kinds[puzzle.kind];
    const name = speaker.say(kind.name), facts = sizeAndGrade(puzzle, speaker);
    const caption = byId("puzzle-facts");
    byId("puzzle-name").textContent = name;
    caption.textContent = caption.title = [facts, !this.#daily && puzzle.id].filter(Boolean).join(
      " \u00b7 ",
    );
    byId("board").ariaLabel = speaker.say(MESSAGES.board, { name, facts });
    byId("rule-texts").replaceChildren(...ruleParagraphs(kind.rules(puzzle), speaker));
    const place = speaker.say(MESSAGES.placeInSet, { number: index + 1, count: set.size });
    byId("open-set").lastElementChild!.textContent = place;
    enable("previous", index > 0);
    enable("next", index < set.size - 1);
    speak("");

    this.#closer.abort();
    this.#closer = new AbortController();
    const host: Host = {
      surface: this.#surface,
      speaker,
      closed: this.#closer.signal,
      search: (name, input, then) =>
        this.#searcher.run({ kind: puzzle.kind, name, input }, (result) => then(result as never)),
      changed: () => this.#changed(),
      tell: (notice) => {
        saved.save();
        this.#tell(notice);
      },
      refuse: (text) => this.#refuse(text),
      countHint: () => saved.spend({ hints: 1 }),
    };
    this.#view = kind.openView(saved.game, host);
    this.#view.dress();
    this.#surface.reveal(this.#view.landmarks()[0]);
    this.#show();
  }

  #changed(): void {
    this.#stopwatch.lap();
    this.#set.current.save();
    this.#show();
  }

  /** Shows the game as it stands, and gives what is said of it. */
  #show(): Notice {
    const saved = this.#set.current, { best, game } = saved, won = game.isWon();
    this.#searcher.cancel();
    this.#stopwatch.time(won ? undefined : saved);
    const plain = this.#view.refresh(), notice = won ? this.#celebrate(plain) : plain;
    this.#tell(notice);
    const badge = byId("best");
    badge.hidden = !best || (won && best.moves === game.moves());
    badge.textContent = best ? this.#speaker.say(MESSAGES.best, { moves: best.moves }) : "";
    byId("frame").classList.toggle("won", won);
    this.#surface.redraw();
    return notice;
  }

  #tell(notice: Notice): void {
    const { game } = this.#set.current, isShown = !this.#view.hidesGame;
    this.#relent = undefined;
    showNotice(notice);
    enable("undo", isShown && game.history.canUndo);
    enable("redo", isShown && game.history.canRedo);
    enable("restart", isShown && game.history.started);
    enable("hint", isShown && !game.isWon());
    enable("extra", this.#view.hasExtraWhenWon || !game.isWon());
    const warning = this.#store.failing ? this.#speaker.say(MESSAGES.unsaved) : "";
    if (byId("unsaved").textContent !== warning) byId("unsaved").textContent = warning;
  }

  #refuse(text: string): void {
    const standing = this.#show();
    showNotice({ text });
    const relent = this.#relent = (): void => this.#tell(standing);
    setTimeout(() => this.#relent === relent && relent(), REFUSAL_MS);
  }

  /** Shows what a win took, and adds to the kind's words what can be done next. */
  #celebrate(notice: Notice): Notice {
    const { game, best, effort: { seconds, hints } } = this.#set.current, speaker = this.#speaker;
    showScore([
      [speaker.say(MESSAGES.time), clockTime(seconds)],
      [speaker.say(MESSAGES.moves), game.moves()],
      [speaker.say(MESSAGES.hints), hints],
    ], 1);
    const next = this.#set.nextUnsolved();
    const offers: Offer[] = next === undefined ? [] : [{
      label: speaker.say(MESSAGES.next),
      take: () => {
        this.#open(next);
        focusBoard();
      },
    }];
    const won: Notice = { ...notice, tone: "win", title: speaker.say(MESSAGES.solved), offers };
    const { puzzle } = game, name = speaker.say(this.#kinds[puzzle.kind].name);
    return this.#daily?.celebrate(won, best!, `${name} ${sizeAndGrade(puzzle, speaker)}`) ?? won;
  }
}
