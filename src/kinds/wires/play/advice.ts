import { positionOf } from "../../../grid/position.ts";
import type { Advice } from "../../../toolkit/game/game.ts";
import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { wordHint } from "../explain/wording.ts";
import { hintFrom } from "../hints.ts";
import type { WinSearch } from "../search/wins.ts";
import type { TurnAction, WiresGame } from "./game.ts";

/** The turn that brings one more tile to lie right, on a board that some tile keeps from winning. */
export function adviseTurn(
  game: WiresGame,
  search: WinSearch,
  speaker: Speaker,
): Advice<TurnAction> {
  const hint = hintFrom(search, [], game.answer().tiles)!;
  const by = game.stepsTo(hint.cell, hint.tile);
  return {
    actions: [{ type: "turn", ...positionOf(game.grid, hint.cell), by }],
    text: wordHint(hint, game.grid, speaker).reason,
  };
}
