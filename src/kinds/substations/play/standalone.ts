import type { Standalone } from "../../standalone.ts";
import { fromJson } from "../formats.ts";
import { FIELDS, type SubstationsPuzzle } from "../model.ts";
import { solve } from "../solve.ts";
import { substationsPlay } from "./mod.ts";
import { PAGE } from "./page.ts";
import { SEARCHES } from "./searches.ts";

export const STANDALONE: Standalone<SubstationsPuzzle> = {
  fields: FIELDS.board,
  fromJson,
  solve,
  play: substationsPlay,
  page: PAGE,
  searches: SEARCHES,
};
