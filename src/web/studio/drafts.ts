// The draft in hand, and those before it. Each is stored as a puzzle's JSON, the newest first.
import { keepMeta } from "../../formats/json/meta.ts";
import { stringifyPuzzle } from "../../formats/json/write.ts";
import { kindOf, type Puzzle } from "../../kinds/mod.ts";
import { History } from "../../toolkit/game/history.ts";
import type { Store } from "../board/store.ts";
import type { Editors } from "./jobs.ts";

const KEY = "studio:drafts";

function historyFrom(first: Puzzle): History<{ draft: Puzzle }, Puzzle> {
  return new History({
    start: () => ({ draft: first }),
    apply: (state, draft) => Boolean(state.draft = draft),
    isAction: (_): _ is Puzzle => false,
  });
}

/** A board that has been edited, without what that has outdated. A generated id named another. */
export function edited({ analysis: _, recipe, ...draft }: Puzzle): Puzzle {
  // A key that outlasts a scramble may outlast an edit, and says which solution is meant.
  const solution = kindOf(draft).scrambleKeepsAnswers ? draft.solution : undefined;
  return { ...draft, id: recipe ? undefined : draft.id, solution } as Puzzle;
}

export class Drafts {
  readonly #store: Store;
  readonly #editors: Editors;
  #history: History<{ draft: Puzzle }, Puzzle>;
  /** The entry that the draft in hand replaces. Another tab's edits make another, so both are kept. */
  #stored?: string;

  /** Takes up the newest draft. Until it is edited, a `sample` in its place is not kept. */
  constructor(store: Store, editors: Editors, sample: () => Puzzle) {
    this.#store = store;
    this.#editors = editors;
    const [newest] = this.earlier();
    this.#history = historyFrom(newest ?? sample());
    this.#stored = newest && stringifyPuzzle(newest);
  }

  get current(): Puzzle {
    return this.#history.state.draft;
  }

  /** Whether leaving the page would lose a draft. */
  get isAtRisk(): boolean {
    return this.#stored !== undefined && this.#store.failing;
  }

  can(way: "undo" | "redo"): boolean {
    return way === "undo" ? this.#history.canUndo : this.#history.canRedo;
  }

  go(way: "undo" | "redo"): void {
    if (this.#history[way]()) this.#save();
  }

  /** Replaces the draft in hand, in a step that can be undone. */
  change(draft: Puzzle): void {
    // A worker gives back a copy of `meta`, which has forgotten how its numbers were written.
    this.#history.act({ ...draft, meta: this.current.meta });
    this.#save();
  }

  /** Starts on another draft. That in hand joins the earlier ones. */
  open(draft: Puzzle): void {
    this.#history = historyFrom(draft);
    this.#stored = undefined;
    this.#save();
  }

  /** The stored drafts but that in hand. One that cannot be drawn is passed over, and left there. */
  earlier(): Puzzle[] {
    return this.#texts().filter((text) => text !== this.#stored).flatMap((text) => {
      try {
        const draft: Puzzle = JSON.parse(text);
        this.#editors[draft.kind].scene(draft);
        return [{ ...draft, meta: keepMeta(draft.meta, text) }];
      } catch {
        return [];
      }
    });
  }

  discard(draft: Puzzle): void {
    this.#store.write(KEY, this.#texts().filter((text) => text !== stringifyPuzzle(draft)));
  }

  #texts(): string[] {
    const texts = this.#store.read(KEY);
    return Array.isArray(texts) ? texts : [];
  }

  #save(): void {
    const text = stringifyPuzzle(this.current);
    const others = this.#texts().filter((other) => other !== this.#stored);
    // A draft that only passes through the state of another must not take that one's place.
    this.#store.write(KEY, [
      text,
      ...this.#stored ? others : others.filter((other) => other !== text),
    ]);
    this.#stored = text;
  }
}
