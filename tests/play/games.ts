import { RobotsGame } from "../../src/play/game/robots_game.ts";
import { DATA_ELEMENT, type PageData, type PageRicochet } from "../../src/play/page_data.ts";
import { renderPlayPage } from "../../src/play/render_page.ts";
import type { RicochetPuzzle } from "../../src/ricochet/puzzle.ts";

/** What a page hands to its script, read as a browser would: up to the first end tag. */
export function dataOf(...page: Parameters<typeof renderPlayPage>): PageData {
  const html = renderPlayPage(...page);
  return JSON.parse(html.split(`id="${DATA_ELEMENT}">`)[1].split(/<\/script/i)[0]);
}

export function robotsGame(puzzle: RicochetPuzzle): RobotsGame {
  return new RobotsGame(dataOf([puzzle]).puzzles[0] as PageRicochet);
}
