import type { Direction } from "../../../grid/direction.ts";
import { describePosition } from "../../../grid/position.ts";
import { counted } from "../../../core/words.ts";
import type { Move } from "../model.ts";
import type { RobotsGame } from "./game.ts";
import { explainFirstMove } from "./hint.ts";
import { byId, element, hasTouchScreen, onClick, type ViewportPoint } from "../../../screen/dom.ts";
import { listenForGestures } from "../../../screen/gestures.ts";
import { cellIcon } from "../../../screen/paint.ts";
import { type Notice, showNotice, showScore, speak } from "../../../screen/panel.ts";
import { Playback } from "./playback.ts";
import { RobotsScene } from "./scene.ts";
import type { Host, View } from "../../../screen/view.ts";

/** Plays a Ricochet by mouse, touch and keyboard. */
export class RobotsView implements View {
  readonly #game: RobotsGame;
  readonly #host: Host;
  readonly #scene: RobotsScene;
  #picked: number;
  #playback?: Playback;
  /** The next stage of the hint on show. */
  #hintFurther?: () => void;

  constructor(game: RobotsGame, host: Host) {
    this.#game = game;
    this.#host = host;
    this.#scene = new RobotsScene(game.puzzle, game.positions());
    this.#picked = Math.max(0, game.indexOf(game.puzzle.target.robot ?? ""));
    byId("robots-choice").hidden = game.puzzle.robots.length === 1;
    byId("pad").ariaLabel = "Slide the robot";
    onClick("solution", () => this.#togglePlayback(), host.closed);
    listenForGestures({
      press: (event) => this.#pick(this.#robotNear(event)),
      swipe: (direction) => this.go(direction),
      claims: (point) => !host.surface.scrolls || this.#robotNear(point) >= 0,
    }, host.closed);
    host.closed.addEventListener("abort", () => this.#playback?.stop());
    this.dress();
    host.surface.reveal(game.positions()[this.#picked]);
  }

  dress(): void {
    this.#scene.dress();
    this.#host.surface.show(this.#scene);
    byId("robots").replaceChildren(...this.#game.puzzle.robots.map(({ name }, index) => {
      const icon = cellIcon(this.#scene.robot(index, { row: 0, col: 0 }), 36);
      const button = element("button", icon);
      button.ariaLabel = name;
      button.title = `${name} (${index + 1})`;
      button.ariaPressed = String(index === this.#picked);
      button.onclick = () => this.#pick(index);
      return button;
    }));
  }

  refresh(): Notice {
    this.#playback?.stop();
    this.#playback = this.#hintFurther = undefined;
    const { moves } = this.#game.history.state, won = this.#game.isWon();
    const fewest = this.#game.puzzle.shortest.length;
    this.#scene.showMoves(moves, won);
    this.#showPicked();
    showScore(
      { Moves: String(moves.length), Fewest: String(fewest) },
      won ? 1 : moves.length / Math.max(fewest, 1),
    );
    return won ? winNotice(moves.length, fewest) : this.#aim();
  }

  go(direction: Direction): void {
    if (this.#playback) {
      return this.#playback.step(direction === "left" || direction === "up" ? -1 : 1);
    }
    const { name } = this.#game.puzzle.robots[this.#picked];
    if (!this.#game.history.act([this.#picked, direction])) {
      return this.#host.refuse(`The ${name} robot cannot go ${direction}.`);
    }
    this.#host.changed();
    this.#revealPicked();
  }

  hint(): void {
    if (this.#hintFurther) return this.#hintFurther();
    this.#host.changed();
    const known = this.#game.knownPlan();
    if (known) return this.#nameRobot(known);
    this.#host.searcher.run("robotsPlan", this.#game.fromHere(), ({ solution, analysis }) => {
      if (solution) {
        this.#game.learnPlan(solution.moves);
        return this.#nameRobot(solution.moves);
      }
      showNotice({
        tone: "problem",
        title: solution === null ? "No way to the target from here" : "No hint found",
        text: solution === null
          ? "Undo a move, or restart."
          : `Any way from here takes more than ${counted(analysis.moreThan ?? 0, "move")}, and ` +
            "the search could go no further. Undo a move, or restart.",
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
    const who = target.robot ? `the ${target.robot}` : robots.length > 1 ? "any" : "the";
    const how = hasTouchScreen() ? "swipe" : "use the arrow keys";
    return {
      title: `Stop ${who} robot on the star`,
      text: robots.length > 1 ? `Pick a robot, then ${how}.` : `To slide it, ${how}.`,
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
    const picked = this.#scene.picked = this.#picked;
    byId("robots-label").textContent = `Moving: ${this.#game.puzzle.robots[picked].name}`;
    [...byId("robots").children].forEach((button, i) => button.ariaPressed = String(i === picked));
    this.#host.surface.redraw();
  }

  #revealPicked(): void {
    const at = this.#game.positions()[this.#picked], { robots, target } = this.#game.puzzle;
    this.#host.surface.reveal(at);
    speak(
      `${robots[this.#picked].name} is at ${describePosition(at)}. ` +
        `The target is at ${describePosition(target)}.`,
    );
  }

  #nameRobot(plan: readonly Move[]): void {
    const { step, ...words } = explainFirstMove(this.#game.fromHere(), plan);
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
    show({ robot }, words.robot, "Which way?", () => {
      show({ robot, step }, words.direction, "Slide it", () => this.go(step.direction));
    });
  }

  #togglePlayback(): void {
    const wasOn = this.#playback !== undefined;
    this.#host.changed();
    if (!wasOn) this.#playback = new Playback(this.#game.puzzle.shortest, this.#scene, this.#host);
  }
}

function winNotice(moves: number, fewest: number): Notice {
  const taken = counted(moves, "move");
  const text = moves === 0
    ? "The robot starts on the target, so it needs no move."
    : moves === fewest
    ? `${taken}: the fewest possible.`
    : `${taken}. It can be done in ${fewest}.`;
  return { tone: "win", title: "Solved!", text };
}
