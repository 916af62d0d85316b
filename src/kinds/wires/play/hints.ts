import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import { cellIcon } from "../../../toolkit/ui/paint.ts";
import type { Legend, Notice, Offer } from "../../../toolkit/ui/panel.ts";
import type { Host } from "../../../toolkit/ui/view.ts";
import { type Hint, type HintStep, notesAfter } from "../explain/notes.ts";
import { Wording } from "../explain/wording.ts";
import type { WiresGame } from "./game.ts";
import { hintLegend } from "./hint_marks.ts";
import { MESSAGES } from "./messages.ts";
import type { WiresScene } from "./scene.ts";
import type { WiresSearches } from "./searches.ts";

/** From this many steps after its first, a hint can be skipped to its end. */
const LONG_HINT = 3;

function restsOnEnds({ reason }: HintStep): boolean {
  return "causes" in reason && reason.causes.some(({ rule }) => rule === "end");
}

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
    this.#host.surface.unframe();
    this.#scene.mistakes = this.#scene.mistakes.filter((at) =>
      history.state.locked[cellAt(grid, at)]
    );
  }

  /** Shows the mistakes or, if there are none, the next deduction. */
  find(): void {
    const { speaker } = this.#host;
    this.#host.search("hint", this.#game.position(), ({ mistakes, hint }) => {
      // It is the same hint if the board is as it was, or if it leads to the same tile.
      const { tiles, locked } = this.#game.history.state;
      const names = [`${tiles} ${locked}`, JSON.stringify(hint ? hint.cell : mistakes)];
      if (hint || mistakes.length > 0) this.#host.countHint(...names);
      if (mistakes.length > 0) return this.#mark(mistakes);
      if (hint) return this.#showStep(hint, 0);
      const title = speaker.say(MESSAGES.noHint);
      const text = speaker.say(MESSAGES.locksClash);
      this.#host.tell({ tone: "problem", title, text });
    });
  }

  showMistakes(): void {
    if (this.#game.isWon()) return;
    const position = this.#game.position();
    const count = position.locked.length;
    const { speaker } = this.#host;
    this.#host.changed();
    if (count === 0) {
      const title = speaker.say(MESSAGES.noLocks);
      const text = speaker.say(MESSAGES.lockFirst);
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
    this.#show([at], { ...notice, offers: [{ label, take: () => this.#act(act) }] });
  }

  /** A key to the marks of a step, or to all of them. */
  legend(step?: HintStep): Legend {
    const { speaker, surface } = this.#host;
    return hintLegend(this.#game.grid, step, this.#game.notes.sure)
      .map((
        [name, shapes],
      ) => [cellIcon(surface.geometry, shapes, step ? 16 : 26), speaker.say(name)]);
  }

  #mark(mistakes: readonly Position[]): void {
    const { speaker } = this.#host;
    const { grid, history } = this.#game;
    const count = mistakes.length;
    this.#scene.mistakes = mistakes;
    const title = speaker.say(MESSAGES.mistakes, { count });
    const text = speaker.say(MESSAGES.crossed, { count });
    this.offer(mistakes[0], { tone: "problem", title, text }, speaker.say(MESSAGES.unlock), () => {
      history.act(["lock", ...mistakes.map((at) => cellAt(grid, at))]);
    });
  }

  /** Shows one step. What it establishes stays noted, whatever the player does next. */
  #showStep(hint: Hint, index: number): void {
    const { speaker } = this.#host;
    const { grid } = this.#game;
    const { steps } = hint;
    const step = steps[index];
    const last = steps.length - 1;
    const at = positionOf(grid, step.cell);
    const { sure, supposed } = steps.slice(0, index + 1).reduce(notesAfter, hint.notes);
    this.#game.notes.sure = sure;
    this.#scene.hinted = { ...at, step, supposed };
    const to = (index: number) => (): void => this.#showStep(hint, index);
    const settle = (): void => this.#act(() => this.#game.settle(hint.cell, hint.tile));
    const back = index > 0 ? to(index - 1) : undefined;
    const skip = index < last ? to(last) : undefined;
    const steering: Offer[] = [
      { icon: "previous", label: speaker.say(MESSAGES.previousStep), take: back },
      { icon: "last", label: speaker.say(MESSAGES.lastStep), take: skip },
    ];
    const asides = [
      ...step.diagram?.steps ? [MESSAGES.countedSteps] : [],
      ...restsOnEnds(step) ? [MESSAGES.whyNotEnds] : [],
    ];
    const spokenOf = [step.cell, ...step.tiles, ...step.diagram?.cells ?? []];
    this.#show(spokenOf.map((cell) => positionOf(grid, cell)), {
      tone: "hint",
      title: last > 0
        ? speaker.say(MESSAGES.stepOf, { number: index + 1, count: last + 1 })
        : undefined,
      text: [
        new Wording(grid, speaker, "marked").word(step).reason,
        ...asides.map((aside) => speaker.say(aside)),
      ].join(" "),
      legend: this.legend(step),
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

  /** Points to the first of some tiles, and shows a notice whose last offer the Hint button takes. */
  #show(tiles: readonly Position[], notice: Notice): void {
    const [at] = tiles;
    this.take = notice.offers?.at(-1)?.take;
    this.#scene.cursor &&= at;
    this.#host.surface.frame(tiles);
    this.#host.surface.redraw();
    this.#host.panel.speak(
      this.#host.speaker.say(MESSAGES.marked, { row: at.row + 1, col: at.col + 1 }),
    );
    this.#host.tell(notice);
  }
}
