import { InputError } from "../core/errors.ts";
import { isObject } from "../core/fields.ts";
import { shortHash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { assertOptions, choiceOf, numberIn, STRING, UNCHECKED } from "../core/options.ts";
import { LIMIT_OPTIONS, type SearchLimits } from "../core/solving.ts";
import { Workspace } from "../core/workspace.ts";
import { drawingOf } from "../kinds/lists/drawings.ts";
import { playOf } from "../kinds/lists/plays.ts";
import {
  type Answer,
  type GameAction,
  type GameStates,
  kindOf,
  type Puzzle,
} from "../kinds/mod.ts";
import { figurePanel } from "../toolkit/graphics/figure.ts";
import { PENCIL_PALETTE } from "../toolkit/graphics/palette.ts";
import { rectangle } from "../toolkit/graphics/paths.ts";
import { inked } from "../toolkit/graphics/shapes.ts";
import { svgDocument } from "../toolkit/graphics/svg.ts";
import type { Lang, Speaker } from "../toolkit/i18n/messages.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { puzzleIn } from "./arguments.ts";
import { resumeGame, type SavedGame, saveGame } from "./saved_game.ts";

/** Options for {@linkcode createGame}. The limits bound each search for a hint. */
export interface CreateGameOptions extends SearchLimits {
  /** What `save` gave in an earlier game of the same puzzle, to go on from there. */
  readonly saved?: SavedGame | null;
  /** The language of hints: `en` (the default), `de`, `es`, or a catalogue. */
  readonly lang?: Lang;
}

/** Options for a picture of a game. */
export interface PictureOptions {
  /** The width of a cell in pixels, 40 by default. */
  readonly cell?: number;
  /** With `black` there is no colour at all. */
  readonly ink?: "black" | "colour";
  /** What a screen reader calls it; by default, the kind of puzzle. */
  readonly title?: string;
}

/** What to do next, and why. */
export interface GameHint {
  /** What to do, in order. */
  readonly actions: readonly GameAction[];
  /** The reason, as sentences. */
  readonly text: string;
}

/** A puzzle in play. */
export interface PuzzleGame<P extends Puzzle = Puzzle> {
  /** The position as plain data, made afresh each time that it is read. */
  readonly state: GameStates[P["kind"]];
  /** Does an action. One that is not legal changes nothing, and gives `false`. */
  act(action: GameAction): boolean;
  /** The legal turns, walks and slides, with one `turn` for each tile. */
  actions(): GameAction[];
  /** Takes back the last move or restart, and says whether there was one. */
  undo(): boolean;
  /** Does again what was last undone, and says whether there was anything. */
  redo(): boolean;
  /** Goes back to the deal, unless nothing has been done since. It can be undone. */
  restart(): boolean;
  /**
   * What to do next, or `undefined` once the game is won. Following hints always wins. It throws
   * an `UnsolvableError` if the puzzle has no solution, and a `GaveUpError` if none is found in time.
   */
  hint(): GameHint | undefined;
  /** The position, as an answer for `check`. */
  answer(): Answer;
  /** The history, for the option `saved`. */
  save(): SavedGame;
  /** A picture of the position, as an SVG document. */
  svg(options?: PictureOptions): string;
}

/**
 * Starts a game of any puzzle.
 *
 * @example
 * ```ts
 * import { check, createGame, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 5, seed: 1 });
 * const game = createGame(puzzle);
 * assert.ok(game.act({ type: "turn", row: 0, col: 1 }));
 *
 * while (!game.state.won) game.hint()!.actions.forEach(game.act);
 * assert.equal(check(puzzle, { answer: game.answer() }).outcome, "pass");
 * assert.deepEqual(createGame(puzzle, { saved: game.save() }).state, game.state);
 * ```
 */
export function createGame<P extends Puzzle>(
  puzzle: P,
  options: CreateGameOptions = {},
): PuzzleGame<P> {
  assertOptions(options, { ...LIMIT_OPTIONS, saved: UNCHECKED, lang: UNCHECKED });
  const { saved, lang, ...limits } = options;
  const board = ownCopy(puzzleIn(puzzle));
  const play = playOf(board);
  const speaker = createSpeaker(lang);
  const game = play.start(board, limits, new Workspace(), speaker);
  const deal = shortHash(
    `${kindOf(board).fingerprint(board)} ${JSON.stringify(game.answer())}`,
    16,
  );
  if (saved !== undefined && saved !== null) resumeGame(game, deal, saved);

  const act = (action: GameAction): boolean => isObject(action) && game.act(action);
  return {
    get state(): GameStates[P["kind"]] {
      return game.state() as GameStates[P["kind"]];
    },
    act,
    actions: () => game.actions() as GameAction[],
    undo: () => act({ type: "undo" }),
    redo: () => act({ type: "redo" }),
    restart: () => act({ type: "restart" }),
    hint: () =>
      game.isWon() ? undefined : play.advise(game, limits, new Workspace(), speaker) as GameHint,
    answer: () => ({ ...board.id !== undefined && { id: board.id }, ...game.answer() }),
    save: () => saveGame(game, deal),
    svg: (options = {}) =>
      pictureOf({ ...game.puzzle, ...game.state() } as Puzzle, options, speaker),
  };
}

/** The board and the key alone, safe from what the caller does to its puzzle later. */
function ownCopy(puzzle: Puzzle): Puzzle {
  const fields = ["version", "kind", "id", "width", "height", "solution"];
  const kept = Object.entries(puzzle)
    .filter(([name]) => fields.includes(name) || Object.hasOwn(kindOf(puzzle).fields.board, name));
  return JSON.parse(JSON.stringify(Object.fromEntries(kept)));
}

const PICTURE_OPTIONS = {
  cell: numberIn(1, 10_000, "a number of pixels from 1 to 10000"),
  ink: choiceOf(["black", "colour"]),
  title: STRING,
};

/** A position is drawn as the puzzle that starts from it. */
function pictureOf(position: Puzzle, options: PictureOptions, speaker: Speaker): string {
  assertOptions(options, PICTURE_OPTIONS);
  if (position.width * position.height > LIMITS.drawnCells) {
    throw new InputError(
      `Cannot draw the game: the limit for a drawing is ${LIMITS.drawnCells} cells`,
    );
  }
  const drawing = drawingOf(position);
  const { cell = 40, ink = "colour", title = speaker.say(drawing.name) } = options;
  const look = { style: "tiles", ink, leastType: 0, speaker } as const;
  const { draw, ...extent } = figurePanel(drawing.question(position, look), cell, look);
  const ground = inked(rectangle({ ...extent, x: 0, y: 0 }), { fill: PENCIL_PALETTE.paper });
  return svgDocument([ground, ...draw()], { ...extent, title, language: speaker.language });
}
