import { ControlBar } from "../../toolkit/ui/controls.ts";
import { Parts, showDialog } from "../../toolkit/ui/dom.ts";
import { listenForGestures } from "../../toolkit/ui/gestures.ts";
import { type Notice, Panel } from "../../toolkit/ui/panel.ts";
import { Surface } from "../../toolkit/ui/surface.ts";
import type { HelpRow, Host, KindPages, View } from "../../toolkit/ui/view.ts";
import { COMMON_HELP, helpTable, legendSection, ruleParagraphs, sizeAndGrade } from "./help.ts";
import { listenForKeys, type Shortcuts } from "./keys.ts";
import { layOutGame } from "./layout.ts";
import { boardMarkup, PAD } from "./markup.ts";
import { MESSAGES } from "./messages.ts";
import type { SavedGame, Win } from "./saved_game.ts";
import { Searcher, type SearchSettings } from "./searcher.ts";
import { clockTime, Stopwatch } from "./stopwatch.ts";

/** How long a board goes on saying why nothing happened, if the player does nothing else. */
const REFUSAL_MS = 4000;

/** A game as it stands, for the page or program around its board. */
export interface Report extends Win {
  readonly id?: string;
  /** The position, as `check` takes it. */
  readonly answer: object;
}

/** What a board is told by its client: the page, the custom element or the studio. */
export interface BoardOptions extends SearchSettings {
  readonly kinds: KindPages;
  /** HTML to stand beside the heading. */
  readonly navigation?: string;
  /** The element whose keys the board takes, if that is more than its own. */
  readonly keysFrom?: HTMLElement;
  /** The client's own keys, and its rows of the help. */
  readonly shortcuts?: Shortcuts;
  help?(): readonly HelpRow[];
  /** Adds to what is said of a board that is won. */
  celebrate?(notice: Notice): Notice;
  /** Called whenever the board has shown something, and so may have saved something. */
  onShow?(): void;
  /** Called when the player has changed the position, and then again if that wins. */
  report?(what: "move" | "win", report: Report): void;
}

/**
 * A puzzle's view, with the controls that all kinds share. Its elements have ids, so a second board
 * on a page needs a shadow root.
 */
export class Board {
  readonly #root: HTMLElement;
  readonly #options: BoardOptions;
  readonly #parts: Parts;
  readonly #surface: Surface;
  readonly #panel: Panel;
  readonly #searcher: Searcher;
  readonly #unmounter = new AbortController();
  readonly #stopwatch: Stopwatch;
  readonly #resizes = new ResizeObserver(() => this.#layOut());
  #closer = new AbortController();
  #saved!: SavedGame;
  #view!: View;
  /** The position on show, to tell a move from a change that is none, such as a lock. */
  #position = "";
  /** Takes down the refusal on show. */
  #relent?: () => void;

  /** Mounts a board in an element that has a height of its own. Open a game in it at once. */
  constructor(root: HTMLElement, options: BoardOptions) {
    const { speaker, navigation = "" } = options;
    root.innerHTML = boardMarkup(speaker, navigation);
    this.#root = root;
    this.#options = options;
    this.#parts = new Parts(root);
    this.#stopwatch = new Stopwatch(root, this.#unmounter.signal);
    const stage = this.#parts.get("stage");
    this.#surface = new Surface(stage, this.#unmounter.signal, () => this.#showZoom());
    this.#surface.viewport.setAttribute("aria-describedby", "rules");
    this.#panel = new Panel(this.#parts, () => this.focus());
    this.#searcher = new Searcher(options, (notice) => this.tell(notice), () => this.#show());
    this.#connectControls();
    this.#resizes.observe(root);
  }

  /** Takes the board down, with its listeners, timers and search. */
  unmount(): void {
    this.#resizes.disconnect();
    this.#closer.abort();
    this.#unmounter.abort();
    this.#searcher.cancel();
    this.#relent = undefined;
    this.#root.replaceChildren();
  }

