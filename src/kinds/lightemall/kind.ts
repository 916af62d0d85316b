import type { Kind } from "../kind.ts";
import { MESSAGES as WIRES_DRAWING_MESSAGES } from "../wires/drawing/messages.ts";
import { MESSAGES as EXPLAIN_MESSAGES } from "../wires/explain/messages.ts";
import { wireHints } from "../wires/hints.ts";
import { effort } from "../wires/model.ts";
import { MESSAGES as WIRES_PLAY_MESSAGES } from "../wires/play/messages.ts";
import { unscramble } from "../wires/rules.ts";
import { lesson, WIRE_EMBLEM } from "./drawing/lesson.ts";
import { MESSAGES as DRAWING_MESSAGES } from "./drawing/messages.ts";
import { answer, poster, question } from "./drawing/views.ts";
import { hexapipesReader } from "./formats/hexapipes.ts";
import { netIdReader, netIds, netSaveReader } from "./formats/net.ts";
import { prompting } from "./formats/prompt.ts";
import { describeSolution, MESSAGES as TEXT_MESSAGES, textGrid } from "./formats/text_grid.ts";
import { answerFields, fromAnswer, fromJson } from "./formats/validate.ts";
import { generate } from "./generator.ts";
import { FIELDS, type LightEmAllPuzzle, type LightEmAllSolution } from "./model.ts";
import { MESSAGES as PLAY_MESSAGES } from "./play/messages.ts";
import { fingerprint, fixedRadius, replay, scramble } from "./rules.ts";
import { leastBytes, type LightEmAllSettings, OPTIONS, settle } from "./settings.ts";
import { canonicalForm, checkUnique, LightEmAllSearch, solve } from "./solve.ts";

/** The wire puzzle, as commands see it. */
export const lightEmAllKind: Kind<
  LightEmAllPuzzle,
  LightEmAllSolution,
  LightEmAllSettings
> = {
  name: "lightemall",
  title: "LightEmAll",
  fields: FIELDS,
  options: OPTIONS,
  help: {
    scramble: "A LightEmAll keeps its tile shapes, radius, key and id.",
    examples: ["convert board.json --to net"],
  },

  settle,
  leastBytes,
  generators: { 1: { generate }, 2: { generate } },
  scramble,
  unscramble,
  scrambleKeepsAnswers: true,
  solve,
  replay,
  checkUnique,
  fingerprint,
  canonicalForm,
  effort,

  hints: wireHints(LightEmAllSearch),
  formats: {
    fromJson,
    answerFields,
    fromAnswer,
    textGrid,
    prompting,
    neighbours: [netIds],
    lineReaders: [netSaveReader, netIdReader],
    jsonReaders: [hexapipesReader],
    describeSolution,
  },
  drawing: {
    name: DRAWING_MESSAGES.name,
    question,
    answer,
    // The game's look lights tiles as far as the radius, which a lone solution fixes.
    needsSolving: ({ radius }, style) => style === "tiles" && radius === undefined,
    lesson,
    emblem: (look) => answer(WIRE_EMBLEM, look),
    poster,
  },
  play: {
    publish(solved) {
      const { wrap, walls, holes, tiles, station } = solved;
      // Left to the page, the radius would come from the wiring in hand and change with every turn.
      return { wrap, walls, holes, tiles, station, radius: fixedRadius(solved) };
    },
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
