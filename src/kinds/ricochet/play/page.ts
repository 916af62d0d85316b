import type { Direction } from "../../../grid/direction.ts";
import type { Position } from "../../../grid/position.ts";
import { showChosen, showControls } from "../../../screen/controls.ts";
import { hasTouchScreen, type ViewportPoint } from "../../../screen/dom.ts";
import { listenForGestures } from "../../../screen/gestures.ts";
import { cellIcon } from "../../../screen/paint.ts";
import { type Notice, showNotice, showScore, speak } from "../../../screen/panel.ts";
import type { Host, KindPage, View } from "../../../screen/view.ts";
import { MESSAGES as DRAWING } from "../drawing/messages.ts";
import type { Move } from "../model.ts";
import { RobotsGame } from "./game.ts";
import { explainFirstMove } from "./hint.ts";
import { MESSAGES } from "./messages.ts";
import { Playback } from "./playback.ts";
import { RobotsScene } from "./scene.ts";
import type { SEARCHES } from "./searches.ts";

export const PAGE: KindPage<RobotsGame, typeof SEARCHES> = {
  name: DRAWING.name,
  help: {
    heading: MESSAGES.helpHeading,
    rows: [
      [MESSAGES.howPick, MESSAGES.helpPick],
      [MESSAGES.howPickNext, MESSAGES.helpPickNext],
      [MESSAGES.howSlide, MESSAGES.slideIt],
      [MESSAGES.howSolution, MESSAGES.helpSolution],
    ],
  },
  rules: () => [[MESSAGES.aim, MESSAGES.rules]],
  startGame: (puzzle) => new RobotsGame(puzzle),
  openView: (game, host) => new RobotsView(game, host),
};

/** Plays a Ricochet by mouse, touch and keyboard. */
class RobotsView implements View {
  readonly #game: RobotsGame;
  readonly #host: Host<typeof SEARCHES>;
  readonly #scene: RobotsScene;
  #picked: number;
  #playback?: Playback;
  /** The next stage of the hint on show. */
  #hintFurther?: () => void;

