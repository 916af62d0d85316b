import type { Move } from "../model.ts";
import { nameOf } from "./hint.ts";
import { MESSAGES } from "./messages.ts";
import type { RobotsScene } from "./scene.ts";
import type { Host } from "../../../toolkit/ui/view.ts";

type PlaybackHost = Omit<Host, "search">;

const FIRST_PAUSE_MS = 600;
const PAUSE_MS = 1100;

/** Plays the shortest solution on the board. The player's own moves are left as they are. */
export class Playback {
  readonly #moves: readonly Move[];
  readonly #scene: RobotsScene;
  readonly #host: PlaybackHost;
  #played = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(moves: readonly Move[], scene: RobotsScene, host: PlaybackHost) {
    this.#moves = moves;
    this.#scene = scene;
    this.#host = host;
  }

  start(): void {
    this.#show();
    this.#playOn(FIRST_PAUSE_MS);
  }

  /** Stops playing by itself, and goes one move forward or back. */
  step(way: 1 | -1): void {
    this.stop();
    this.#played = Math.max(0, Math.min(this.#played + way, this.#moves.length));
    this.#show();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #playOn(pause: number): void {
    if (this.#played === this.#moves.length) return;
    this.#timer = setTimeout(() => {
      this.step(1);
      this.#playOn(PAUSE_MS);
    }, pause);
  }

  #show(): void {
    const played = this.#played;
    const { length } = this.#moves;
    const last = this.#scene.showMoves(this.#moves.slice(0, played), true).at(-1);
    this.#scene.picked = undefined;
    if (last) this.#host.surface.reveal(last.to);
    this.#host.surface.redraw();
    const { speaker } = this.#host;
    this.#host.panel.showScore(
      [[speaker.say(MESSAGES.showSolution), played], [speaker.say(MESSAGES.fewest), length]],
      played / Math.max(length, 1),
    );
    this.#host.tell({
      tone: "hint",
      title: speaker.say(last ? MESSAGES.moveOf : MESSAGES.theSolution, {
        number: played,
        moves: length,
      }),
      text: last
        ? speaker.say(MESSAGES.slide, {
          robot: nameOf(last.robot, speaker),
          direction: last.direction,
        })
        : speaker.say(MESSAGES.solutionLength, { moves: length }),
      offers: [
        {
          icon: "previous",
          label: speaker.say(MESSAGES.previousMove),
          take: played > 0 ? () => this.step(-1) : undefined,
        },
        {
          icon: "next",
          label: speaker.say(MESSAGES.nextMove),
          take: played < length ? () => this.step(1) : undefined,
        },
      ],
    });
  }
}
