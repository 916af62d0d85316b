import type { Kind } from "../kind.ts";
import { MESSAGES as EXPLAIN_MESSAGES } from "../wires/explain/messages.ts";
import { wireHints } from "../wires/hints.ts";
import { effort } from "../wires/model.ts";
import { SHAPE_NAMES } from "../wires/shape_names.ts";
import { RIVAL_MESSAGES } from "../wires/text_grid.ts";
import { EDITOR_MESSAGES } from "./edit/messages.ts";
import {
  answerFields,
  describeSolution,
  fromAnswer,
  fromJson,
  MESSAGES as TEXT_MESSAGES,
  prompting,
  textGrid,
} from "./formats.ts";
import { substationsMaker } from "./maker.ts";
import type { SubstationsPuzzle, SubstationsSolution } from "./model.ts";
import { canonicalForm, isDealtSolved, replay } from "./rules.ts";
import type { SubstationsSettings } from "./settings.ts";
import { checkUnique, mend, solve, SubstationsSearch } from "./solve.ts";

/** How Substations puzzles are solved, checked, read and written. */
export const substationsKind: Kind<SubstationsPuzzle, SubstationsSolution, SubstationsSettings> = {
  ...substationsMaker,
  solve,
  replay,
  checkUnique,
  mend,
  isDealtSolved,
  canonicalForm,
  effort,
  measures: ["depth"],

  hints: wireHints(SubstationsSearch),
  formats: {
    fromJson,
    answerFields,
    fromAnswer,
    textGrid,
    prompting,
    describeSolution,
  },
  messages: [EXPLAIN_MESSAGES, SHAPE_NAMES, RIVAL_MESSAGES, TEXT_MESSAGES, ...EDITOR_MESSAGES],
};
