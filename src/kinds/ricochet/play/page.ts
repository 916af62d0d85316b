import { type Direction, DIRECTIONS } from "../../../grid/direction.ts";
import { type Position, samePosition } from "../../../grid/position.ts";
import { isIndex } from "../../../toolkit/game/history.ts";
import { CELL } from "../../../toolkit/graphics/geometry.ts";
import { hasTouchScreen, type ViewportPoint } from "../../../toolkit/ui/dom.ts";
import type { Gestures } from "../../../toolkit/ui/gestures.ts";
import { cellIcon } from "../../../toolkit/ui/paint.ts";
import type { Notice } from "../../../toolkit/ui/panel.ts";
import type { Host, KindPage, View } from "../../../toolkit/ui/view.ts";
import { NAME } from "../drawing/messages.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import type { Axes } from "../rules.ts";
import { RobotsGame } from "./game.ts";
import { type HintStage, hintStages, nameOf } from "./hint.ts";
import { MESSAGES } from "./messages.ts";
import { Playback } from "./playback.ts";
import { RobotsScene } from "./scene.ts";
import type { SEARCHES } from "./searches.ts";

export const PAGE: KindPage<RobotsGame, typeof SEARCHES> = {
  name: NAME,
  help: () => [
    { does: MESSAGES.helpPick, pointer: MESSAGES.howPick, keys: "1\u20135 Space" },
    { does: MESSAGES.arrows, pointer: MESSAGES.howSlide, keys: "\u2190 \u2191 \u2193 \u2192" },
    { does: MESSAGES.helpSolution, keys: "V" },
    { does: MESSAGES.find, keys: "F" },
  ],
  rules: ({ robots, target, mustTurn }) => [
    MESSAGES.rules,
    ...robots.length > 1 ? [target.robot ? MESSAGES.namedRule : MESSAGES.anyRule] : [],
    ...mustTurn ? [MESSAGES.turnRule] : [],
  ],
  startGame: (puzzle) => new RobotsGame(puzzle),
  openView: (game, host) => new RobotsView(game, host),
};

/** How far from the middle of a small robot a finger may land and still mean it, in CSS pixels. */
const FINGER_REACH = 32;

/** Plays a Ricochet by mouse, touch and keyboard. */
class RobotsView implements View {
  readonly #game: RobotsGame;
  readonly #host: Host<typeof SEARCHES>;
  readonly #scene: RobotsScene;
  #picked: number;
  #playback?: Playback;
  /** The next stage of the hint on show. */
  #hintFurther?: () => void;
  /** The solution whose first move the last whole hint gave. */
  #hintedPlan: readonly Move[] = [];

  /** A swipe moves the robot that a tap there would pick, and from anywhere else the one that is picked. */
  readonly gestures: Gestures = {
    tap: (point) => {
      const robot = this.#robotAt(point);
      if (robot < 0 && this.#hintFurther) this.#host.changed();
      else this.#pick(robot);
    },
    claims: (point) => {
      if (this.#playback || this.#game.isWon()) return false;
      return !this.#host.surface.scrolls || this.#robotAt(point) >= 0;
    },
    swipe: (direction: Direction, start) => {
      this.#pick(this.#robotAt(start));
      this.go(direction);
    },
  };

  constructor(game: RobotsGame, host: Host<typeof SEARCHES>) {
    this.#game = game;
    this.#host = host;
    this.#scene = new RobotsScene(game.puzzle, game.positions());
    const picked = host.recall("picked");
    this.#picked = isIndex(picked, game.puzzle.robots.length)
      ? picked
      : Math.max(0, game.indexOf(game.puzzle.target.robot ?? ""));
    host.closed.addEventListener("abort", () => this.#playback?.stop());
  }

  readonly hasExtraWhenWon = true;

  get hidesGame(): boolean {
    return this.#playback !== undefined;
  }

  landmarks(): Position[] {
    return [this.#game.puzzle.target, this.#game.positions()[this.#picked]];
  }

  dress(): void {
    this.#host.surface.show(this.#scene);
    const { speaker } = this.#host;
    this.#host.controls.show({
      choices: this.#game.puzzle.robots.map((_, index) => ({
        picture: cellIcon(
          this.#host.surface.geometry,
          this.#scene.robot(index, { row: 0, col: 0 }),
          36,
        ),
        name: this.#name(index),
        title: `${this.#name(index)} (${index + 1})`,
      })),
      choose: (index) => this.#pick(index),
      pad: { ways: DIRECTIONS, label: speaker.say(MESSAGES.arrows) },
      find: speaker.say(MESSAGES.find),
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
    const game = this.#game;
    const moves = game.moves();
    const { fewest } = game;
    const { speaker } = this.#host;
    this.#scene.showMoves(game.answer().moves, game.isWon());
    this.#showPicked();
    this.#host.panel.showScore(
      [[speaker.say(MESSAGES.moves), moves], [speaker.say(MESSAGES.fewest), fewest]],
      moves / Math.max(fewest, 1),
    );
    if (!game.isWon()) return this.#aim();
    const inMoves = moves === fewest ? MESSAGES.wonInFewest : MESSAGES.wonInMore;
    return { text: speaker.say(moves === 0 ? MESSAGES.wonAtOnce : inMoves, { moves, fewest }) };
  }

