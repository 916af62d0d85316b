import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import type { Notice, Offer } from "../../../toolkit/ui/panel.ts";
import type { Host } from "../../../toolkit/ui/view.ts";
import { type Hint, notesAfter } from "../explain/notes.ts";
import { Wording } from "../explain/wording.ts";
import type { WiresGame } from "./game.ts";
import { MESSAGES } from "./messages.ts";
import type { WiresScene } from "./scene.ts";
import type { WiresSearches } from "./searches.ts";

/** From this many steps after its first, a hint can be skipped to its end. */
const LONG_HINT = 3;

/** The hints of a wire puzzle, and its marks on mistakes. */
export class WiresHints {
  readonly #game: WiresGame;
  readonly #scene: WiresScene;
  readonly #host: Host<WiresSearches>;
  /** Goes on with the hint on show. */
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
      if (hint || mistakes.length > 0) this.#host.countHint();
      if (mistakes.length > 0) return this.#mark(mistakes);
      if (hint) return this.#showStep(hint, 0);
      const title = speaker.say(MESSAGES.noHint), text = speaker.say(MESSAGES.locksClash);
      this.#host.tell({ tone: "problem", title, text });
    });
  }

  showMistakes(): void {
    if (this.#game.isWon()) return;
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
    this.#show(at, { ...notice, offers: [{ label, take: () => this.#act(act) }] });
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

  /** Shows one step. What it establishes stays noted, whatever the player does next. */
  #showStep(hint: Hint, index: number): void {
    const { speaker } = this.#host, { grid } = this.#game, { steps } = hint;
    const step = steps[index], last = steps.length - 1, at = positionOf(grid, step.cell);
    const { sure, supposed } = steps.slice(0, index + 1).reduce(notesAfter, hint.notes);
    this.#game.notes.sure = sure;
    this.#scene.hinted = { ...at, step, supposed };
    const to = (index: number) => (): void => this.#showStep(hint, index);
    const settle = (): void => this.#act(() => this.#game.settle(hint.cell, hint.tile));
    const back = index > 0 ? to(index - 1) : undefined, skip = index < last ? to(last) : undefined;
    const steering: Offer[] = [
      { icon: "previous", label: speaker.say(MESSAGES.previousStep), take: back },
      { icon: "last", label: speaker.say(MESSAGES.lastStep), take: skip },
    ];
    this.#show(at, {
      tone: "hint",
      title: last > 0
        ? speaker.say(MESSAGES.stepOf, { number: index + 1, count: last + 1 })
        : undefined,
      text: new Wording(grid, speaker, "marked").word(step).reason,
      offers: [
        ...steering.slice(0, last === 0 ? 0 : last < LONG_HINT ? 1 : 2),
        index < last
          ? { label: speaker.say(MESSAGES.nextStep), take: to(index + 1) }
          : { label: speaker.say(MESSAGES.turnIt), take: settle },
      ],
    });
  }

  #act(act: () => void): void {
    act();
    this.#host.changed();
  }

  /** Points to a tile and shows a notice, whose last offer the Hint button then takes. */
  #show(at: Position, notice: Notice): void {
    this.take = notice.offers?.at(-1)?.take;
    this.#scene.cursor &&= at;
    this.#host.surface.reveal(at);
    this.#host.surface.redraw();
    this.#host.panel.speak(
      this.#host.speaker.say(MESSAGES.marked, { row: at.row + 1, col: at.col + 1 }),
    );
    this.#host.tell(notice);
  }
}
