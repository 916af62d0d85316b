import { shortHash } from "../../../core/hash.ts";
import type { Solved } from "../../../core/solving.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import { Parts } from "../../../toolkit/ui/dom.ts";
import { Board } from "../../board/board.ts";
import { iconButton } from "../../board/markup.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import { SavedGame } from "../../board/saved_game.ts";
import type { Studio, View } from "./studio.ts";

/** Puts a puzzle on the page's own board, where a game in progress outlasts a reload. */
export async function showPlay(
  root: HTMLElement,
  studio: Studio,
  puzzle: Solved<Puzzle>,
  closed: AbortSignal,
): Promise<View> {
  const { speaker, timeout, search, store, html } = studio;
  const { page } = studio.editorOf(puzzle);
  const published = await studio.run("publish", puzzle, closed);
  const board = new Board(root, {
    kinds: { [puzzle.kind]: page },
    speaker,
    timeout,
    search,
    navigation: iconButton("open-help", "help", html(BOARD.howToPlay)),
  });
  closed.addEventListener("abort", () => board.unmount());
  new Parts(root).onClick("open-help", () => board.showHelp());
  const key = `studio:game:${shortHash(JSON.stringify(published), 16)}`;
  board.open(new SavedGame(key, store, () => page.startGame(published)), puzzle.id);
  board.focus();
  return board;
}