  go(direction: Direction): void {
    if (this.#playback) {
      return this.#playback.step(direction === "left" || direction === "up" ? -1 : 1);
    }
    if (this.#game.isWon()) return;
    if (!this.#game.history.act([this.#picked, direction])) {
      const robot = this.#name(this.#picked);
      return this.#host.refuse(this.#host.speaker.say(MESSAGES.cannotGo, { robot, direction }));
    }
    this.#host.changed();
    this.#revealPicked();
  }

  hint(): void {
    if (this.#hintFurther) return this.#hintFurther();
    this.#host.changed();
    const known = this.#game.knownPlan();
    if (known) return this.#startHint(known);
    this.#search(this.#game.fromHere(), this.#game.history.state.axes, (moves) => {
      this.#game.learnPlan(moves);
      this.#startHint(moves);
    });
  }

  press(key: string): boolean {
    const { length } = this.#game.puzzle.robots;
    if (key === "v") this.#togglePlayback();
    else if (key === " " || key === "enter") this.#pick((this.#picked + 1) % length);
    else if (Number(key) >= 1 && Number(key) <= length) this.#pick(Number(key) - 1);
    else return false;
    return true;
  }

  #name(robot: number): string {
    return nameOf(this.#game.puzzle.robots[robot].name, this.#host.speaker);
  }

  #aim(): Notice {
    const { robots, target, mustTurn } = this.#game.puzzle;
    const { speaker } = this.#host;
    if (this.#game.isTooEarly()) {
      return { title: speaker.say(MESSAGES.notTurned), text: speaker.say(MESSAGES.turnFirst) };
    }
    const squatter = this.#game.positions().findIndex((at) => samePosition(at, target));
    if (squatter >= 0) {
      const names = { robot: this.#name(squatter), wanted: nameOf(target.robot ?? "", speaker) };
      return {
        title: speaker.say(MESSAGES.wrongRobot),
        text: speaker.say(MESSAGES.notItsStar, names),
      };
    }
    const several = robots.length > 1;
    const who = target.robot ? "named" : several ? "any" : "only";
    const advice = [
      ...mustTurn ? [MESSAGES.turnAdvice] : [],
      several ? MESSAGES.pickAdvice : MESSAGES.slideAdvice,
    ];
    return {
      title: speaker.say(MESSAGES.task, { who, robot: nameOf(target.robot ?? "", speaker) }),
      text: advice.map((sentence) => speaker.say(sentence, { touch: hasTouchScreen() })).join(" "),
    };
  }

