import type { Maker } from "../maker.ts";
import { generateRicochet } from "./generator/generator.ts";
import { scrambleRicochet } from "./generator/scramble.ts";
import { FIELDS, type RicochetPuzzle } from "./model.ts";
import { fingerprint } from "./rules.ts";
import { OPTIONS, type RicochetSettings, settle, SOLVE_OPTIONS } from "./settings.ts";

const GENERATOR = { generate: generateRicochet };

/** How Ricochet puzzles are made. */
export const ricochetMaker: Maker<RicochetPuzzle, RicochetSettings> = {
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
      "generate --kind ricochet --difficulty hard --decoys 18 --unique",
      "solve robots.json --all --format text",
      "convert robots.json --to asp --out-dir facts",
    ],
  },

  settle,
  // Each later generator is the first with more options, which change nothing while they are off.
  generators: { 1: GENERATOR, 2: GENERATOR, 3: GENERATOR },
  scramble: scrambleRicochet,
  scrambleKeepsAnswers: false,
  fingerprint,
};
