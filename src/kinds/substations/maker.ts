import type { Maker } from "../maker.ts";
import { ALL } from "../options.ts";
import { unscramble } from "../wires/rules.ts";
import { generate } from "./generator/generator.ts";
import { FIELDS, type SubstationsPuzzle } from "./model.ts";
import { fingerprint, scramble } from "./rules.ts";
import { OPTIONS, settle, type SubstationsSettings } from "./settings.ts";

/** How Substations puzzles are made. */
export const substationsMaker: Maker<SubstationsPuzzle, SubstationsSettings> = {
  name: "substations",
  title: "Substations",
  since: 2,
  fields: FIELDS,
  options: OPTIONS,
  solveOptions: { all: ALL },
  help: {
    scramble: "A Substations board keeps its tile shapes, stations, key and id.",
    examples: ["generate --kind substations --size 9 --difficulty medium"],
  },

  settle,
  generators: { 2: { generate }, 3: { generate } },
  scramble,
  unscramble,
  scrambleKeepsAnswers: true,
  fingerprint,
};
