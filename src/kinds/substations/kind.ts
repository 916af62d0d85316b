import type { Kind } from "../kind.ts";
import { MESSAGES as WIRES_DRAWING_MESSAGES } from "../wires/drawing/messages.ts";
import { MESSAGES as EXPLAIN_MESSAGES } from "../wires/explain/messages.ts";
import { wireHints } from "../wires/hints.ts";
import { effort } from "../wires/model.ts";
import { MESSAGES as WIRES_PLAY_MESSAGES } from "../wires/play/messages.ts";
import { canonicalWires, unscramble } from "../wires/rules.ts";
import { EMBLEM, lesson } from "./drawing/lesson.ts";
import { MESSAGES as DRAWING_MESSAGES } from "./drawing/messages.ts";
import { answer, poster, question } from "./drawing/views.ts";
import {
  answerFields,
  describeSolution,
  fromAnswer,
  fromJson,
  MESSAGES as TEXT_MESSAGES,
  prompting,
  textGrid,
} from "./formats.ts";
import { generate } from "./generator/generator.ts";
import { FIELDS, type SubstationsPuzzle, type SubstationsSolution } from "./model.ts";
import { MESSAGES as PLAY_MESSAGES } from "./play/messages.ts";
import { fingerprint, replay, scramble } from "./rules.ts";
import { OPTIONS, settle, type SubstationsSettings } from "./settings.ts";
import { checkUnique, solve, SubstationsSearch } from "./solve.ts";

/** The wire puzzle with several stations, as commands see it. */
export const substationsKind: Kind<SubstationsPuzzle, SubstationsSolution, SubstationsSettings> = {
  name: "substations",
  title: "Substations",
  since: 2,
  fields: FIELDS,
  options: OPTIONS,
  help: {
    scramble: "A Substations board keeps its tile shapes, stations, key and id.",
    examples: ["generate --kind substations --size 9 --difficulty medium"],
  },

  settle,
  generators: { 2: { generate } },
  scramble,
  unscramble,
  scrambleKeepsAnswers: true,
  solve,
  replay,
  checkUnique,
  fingerprint,
  canonicalForm: (puzzle) => canonicalWires(puzzle, puzzle.stations),
  effort,

  hints: wireHints(SubstationsSearch),
  formats: {
    fromJson,
    answerFields,
    fromAnswer,
    textGrid,
    prompting,
    neighbours: [],
    describeSolution,
  },
  drawing: {
    name: DRAWING_MESSAGES.name,
    question,
    answer,
    lesson,
    emblem: (look) => answer(EMBLEM, look),
    poster,
  },
  play: {
    publish: ({ wrap, walls, holes, tiles, stations }) => ({ wrap, walls, holes, tiles, stations }),
    needsSearch: false,
  },
  messages: [
    EXPLAIN_MESSAGES,
    WIRES_DRAWING_MESSAGES,
    DRAWING_MESSAGES,
    WIRES_PLAY_MESSAGES,
    PLAY_MESSAGES,
    TEXT_MESSAGES,
  ],
};
