import type { Kind } from "../kind.ts";
import { MESSAGES as EXPLAIN_MESSAGES } from "../wires/explain/messages.ts";
import { wireHints } from "../wires/hints.ts";
import { effort } from "../wires/model.ts";
import { SHAPE_NAMES } from "../wires/shape_names.ts";
import { RIVAL_MESSAGES } from "../wires/text_grid.ts";
import { EDITOR_MESSAGES } from "./edit/messages.ts";
import { hexapipesFiles, hexapipesReader } from "./formats/hexapipes.ts";
import { netIdReader, netIds, netSaveReader } from "./formats/net.ts";
import { prompting } from "./formats/prompt.ts";
import { describeSolution, MESSAGES as TEXT_MESSAGES, textGrid } from "./formats/text_grid.ts";
import { answerFields, fromAnswer, fromJson } from "./formats/validate.ts";
import { lightEmAllMaker } from "./maker.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "./model.ts";
import { replay } from "./rules.ts";
import type { LightEmAllSettings } from "./settings.ts";
import { canonicalForm, checkUnique, LightEmAllSearch, mend, solve } from "./solve.ts";
import { isDealtSolved } from "./stations.ts";

/** How LightEmAll puzzles are solved, checked, read and written. */
export const lightEmAllKind: Kind<LightEmAllPuzzle, LightEmAllSolution, LightEmAllSettings> = {
  ...lightEmAllMaker,
  solve,
  replay,
  checkUnique,
  mend,
  isDealtSolved,
  canonicalForm,
  effort,
  measures: ["depth"],

  hints: wireHints(LightEmAllSearch),
  formats: {
    fromJson,
    answerFields,
    fromAnswer,
    textGrid,
    prompting,
    neighbours: [netIds, hexapipesFiles],
    lineReaders: [netSaveReader, netIdReader],
    jsonReaders: [hexapipesReader],
    describeSolution,
  },
  messages: [EXPLAIN_MESSAGES, SHAPE_NAMES, RIVAL_MESSAGES, TEXT_MESSAGES, ...EDITOR_MESSAGES],
};
