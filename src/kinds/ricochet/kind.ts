import type { Kind } from "../kind.ts";
import { checkOptimal, checkUnique, replay } from "./check.ts";
import { lesson, ROBOT_EXAMPLE } from "./drawing/lesson.ts";
import { MESSAGES as DRAWING_MESSAGES } from "./drawing/messages.ts";
import { answer, poster, question } from "./drawing/views.ts";
import { describeSolution } from "./explain.ts";
import { aspFacts, aspReader } from "./formats/asp.ts";
import { dumpReader } from "./formats/drifting_droids.ts";
import { pddlReader } from "./formats/pddl.ts";
import { prompting } from "./formats/prompt.ts";
import { textGrid } from "./formats/text_grid.ts";
import { fromAnswer, fromJson } from "./formats/validate.ts";
import { generateRicochet } from "./generator/generator.ts";
import { scrambleRicochet } from "./generator/scramble.ts";
import { MESSAGES } from "./messages.ts";
import { FIELDS, type RicochetPuzzle, type RicochetSolution } from "./model.ts";
import { MESSAGES as PLAY_MESSAGES } from "./play/messages.ts";
import { canonicalForm, fingerprint } from "./rules.ts";
import { OPTIONS, type RicochetSettings, settle, SOLVE_OPTIONS } from "./settings.ts";
import { solveRicochet } from "./solve.ts";

/** Ricochet, as commands see it. */
export const ricochetKind: Kind<
  RicochetPuzzle,
  RicochetSolution,
  RicochetSettings
> = {
  name: "ricochet",
  title: "Ricochet",
  fields: FIELDS,
  options: OPTIONS,
  solveOptions: SOLVE_OPTIONS,
  solveCommand: { name: "solve-ricochet", exampleFile: "robots.json" },
  help: {
    scramble:
      "A Ricochet keeps its blocks, walls and grade, and gets new places, a new key and a new id.",
    examples: [
      "generate --kind ricochet --robots 4 --moves 8-12 --count 10 --out-dir daily",
      "generate --kind ricochet --robots 4 --movers 3 --must-turn --difficulty hard",
      "solve robots.json --all --format text",
      "convert robots.json --to asp --out-dir facts",
    ],
  },

  settle,
  // The second generator is the first with more options, which change nothing while they are off.
  generators: { 1: { generate: generateRicochet }, 2: { generate: generateRicochet } },
  scramble: scrambleRicochet,
  scrambleKeepsAnswers: false,
  solve: solveRicochet,
  replay,
  checkUnique,
  lengthOf: ({ moves }) => moves.length,
  checkOptimal,
  fingerprint,
  canonicalForm,
  effort: ({ solution }) => solution?.moves.length ?? 0,

  formats: {
    fromJson,
    fromAnswer,
    textGrid,
    prompting,
    neighbours: [aspFacts],
    lineReaders: [aspReader, pddlReader, dumpReader],
    describeSolution,
  },
  drawing: {
    name: DRAWING_MESSAGES.name,
    question,
    answer,
    lesson,
    emblem: (look) => answer(ROBOT_EXAMPLE, look),
    poster,
  },
  play: {
    publish({ blocks, walls, robots, target, mustTurn, solution }, mayHoldKey) {
      const { moves } = solution!,
        length = mayHoldKey ? { shortest: moves } : { fewest: moves.length };
      return { blocks, walls, robots, target, mustTurn, ...length };
    },
    // The page shows the fewest moves.
    needsSearch: true,
  },
  messages: [MESSAGES, DRAWING_MESSAGES, PLAY_MESSAGES],
};