  /** Shows a game in place of any other. A `label` follows its size and grade. */
  open(saved: SavedGame, label?: string): void {
    const { kinds, speaker } = this.#options;
    const { puzzle } = saved.game;
    const kind = kinds[puzzle.kind];
    const name = speaker.say(kind.name);
    const facts = sizeAndGrade(puzzle, speaker);
    const caption = this.#parts.get("puzzle-facts");
    caption.textContent = caption.title = label ? `${facts} \u00b7 ${label}` : facts;
    this.#parts.get("puzzle-name").textContent = name;
    this.#parts.get("rule-texts").replaceChildren(...ruleParagraphs(kind.rules(puzzle), speaker));
    this.#surface.viewport.ariaLabel = speaker.say(MESSAGES.board, { name, facts });
    this.#panel.speak("");
    this.#layOut();

    this.#closer.abort();
    this.#closer = new AbortController();
    this.#saved = saved;
    this.#view = kind.openView(saved.game, this.#hostOf(saved));
    this.#view.dress();
    this.#layOut();
    const zoom = Number(saved.recall("zoom"));
    if (zoom > 0) this.#surface.zoomed = zoom;
    this.#surface.reveal(this.#view.landmarks()[0]);
    this.#show();
  }

  /** Draws the board anew, after a change to the theme in its styles. */
  dress(): void {
    this.#view.dress();
  }

