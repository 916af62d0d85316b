import { cellAt, describePosition, type Position, positionOf } from "../../../grid/position.ts";
import { counted } from "../../../core/words.ts";
import type { LightEmAllStep } from "../../lightemall/model.ts";
import type { WiresGame } from "./game.ts";
import { type Offer, showNotice, speak } from "../../../screen/panel.ts";
import type { Host } from "../../../screen/view.ts";
import type { WiresScene } from "./scene.ts";

/** The hints of a LightEmAll, and its marks on mistakes. */
export class WiresHints {
  readonly #game: WiresGame;
  readonly #scene: WiresScene;
  readonly #host: Host;
  /** Carries out the hint on show. */
  #take?: () => void;

  constructor(game: WiresGame, scene: WiresScene, host: Host) {
    this.#game = game;
    this.#scene = scene;
    this.#host = host;
  }

  /** Drops the hint. A mistake stays marked until it is unlocked. */
  update(): void {
    const { grid, history } = this.#game;
    this.#take = undefined;
    this.#scene.mistakes = this.#scene.mistakes.filter((at) =>
      history.state.locked[cellAt(grid, at)]
    );
  }

  /** Shows a hint; or carries out the one on show. */
  next(): void {
    if (this.#take) return this.#take();
    const station = this.#game.nearestWinningStation();
    if (station !== undefined) return this.#offerWalk(station);
    this.#host.searcher.run("wiresHint", this.#game.position(), ({ mistakes, step }) => {
      if (mistakes.length > 0) this.#mark(mistakes);
      else if (step?.tile) this.#offerTurn(step, parseInt(step.tile, 16));
      else {
        const text = "No solution fits all the locked tiles at once. Unlock some, and ask again.";
        showNotice({ tone: "problem", title: "No hint from here", text });
      }
    });
  }

  showMistakes(): void {
    const position = this.#game.position(), { length } = position.locked;
    this.#host.changed();
    if (length === 0) {
      const text = "Lock the tiles that you are sure of. Any that cannot be right will be marked.";
      return showNotice({ tone: "hint", title: "No tile is locked", text });
    }
    this.#host.searcher.run("wiresMistakes", position, (mistakes) => {
      if (mistakes.length > 0) return this.#mark(mistakes);
      const text = `${counted(length, "locked tile")} checked.`;
      showNotice({ tone: "hint", title: "No mistakes", text });
    });
  }

  #mark(mistakes: readonly Position[]): void {
    this.#scene.mistakes = mistakes;
    this.#point(mistakes[0]);
    const marked = mistakes.length === 1 ? "tile" : "tiles";
    showNotice({
      tone: "problem",
      title: counted(mistakes.length, "mistake"),
      text: `The locked ${marked} marked with a cross cannot be right.`,
      offers: [this.#offer("Unlock", () => {
        this.#game.history.act(["lock", ...mistakes.map((at) => cellAt(this.#game.grid, at))]);
      })],
    });
  }

  #offerTurn({ row, col, reason }: LightEmAllStep, tile: number): void {
    this.#scene.hinted = { row, col, tile };
    this.#point({ row, col });
    const settle = (): void => this.#game.settle(cellAt(this.#game.grid, { row, col }), tile);
    showNotice({ tone: "hint", text: reason, offers: [this.#offer("Turn it", settle)] });
  }

  #offerWalk(cell: number): void {
    const at = positionOf(this.#game.grid, cell), route = this.#game.routeTo(cell);
    this.#scene.hinted = at;
    this.#point(at);
    showNotice({
      tone: "hint",
      title: `Walk the station ${route[0]}`,
      text: `Every tile is in range of the marked one, ${counted(route.length, "step")} away.`,
      offers: [this.#offer("Walk there", () => this.#game.history.act(["walk", ...route]))],
    });
  }

  #offer(label: string, act: () => void): Offer {
    const take = this.#take = (): void => {
      act();
      this.#host.changed();
    };
    return { label, take };
  }

  /** Brings a tile into view, and under the keyboard's cursor if that is in use. */
  #point(at: Position): void {
    this.#scene.cursor &&= at;
    this.#host.surface.reveal(at);
    this.#host.surface.redraw();
    speak(`Marked: ${describePosition(at)}.`);
  }
}