  /** The robot under a pointer or, where cells are small, the nearest one beside it; or -1. */
  #robotAt(pointer: ViewportPoint): number {
    const { surface } = this.#host;
    const { x, y } = surface.pointAt(pointer);
    const gaps = this.#game.positions().map((at) => {
      const centre = surface.geometry.centreOf(at);
      return Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y));
    });
    const reach = Math.max(CELL / 2, Math.min(FINGER_REACH * surface.pixel, 1.5 * CELL));
    const nearest = Math.min(...gaps);
    return nearest <= reach ? gaps.indexOf(nearest) : -1;
  }

  #pick(robot: number): void {
    if (robot < 0 || this.#playback) return;
    const hinted = this.#scene.hinted?.robot;
    const leavesHint = hinted !== undefined && this.#game.indexOf(hinted) !== robot;
    this.#picked = robot;
    this.#host.remember("picked", robot);
    if (leavesHint) this.#host.changed();
    this.#showPicked();
    this.#revealPicked();
  }

  #showPicked(): void {
    const robot = this.#name(this.#picked);
    this.#scene.picked = this.#playback || this.#game.isWon() ? undefined : this.#picked;
    this.#host.controls.showChosen(
      this.#picked,
      this.#host.speaker.say(MESSAGES.moving, { robot }),
    );
    this.#host.surface.redraw();
  }

  #revealPicked(): void {
    const at = this.#game.positions()[this.#picked];
    const { target } = this.#game.puzzle;
    this.#host.surface.reveal(at);
    this.#host.panel.speak(this.#host.speaker.say(MESSAGES.robotAt, {
      robot: this.#name(this.#picked),
      row: at.row + 1,
      col: at.col + 1,
      starRow: target.row + 1,
      starCol: target.col + 1,
    }));
  }

  /** Looks for a shortest solution, and says so if it finds none. */
  #search(puzzle: RicochetPuzzle, axes: Axes, then: (moves: readonly Move[]) => void): void {
    this.#host.search("findKey", { puzzle, axes }, ({ solution, analysis }) => {
      if (solution) return then(solution.moves);
      const { speaker } = this.#host;
      const [title, text] = solution === null
        ? [MESSAGES.deadEnd, MESSAGES.goBack]
        : [MESSAGES.noHint, MESSAGES.tooFar];
      this.#host.tell({
        tone: "problem",
        title: speaker.say(title),
        text: speaker.say(text, { moves: analysis.moreThan ?? 0 }),
      });
    });
  }

  #startHint(plan: readonly Move[]): void {
    const rest = this.#hintedPlan.slice(1).slice(-plan.length);
    const isFollowing = JSON.stringify(rest) === JSON.stringify(plan);
    this.#host.countHint(JSON.stringify(this.#game.positions()));
    this.#showHint(hintStages(this.#game.fromHere(), plan, this.#host.speaker, isFollowing), plan);
  }

  #showHint([stage, ...later]: readonly HintStage[], plan: readonly Move[]): void {
    const { title, text, next, robot, step } = stage;
    const take = (): void => step ? this.go(step.direction) : this.#showHint(later, plan);
    if (step) this.#hintedPlan = plan;
    this.#scene.hinted = stage;
    this.#hintFurther = take;
    if (robot === undefined) this.#revealMarked(stage);
    else this.#pick(this.#game.indexOf(robot));
    this.#host.tell({ title, text, tone: "hint", offers: [{ label: next, take }] });
  }

  #revealMarked({ marked }: HintStage): void {
    const { surface, panel, speaker } = this.#host;
    const [{ row, col }] = marked;
    surface.reveal({ row, col });
    surface.redraw();
    if (marked.length > 1) return;
    panel.speak(speaker.say(MESSAGES.markedAt, { row: row + 1, col: col + 1 }));
  }

  #togglePlayback(): void {
    const wasOn = this.#playback !== undefined;
    const { puzzle } = this.#game;
    this.#host.changed();
    if (wasOn) return;
    const play = (moves: readonly Move[]): void => {
      if (!this.#game.isWon()) this.#host.countHint("solution");
      this.#playback = new Playback(moves, this.#scene, this.#host);
      this.#playback.start();
    };
    if (puzzle.shortest) play(puzzle.shortest);
    else this.#search(puzzle, 0, play);
  }
}
