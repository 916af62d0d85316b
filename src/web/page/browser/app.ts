import type { Lang } from "../../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../../toolkit/i18n/speaker.ts";
import { download, Parts } from "../../../toolkit/ui/dom.ts";
import type { Notice, Offer } from "../../../toolkit/ui/panel.ts";
import type { KindPages } from "../../../toolkit/ui/view.ts";
import { searchInWorker, workerOf } from "../../board/background.ts";
import { Board, type Report } from "../../board/board.ts";
import { sizeAndGrade } from "../../board/help.ts";
import { followOtherTabs } from "../../board/other_tabs.ts";
import { Store } from "../../board/store.ts";
import { GameSet } from "../game_set.ts";
import { MESSAGES } from "../messages.ts";
import { DATA_ELEMENT, type PageData, WORKER_ELEMENT } from "../page_data.ts";
import { Daily } from "./daily.ts";
import { showSetList } from "./set_list.ts";
import { setUpTheme } from "./theme.ts";

/** The page's own rows of the help. Each is left out where its button is not shown. */
const HELP = [
  { does: MESSAGES.helpMove, keys: "P N", button: "set-nav" },
  { does: MESSAGES.export, keys: "E", button: "export" },
];

/** Declared by the page's writer, just before the script. */
declare const LANG: Lang;

/** The start of the page's script. */
export function start(kinds: KindPages): void {
  new App(new Parts(document), kinds);
}

/** Tells the page that frames this one of a win. Any page may hear, so the answer is left out. */
function tellParent(what: "move" | "win", { id, moves, hints, seconds }: Report): void {
  if (what !== "win" || parent === self) return;
  parent.postMessage({ type: "gridpress-win", id, moves, hints, seconds }, "*");
}

/** The page: a set of games, a board for the open one, and the ways from one to another. */
class App {
  readonly #store = new Store(() => localStorage);
  readonly #speaker = createSpeaker(LANG);
  readonly #parts: Parts;
  readonly #kinds: KindPages;
  readonly #set: GameSet;
  readonly #board: Board;
  readonly #daily?: Daily;

  constructor(parts: Parts, kinds: KindPages) {
    const data: PageData = JSON.parse(parts.get(DATA_ELEMENT).textContent);
    const speaker = this.#speaker;
    this.#parts = parts;
    this.#kinds = kinds;
    this.#set = new GameSet(
      data,
      this.#store,
      new Store(() => sessionStorage),
      (puzzle) => kinds[puzzle.kind].startGame(puzzle),
    );
    const click = (id: string) => (): void => parts.get(id).click();
    const board = this.#board = new Board(parts.get("play"), {
      kinds,
      speaker,
      timeout: data.timeout,
      search: searchInWorker(() =>
        data.worker ? new Worker(data.worker) : workerOf(parts.get(WORKER_ELEMENT).textContent)
      ),
      navigation: parts.get("navigation").innerHTML,
      keysFrom: document.documentElement,
      shortcuts: { p: click("previous"), n: click("next"), e: click("export") },
      help: () => HELP.filter(({ button }) => parts.get(button).offsetParent),
      celebrate: (notice) => this.#celebrate(notice),
      report: tellParent,
      onShow: () => this.#warnIfUnsaved(),
    });
    this.#daily = data.day &&
      new Daily(data.day, this.#store, speaker, (notice) => board.tell(notice));
    setUpTheme(parts.get("theme"), this.#store, () => board.dress());
    followOtherTabs(this.#store, () => {
      board.catchUp();
      this.#warnIfUnsaved();
    });
    this.#connectButtons(data);
    parts.get("set-nav").hidden = this.#set.size === 1;
    parts.get("blocked").remove();
    parts.get("page").hidden = false;
    this.#open(this.#set.index);
  }

  #connectButtons({ day, exportName = "answers.json" }: PageData): void {
    const parts = this.#parts;
    const set = this.#set;
    const open = (index: number): void => this.#open(index);
    parts.onClick("previous", () => open(set.index - 1));
    parts.onClick("next", () => open(set.index + 1));
    parts.onClick("open-set", () => showSetList(parts, set, this.#kinds, this.#speaker, open));
    parts.onClick("open-help", () => this.#board.showHelp());
    // A visitor to a daily site has nobody to hand answers to.
    if (day) parts.get("export").hidden = true;
    else parts.onClick("export", () => download(exportName, set.exportAnswers()));
  }

  #open(index: number): void {
    const set = this.#set;
    const parts = this.#parts;
    set.open(index);
    parts.get("open-set").lastElementChild!.textContent = this.#speaker
      .say(MESSAGES.placeInSet, { number: index + 1, count: set.size });
    parts.enable("previous", index > 0);
    parts.enable("next", index < set.size - 1);
    this.#board.open(set.current, this.#daily ? undefined : set.current.game.puzzle.id);
  }

  #warnIfUnsaved(): void {
    const alert = this.#parts.get("unsaved");
    const message = this.#daily ? MESSAGES.dayUnsaved : MESSAGES.unsaved;
    const warning = this.#store.failing ? this.#speaker.say(message) : "";
    if (alert.textContent !== warning) alert.textContent = warning;
  }

  /** Adds what can be done next. */
  #celebrate(notice: Notice): Notice {
    const { game, effort } = this.#set.current;
    const { puzzle } = game;
    const speaker = this.#speaker;
    const next = this.#set.nextUnsolved();
    const offers: Offer[] = next === undefined ? [] : [{
      label: speaker.say(MESSAGES.next),
      take: () => {
        this.#open(next);
        this.#board.focus();
      },
    }];
    const won = { ...notice, offers };
    const name = speaker.say(this.#kinds[puzzle.kind].name);
    const win = { ...effort, moves: game.moves() };
    return this.#daily?.celebrate(won, win, `${name} ${sizeAndGrade(puzzle, speaker)}`) ?? won;
  }
}
