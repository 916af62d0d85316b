import type { Move } from "../model.ts";
import { counted } from "../../../core/words.ts";
import { showNotice, showScore } from "../../../screen/panel.ts";
import type { RobotsScene } from "./scene.ts";
import type { Host } from "../../../screen/view.ts";

const FIRST_PAUSE_MS = 600;
const PAUSE_MS = 1100;

/** Plays the shortest solution on the board. The player's own moves are left as they are. */
export class Playback {
  readonly #moves: readonly Move[];
  readonly #scene: RobotsScene;
  readonly #host: Host;
  #played = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(moves: readonly Move[], scene: RobotsScene, host: Host) {
    this.#moves = moves;
    this.#scene = scene;
    this.#host = host;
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
    const played = this.#played, { length } = this.#moves;
    const last = this.#scene.showMoves(this.#moves.slice(0, played), true).at(-1);
    this.#scene.picked = undefined;
    if (last) this.#host.surface.reveal(last.to);
    this.#host.surface.redraw();
    showScore({ Solution: String(played), Fewest: String(length) }, played / Math.max(length, 1));
    showNotice({
      tone: "hint",
      title: last ? `Move ${played} of ${length}` : "The solution",
      text: last
        ? `Slide ${last.robot} ${last.direction}.`
        : `It takes ${counted(length, "move")}.`,
      offers: [
        { label: "\u2039", title: "Previous move", take: () => this.step(-1) },
        { label: "\u203a", title: "Next move", take: () => this.step(1) },
        { label: "Close", take: () => this.#host.changed() },
      ],
    });
  }
}
