import { cellAt, type Position } from "../../../grid/position.ts";
import { type Notice, speak } from "../../../screen/panel.ts";
import type { Host } from "../../../screen/view.ts";
import type { Hint } from "../explain/reasons.ts";
import { wordHint } from "../explain/wording.ts";
import type { WiresGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";
import type { WiresScene } from "./scene.ts";
import type { WiresSearches } from "./searches.ts";

/** The hints of a wire puzzle, and its marks on mistakes. */
export class WiresHints {
  readonly #game: WiresGame;
  readonly #scene: WiresScene;
  readonly #host: Host<WiresSearches>;
  /** Carries out the hint on show. */
  take?: () => void;

  constructor(game: WiresGame, scene: WiresScene, host: Host<WiresSearches>) {
    this.#game = game;
    this.#scene = scene;
    this.#host = host;
  }

  /** Drops the hint. A mistake stays marked until it is unlocked. */
  update(): void {
    const { grid, history } = this.#game;
    this.take = undefined;
    this.#scene.mistakes = this.#scene.mistakes.filter((at) =>
      history.state.locked[cellAt(grid, at)]
    );
  }

  /** Shows the mistakes or, if there are none, the next deduction. */
  find(): void {
    const { speaker } = this.#host;
    this.#host.search("hint", this.#game.position(), ({ mistakes, hint }) => {
      if (mistakes.length > 0) return this.#mark(mistakes);
      if (hint) return this.#offerTurn(hint);
      const title = speaker.say(MESSAGES.noHint), text = speaker.say(MESSAGES.locksClash);
      this.#host.tell({ tone: "problem", title, text });
    });
  }

  showMistakes(): void {
    const position = this.#game.position(), count = position.locked.length;
    const { speaker } = this.#host;
    this.#host.changed();
    if (count === 0) {
      const title = speaker.say(MESSAGES.noLocks), text = speaker.say(MESSAGES.lockFirst);
      return this.#host.tell({ tone: "hint", title, text });
    }
    this.#host.search("mistakes", position, (mistakes) => {
      if (mistakes.length > 0) return this.#mark(mistakes);
      const text = speaker.say(MESSAGES.locksChecked, { count });
      this.#host.tell({ tone: "hint", title: speaker.say(MESSAGES.noMistakes), text });
    });
  }

  /** Shows a notice about a tile, with a button that acts on it. */
  offer(at: Position, notice: Notice, label: string, act: () => void): void {
    const take = this.take = (): void => {
      act();
      this.#host.changed();
    };
    this.#scene.cursor &&= at;
    this.#host.surface.reveal(at);
    this.#host.surface.redraw();
    speak(this.#host.speaker.say(MESSAGES.marked, { row: at.row + 1, col: at.col + 1 }));
    this.#host.tell({ ...notice, offers: [{ label, take }] });
  }

  #mark(mistakes: readonly Position[]): void {
    const { speaker } = this.#host, { grid, history } = this.#game, count = mistakes.length;
    this.#scene.mistakes = mistakes;
    const title = speaker.say(MESSAGES.mistakes, { count });
    const text = speaker.say(MESSAGES.crossed, { count });
    this.offer(mistakes[0], { tone: "problem", title, text }, speaker.say(MESSAGES.unlock), () => {
      history.act(["lock", ...mistakes.map((at) => cellAt(grid, at))]);
    });
  }

  #offerTurn(hint: Hint): void {
    const { row, col, reason } = wordHint(hint, this.#game.grid, this.#host.speaker);
    const at = { row, col }, { tile } = hint;
    this.#scene.hinted = { ...at, tile };
    this.offer(at, { tone: "hint", text: reason }, this.#host.speaker.say(MESSAGES.turnIt), () => {
      this.#game.settle(cellAt(this.#game.grid, at), tile);
    });
  }
}
