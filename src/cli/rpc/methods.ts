// The methods of `gridpress rpc`. Each hands its parameters to the library, which checks them.
import { shown } from "../../core/error_wording.ts";
import { InputError } from "../../core/errors.ts";
import { isObject } from "../../core/fields.ts";
import { assertOptions, UNCHECKED } from "../../core/options.ts";
import { convert } from "../../formats/convert.ts";
import { validatePuzzle } from "../../formats/json/read.ts";
import { parsePuzzles } from "../../formats/read.ts";
import type { GameAction, Puzzle } from "../../kinds/mod.ts";
import { check } from "../../puzzles/check.ts";
import { createGame, type PuzzleGame } from "../../puzzles/game.ts";
import { generate } from "../../puzzles/generate.ts";
import { solve } from "../../puzzles/solve.ts";
import type { Methods, Params } from "./protocol.ts";

/** Bounds on the games that are open at once, so that a client which never ends one is told. */
const MOST_GAMES = 10_000;
const MOST_CELLS = 20_000_000;

/** A puzzle as JSON, or as text in any format. */
function puzzleOf(given: unknown): Puzzle {
  if (isObject(given)) return "kind" in given ? given as unknown as Puzzle : validatePuzzle(given);
  if (typeof given !== "string") {
    throw new InputError(
      `Cannot use ${shown(given)} as the puzzle: give an object, or a file's text`,
    );
  }
  const puzzles = parsePuzzles(given);
  if (puzzles.length === 1) return puzzles[0];
  throw new InputError(`Cannot use a set of ${puzzles.length} as the puzzle: give one at a time`);
}

/** The games that have been started and not ended, by name. */
class OpenGames {
  readonly #games = new Map<unknown, { readonly game: PuzzleGame; readonly cells: number }>();
  #started = 0;
  #cells = 0;

  start(puzzle: Puzzle, options: Params): string {
    const game = createGame(puzzle, options);
    const cells = puzzle.width * puzzle.height;
    if (this.#games.size === MOST_GAMES || this.#cells + cells > MOST_CELLS) {
      throw new InputError(
        `Cannot start a game: the limit is ${MOST_GAMES} open games, with ${MOST_CELLS} cells ` +
          "in all; call game.end for those that are over",
      );
    }
    const name = `game-${++this.#started}`;
    this.#games.set(name, { game, cells });
    this.#cells += cells;
    return name;
  }

  get(name: unknown): PuzzleGame {
    const open = this.#games.get(name);
    if (open) return open.game;
    throw new InputError(
      `Cannot use ${shown(name)} as the game: give an open one, from game.start`,
    );
  }

  end(name: unknown): void {
    this.#cells -= this.#games.get(name)!.cells;
    this.#games.delete(name);
  }
}

/** The methods, with no game open. */
export function createMethods(): Methods {
  const games = new OpenGames();
  /** The game that parameters name. They may have only those `others` besides. */
  function gameIn(params: Params, others = {}): PuzzleGame {
    assertOptions(params, { game: UNCHECKED, ...others });
    return games.get(params.game);
  }
  return {
    generate: (options) => generate(options),
    solve: ({ puzzle, ...options }) => solve(puzzleOf(puzzle), options),
    check: ({ puzzle, ...options }) => check(puzzleOf(puzzle), options),
    prompt: ({ puzzle, ...limits }) => JSON.parse(convert(puzzleOf(puzzle), "prompt", limits).text),

    "game.start"({ puzzle, ...options }) {
      const game = games.start(puzzleOf(puzzle), options);
      return { game, state: games.get(game).state };
    },
    "game.act"(params) {
      const game = gameIn(params, { action: UNCHECKED });
      if (!isObject(params.action)) {
        throw new InputError(`Cannot use ${shown(params.action)} as the action: give an object`);
      }
      return { legal: game.act(params.action as unknown as GameAction), state: game.state };
    },
    "game.actions": (params) => gameIn(params).actions(),
    "game.hint": (params) => gameIn(params).hint(),
    "game.answer": (params) => gameIn(params).answer(),
    "game.save": (params) => gameIn(params).save(),
    "game.svg": ({ game, ...options }) => games.get(game).svg(options),
    "game.end"(params) {
      gameIn(params);
      games.end(params.game);
    },
  };
}