  /** Shows whatever another tab has done to the game. */
  catchUp(): void {
    if (this.#saved.catchUp()) this.#show();
  }

  focus(): void {
    this.#surface.focus();
  }

  /** Opens the dialog with the rules of the puzzle and its controls. */
  showHelp(): void {
    const { kinds, speaker, help } = this.#options;
    const { puzzle } = this.#saved.game;
    const kind = kinds[puzzle.kind];
    this.#parts.get("help-text").replaceChildren(
      ...ruleParagraphs(kind.rules(puzzle), speaker),
      ...this.#view.legends?.().map((legend) => legendSection(legend, speaker)) ?? [],
      helpTable([...kind.help(puzzle), ...COMMON_HELP, ...help?.() ?? []], speaker),
    );
    showDialog(this.#parts.get("help"));
  }

  /** Shows a notice until the next change. */
  tell(notice: Notice): void {
    const { game } = this.#saved;
    const parts = this.#parts;
    const isShown = !this.#view.hidesGame;
    this.#relent = undefined;
    this.#panel.showNotice(notice);
    parts.enable("undo", isShown && game.history.canUndo);
    parts.enable("redo", isShown && game.history.canRedo);
    parts.enable("restart", isShown && game.canRestart);
    parts.enable("hint", isShown && !game.isWon());
    parts.enable("extra", this.#view.hasExtraWhenWon || !game.isWon());
    this.#options.onShow?.();
  }

  #layOut(): void {
    layOutGame(this.#parts.get("game"), this.#root);
    this.#panel.fitNotice();
  }

  #connectControls(): void {
    const parts = this.#parts;
    const surface = this.#surface;
    const edit = (type: "undo" | "redo" | "restart") => (): void => {
      this.#saved.game.act({ type });
      this.#changed();
    };
    const undo = parts.onClick("undo", edit("undo"));
    const zoomIn = parts.onClick("zoom-in", () => surface.zoom(1));
    const shortcuts: Shortcuts = {
      "z": undo,
      "u": undo,
      "y": parts.onClick("redo", edit("redo")),
      "r": parts.onClick("restart", edit("restart")),
      "h": parts.onClick("hint", () => this.#searcher.busy || this.#view.hint()),
      "+": zoomIn,
      "=": zoomIn,
      "-": parts.onClick("zoom-out", () => surface.zoom(-1)),
      "f": parts.onClick("find", () => surface.find(this.#view.landmarks())),
      "escape": parts.onClick("dismiss", () => this.#show()),
      "?": () => this.showHelp(),
      ...this.#options.shortcuts,
    };
    for (const way of PAD) parts.onClick(`go-${way}`, () => this.#view.go(way));

    const area = this.#options.keysFrom ?? this.#root;
    const early = { capture: true, signal: this.#unmounter.signal };
    area.addEventListener("keydown", () => this.#relent?.(), early);
    area.addEventListener("pointerdown", () => this.#relent?.(), early);
    // A button that was clicked would keep the focus, and take the next Space from the board.
    area.addEventListener("click", ({ detail, target }) => {
      const button = target instanceof Element && target.closest("button:not(dialog *)");
      if (detail > 0 && button) this.focus();
    }, early);
    listenForKeys(area, shortcuts, () => this.#view, early.signal);
    listenForGestures(surface, () => this.#view.gestures);
  }

  #hostOf(saved: SavedGame): Host {
    const { kind } = saved.game.puzzle;
    return {
      surface: this.#surface,
      panel: this.#panel,
      controls: new ControlBar(this.#parts),
      speaker: this.#options.speaker,
      closed: this.#closer.signal,
      search: (name, input, then) =>
        this.#searcher.run({ kind, name, input }, (result) => then(result as never)),
      changed: () => this.#changed(),
      tell: (notice) => {
        saved.save();
        this.tell(notice);
      },
      refuse: (text) => this.#refuse(text),
      countHint: (...names) => saved.countHint(names),
      recall: (name) => saved.recall(name),
      remember: (name, value) => saved.remember(name, value),
    };
  }

  #changed(): void {
    const before = this.#position;
    this.#stopwatch.lap();
    this.#saved.save();
    this.#show();
    if (this.#position === before) return;
    const { game, effort: { seconds, hints } } = this.#saved;
    const { id } = game.puzzle;
    const answer = structuredClone(id === undefined ? game.answer() : { id, ...game.answer() });
    const report = { id, moves: game.moves(), hints, seconds: Math.floor(seconds), answer };
    const isWon = game.isWon();
    this.#options.report?.("move", report);
    if (isWon) this.#options.report?.("win", report);
  }

  /** Shows the game as it stands, and gives what is said of it. */
  #show(): Notice {
    const { best, game } = this.#saved;
    const won = game.isWon();
    this.#position = JSON.stringify([game.moves(), game.answer()]);
    this.#searcher.cancel();
    this.#stopwatch.time(won ? undefined : this.#saved);
    const plain = this.#view.refresh();
    const notice = won ? this.#celebrate(plain) : plain;
    this.tell(notice);
    const badge = this.#parts.get("best");
    badge.hidden = !best || (won && best.moves === game.moves());
    badge.textContent = best ? this.#options.speaker.say(MESSAGES.best, { moves: best.moves }) : "";
    this.#parts.get("frame").classList.toggle("won", won);
    this.#surface.redraw();
    return notice;
  }

  #showZoom(): void {
    if (this.#surface.zoomed) this.#saved.remember("zoom", this.#surface.zoomed);
    this.#parts.get("zoom").hidden = !this.#surface.zooms;
    this.#parts.enable("zoom-in", this.#surface.canZoom(1));
    this.#parts.enable("zoom-out", this.#surface.canZoom(-1));
  }

  #refuse(text: string): void {
    const standing = this.#show();
    this.#panel.showNotice({ text });
    const relent = this.#relent = (): void => this.tell(standing);
    setTimeout(() => this.#relent === relent && relent(), REFUSAL_MS);
  }

  /** Shows what a win took, and lets the client add to the kind's words. */
  #celebrate(notice: Notice): Notice {
    const { game, effort: { seconds, hints } } = this.#saved;
    const { speaker, celebrate } = this.#options;
    this.#panel.showScore([
      [speaker.say(MESSAGES.time), clockTime(seconds)],
      [speaker.say(MESSAGES.moves), game.moves()],
      [speaker.say(MESSAGES.hints), hints],
    ], 1);
    const won: Notice = { ...notice, tone: "win", title: speaker.say(MESSAGES.solved) };
    return celebrate?.(won) ?? won;
  }
}
