import type { Standalone } from "../../standalone.ts";
import { fromJson } from "../formats/validate.ts";
import { FIELDS, type LightEmAllPuzzle } from "../model.ts";
import { solve } from "../solve.ts";
import { lightEmAllPlay } from "./mod.ts";
import { PAGE } from "./page.ts";
import { SEARCHES } from "./searches.ts";

export const STANDALONE: Standalone<LightEmAllPuzzle> = {
  fields: FIELDS.board,
  fromJson,
  solve,
  play: lightEmAllPlay,
  page: PAGE,
  searches: SEARCHES,
};
