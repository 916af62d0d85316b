import type { Standalone } from "../../standalone.ts";
import { fromJson } from "../formats/validate.ts";
import { findKey } from "../key.ts";
import { FIELDS, type RicochetPuzzle } from "../model.ts";
import { ricochetPlay } from "./mod.ts";
import { PAGE } from "./page.ts";
import { SEARCHES } from "./searches.ts";

export const STANDALONE: Standalone<RicochetPuzzle> = {
  fields: FIELDS.board,
  fromJson,
  solve: (puzzle, limits, { workspace }) => findKey(puzzle, limits, workspace),
  play: ricochetPlay,
  page: PAGE,
  searches: SEARCHES,
};
