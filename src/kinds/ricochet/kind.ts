import type { Kind } from "../kind.ts";
import { EDITOR_MESSAGES } from "./edit/messages.ts";
import { checkOptimal, checkUnique, replay } from "./check.ts";
import { describeSolution } from "./describe.ts";
import { aspFacts, aspReader } from "./formats/asp.ts";
import { dumpReader } from "./formats/drifting_droids.ts";
import { pddlReader } from "./formats/pddl.ts";
import { holdsPlan } from "./formats/plans.ts";
import { prompting } from "./formats/prompt.ts";
import { textGrid } from "./formats/text_grid.ts";
import { fromAnswer, fromJson } from "./formats/validate.ts";
import { ricochetMaker } from "./maker.ts";
import { MESSAGES } from "./messages.ts";
import { effort, type RicochetPuzzle, type RicochetSolution } from "./model.ts";
import { canonicalForm } from "./rules.ts";
import type { RicochetSettings } from "./settings.ts";
import { solveRicochet } from "./solve.ts";

/** How Ricochet puzzles are solved, checked, read and written. */
export const ricochetKind: Kind<RicochetPuzzle, RicochetSolution, RicochetSettings> = {
  ...ricochetMaker,
  solve: solveRicochet,
  replay,
  checkUnique,
  lengthOf: ({ moves }) => moves.length,
  checkOptimal,
  canonicalForm,
  effort,
  measures: ["decoys", "assists"],

  formats: {
    fromJson,
    fromAnswer,
    isForeignAnswer: holdsPlan,
    textGrid,
    prompting,
    neighbours: [aspFacts],
    lineReaders: [aspReader, pddlReader, dumpReader],
    describeSolution,
  },
  messages: [MESSAGES, ...EDITOR_MESSAGES],
};