  constructor(game: RobotsGame, host: Host<typeof SEARCHES>) {
    this.#game = game;
    this.#host = host;
    this.#scene = new RobotsScene(game.puzzle, game.positions());
    this.#picked = Math.max(0, game.indexOf(game.puzzle.target.robot ?? ""));
    listenForGestures({
      press: (event) => this.#pick(this.#robotNear(event)),
      swipe: (direction) => this.go(direction),
      claims: (point) => !host.surface.scrolls || this.#robotNear(point) >= 0,
    }, host.closed);
    host.closed.addEventListener("abort", () => this.#playback?.stop());
  }

  home(): Position {
    return this.#game.positions()[this.#picked];
  }

  dress(): void {
    this.#scene.dress();
    this.#host.surface.show(this.#scene);
    const { speaker } = this.#host;
    showControls({
      choices: this.#game.puzzle.robots.map(({ name }, index) => ({
        picture: cellIcon(this.#scene.robot(index, { row: 0, col: 0 }), 36),
        name,
        title: `${name} (${index + 1})`,
      })),
      choose: (index) => this.#pick(index),
      pad: speaker.say(MESSAGES.arrows),
      extra: {
        icon: "play",
        label: speaker.say(MESSAGES.showSolution),
        run: () => this.#togglePlayback(),
      },
    });
    this.#showPicked();
  }

  refresh(): Notice {
    this.#playback?.stop();
    this.#playback = this.#hintFurther = undefined;
    const { moves } = this.#game.history.state, won = this.#game.isWon();
    const fewest = this.#game.puzzle.shortest.length;
    this.#scene.showMoves(moves, won);
    this.#showPicked();
    const { speaker } = this.#host;
    showScore(
      [[speaker.say(MESSAGES.moves), moves.length], [speaker.say(MESSAGES.fewest), fewest]],
      won ? 1 : moves.length / Math.max(fewest, 1),
    );
    if (!won) return this.#aim();
    const inMoves = moves.length === fewest ? MESSAGES.wonInFewest : MESSAGES.wonInMore;
    const news = moves.length === 0 ? MESSAGES.wonAtOnce : inMoves;
    return { tone: "win", text: speaker.say(news, { moves: moves.length, fewest }) };
  }

  go(direction: Direction): void {
    if (this.#playback) {
      return this.#playback.step(direction === "left" || direction === "up" ? -1 : 1);
    }
    const { name } = this.#game.puzzle.robots[this.#picked];
    if (!this.#game.history.act([this.#picked, direction])) {
      return this.#host.refuse(
        this.#host.speaker.say(MESSAGES.cannotGo, { robot: name, direction }),
      );
    }
    this.#host.changed();
    this.#revealPicked();
  }

  hint(): void {
    if (this.#hintFurther) return this.#hintFurther();
    this.#host.changed();
    const known = this.#game.knownPlan();
    if (known) return this.#nameRobot(known);
    this.#host.search("findKey", this.#game.fromHere(), ({ solution, analysis }) => {
      if (solution) {
        this.#game.learnPlan(solution.moves);
        return this.#nameRobot(solution.moves);
      }
      const { speaker } = this.#host;
      const [title, text] = solution === null
        ? [MESSAGES.deadEnd, MESSAGES.goBack]
        : [MESSAGES.noHint, MESSAGES.tooFar];
      showNotice({
        tone: "problem",
        title: speaker.say(title),
        text: speaker.say(text, { moves: analysis.moreThan ?? 0 }),
      });
    });
  }

  press(key: string): boolean {
    const { length } = this.#game.puzzle.robots;
    if (key === "v" || (key === "escape" && this.#playback)) this.#togglePlayback();
    else if (key === " " || key === "enter") this.#pick((this.#picked + 1) % length);
    else if (Number(key) >= 1 && Number(key) <= length) this.#pick(Number(key) - 1);
    else return false;
    return true;
  }

  #aim(): Notice {
    const { robots, target } = this.#game.puzzle;
    const { speaker } = this.#host, several = robots.length > 1;
    const who = target.robot ? "named" : several ? "any" : "only";
    return {
      title: speaker.say(MESSAGES.task, { who, robot: target.robot ?? "" }),
      text: speaker.say(several ? MESSAGES.pickAdvice : MESSAGES.slideAdvice, {
        touch: hasTouchScreen(),
      }),
    };
  }

  /** The robot on the cell under a pointer or, as fingers are wide, the one robot next to it. */
  #robotNear(point: ViewportPoint): number {
    const at = this.#host.surface.positionAt(point);
    if (!at) return -1;
    const gaps = this.#game.positions().map(({ row, col }) =>
      Math.hypot(row - at.row, col - at.col)
    );
    const nearest = Math.min(...gaps);
    const isClear = nearest <= 1 && gaps.indexOf(nearest) === gaps.lastIndexOf(nearest);
    return isClear ? gaps.indexOf(nearest) : -1;
  }

  #pick(robot: number): void {
    if (robot < 0 || this.#playback) return;
    const leavesHint = this.#scene.hinted && this.#scene.hinted.robot !== robot;
    this.#picked = robot;
    if (leavesHint) this.#host.changed();
    this.#showPicked();
    this.#revealPicked();
  }

  #showPicked(): void {
    const robot = this.#game.puzzle.robots[this.#picked].name;
    if (!this.#playback) this.#scene.picked = this.#picked;
    showChosen(this.#picked, this.#host.speaker.say(MESSAGES.moving, { robot }));
    this.#host.surface.redraw();
  }

  #revealPicked(): void {
    const at = this.#game.positions()[this.#picked], { robots, target } = this.#game.puzzle;
    this.#host.surface.reveal(at);
    speak(this.#host.speaker.say(MESSAGES.robotAt, {
      robot: robots[this.#picked].name,
      ...at,
      targetRow: target.row,
      targetCol: target.col,
    }));
  }

  #nameRobot(plan: readonly Move[]): void {
    const { speaker } = this.#host;
    const { step, ...words } = explainFirstMove(this.#game.fromHere(), plan, speaker);
    const robot = this.#game.indexOf(step.robot);
    const show = (
      hinted: RobotsScene["hinted"],
      notice: Notice,
      label: string,
      take: () => void,
    ) => {
      this.#scene.hinted = hinted;
      this.#hintFurther = take;
      this.#pick(robot);
      showNotice({ ...notice, tone: "hint", offers: [{ label, take }] });
    };
    show({ robot }, words.robot, speaker.say(MESSAGES.whichWay), () => {
      show(
        { robot, step },
        words.direction,
        speaker.say(MESSAGES.slideIt),
        () => this.go(step.direction),
      );
    });
  }

  #togglePlayback(): void {
    const wasOn = this.#playback !== undefined;
    this.#host.changed();
    if (!wasOn) this.#playback = new Playback(this.#game.puzzle.shortest, this.#scene, this.#host);
  }
}
