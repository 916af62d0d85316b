import type { KindPlay } from "../../toolkit/game/game.ts";
import type { KindName, Puzzle } from "../mod.ts";
import { lightEmAllPlay } from "../lightemall/play/mod.ts";
import { ricochetPlay } from "../ricochet/play/mod.ts";
import { substationsPlay } from "../substations/play/mod.ts";

export const PLAYS: Readonly<Record<KindName, KindPlay<Puzzle>>> = {
  lightemall: lightEmAllPlay,
  ricochet: ricochetPlay,
  substations: substationsPlay,
};

export function playOf({ kind }: Puzzle): KindPlay<Puzzle> {
  return PLAYS[kind];
}
