import type { Maker } from "../maker.ts";
import { ALL } from "../options.ts";
import { unscramble } from "../wires/rules.ts";
import { generate } from "./generator.ts";
import { FIELDS, type LightEmAllPuzzle } from "./model.ts";
import { fingerprint, scramble } from "./rules.ts";
import { leastBytes, type LightEmAllSettings, OPTIONS, settle } from "./settings.ts";

/** How LightEmAll puzzles are made. */
export const lightEmAllMaker: Maker<LightEmAllPuzzle, LightEmAllSettings> = {
  name: "lightemall",
  title: "LightEmAll",
  fields: FIELDS,
  options: OPTIONS,
  solveOptions: { all: ALL },
  help: {
    scramble: "A LightEmAll keeps its tile shapes, radius, key and id.",
    examples: ["convert board.json --to net"],
  },

  settle,
  leastBytes,
  generators: { 1: { generate }, 2: { generate }, 3: { generate } },
  scramble,
  unscramble,
  scrambleKeepsAnswers: true,
  fingerprint,
};
