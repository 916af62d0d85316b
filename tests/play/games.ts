import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type PublishedRicochet, RobotsGame } from "../../src/kinds/ricochet/play/game.ts";
import { DATA_ELEMENT, type PageData } from "../../src/web/page/page_data.ts";
import { renderPlayPage } from "../../src/web/page/render_page.ts";
import { type Answer, check } from "../../src/puzzles/check.ts";
import { KINDS, type Puzzle } from "../../src/kinds/mod.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";

/** What a page hands to its script, read as a browser would: up to the first end tag. */
export function dataOf(...page: Parameters<typeof renderPlayPage>): PageData {
  const html = renderPlayPage(...page);
  return JSON.parse(html.split(`id="${DATA_ELEMENT}">`)[1].split(/<\/script/i)[0]);
}

const PAGES = {};
for (const name of Object.keys(KINDS)) {
  PAGES[name] = (await import(`../../src/kinds/${name}/play/page.ts`)).PAGE;
}

export const startGame = (puzzle) => PAGES[puzzle.kind].startGame(puzzle);

export function emptyShelf() {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

export function robotsGame(puzzle: RicochetPuzzle): RobotsGame {
  return new RobotsGame(dataOf([puzzle]).puzzles[0] as PublishedRicochet);
}

interface Game<Action> {
  readonly history: { act(action: Action): boolean };
  isWon(): boolean;
  answer(): Answer;
}

/** Plays at random. The game must be won just when `check` passes, and both outcomes must occur. */
export function assertWinsAsChecked<P extends Puzzle, Action>(
  puzzles: P[],
  start: (puzzle: P) => Game<Action>,
  action: fc.Arbitrary<Action>,
): void {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...puzzles), fc.array(action), (puzzle, actions) => {
      const game = start(puzzle);
      for (const action of actions) {
        game.history.act(action);
        const { outcome } = check(puzzle, { answer: game.answer() });
        assert.equal(game.isWon(), outcome === "pass");
        outcomes.add(outcome);
      }
    }),
    { seed: 1 },
  );
  assert.equal(outcomes.size, 2);
}
