import { type Command, Option } from "@commander-js/extra-typings";
import { DIFFICULTIES } from "../../grid/puzzle.ts";
import { LAYOUTS } from "../../lightemall/puzzle.ts";
import { choice, examples, type Finish, JOBS, JSON_FORMAT, outDir, OUTPUT } from "./options.ts";
import * as values from "./values.ts";

/** The flags whose values a recipe holds. */
const IN_RECIPE = [
  ...["kind", "size", "seed", "count", "start", "difficulty", "walls", "unique"],
  ...["layout", "wrap", "solved", "robots", "moves", "blocks"],
];

export function declareGenerate(program: Command, finish: Finish): void {
  program.command("generate")
    .description("make puzzles, scrambled, with their keys")
    .addOption(
      choice("--kind <kind>", "the puzzle; lightemall by default", ["lightemall", "ricochet"]),
    )
    .option("--size <n|WxH>", "the width and height, in cells", values.size)
    .option("--seed <text>", "the same seed gives the same puzzles (default: drawn and shown)")
    .option("--count <n>", "make a set of this many", values.countingNumber)
    .option("--start <index>", "the index of the first puzzle (default: 0)", values.wholeNumber)
    .addOption(choice("--difficulty <grade>", "the exact grade", DIFFICULTIES))
    .option(
      "--walls <share>",
      "0 to 1: of a LightEmAll's unwired edges, or of a Ricochet's cells",
      values.share,
    )
    .option("--unique", "one shortest solution; a random LightEmAll always has one only")
    .option("--no-solution", "for publishing: leave out the key and the recipe")
    .addOption(
      new Option("--recipe <file>", "make each puzzle in the file again from its recipe")
        .conflicts(IN_RECIPE),
    )
    .addOption(JSON_FORMAT)
    .addOption(OUTPUT)
    .addOption(outDir("puzzle"))
    .addOption(JOBS)
    .addOption(
      choice("--layout <layout>", "the solved wiring; random by default", LAYOUTS)
        .helpGroup("LightEmAll only:"),
    )
    .addOption(
      new Option("--wrap", "each edge meets the opposite one").helpGroup("LightEmAll only:"),
    )
    .addOption(new Option("--solved", "leave the tiles unscrambled").helpGroup("LightEmAll only:"))
    .addOption(
      new Option("--robots <n>", "1 to 5 (default: 1)").argParser(values.wholeNumber)
        .helpGroup("Ricochet only:"),
    )
    .addOption(
      new Option("--moves <n|A-B>", "the length of the shortest solution")
        .argParser(values.moveRange).helpGroup("Ricochet only:"),
    )
    .addOption(
      new Option("--blocks <share>", "0 to 1: of the cells").argParser(values.share)
        .helpGroup("Ricochet only:"),
    )
    .addHelpText(
      "after",
      examples(
        "generate --size 16 --seed 42 > board.json",
        "generate --size 13x9 --difficulty hard --count 50 --seed june -o june.json",
        "generate --kind ricochet --robots 4 --moves 8-12 --count 10 --out-dir daily",
        "generate --recipe june.json",
      ),
    )
    .action(async ({ size, recipe, ...options }) => {
      if (recipe === undefined) {
        const { generate } = await import("../commands/generate.ts");
        finish(await generate({ ...options, ...size }));
      } else {
        const { remake } = await import("../commands/remake.ts");
        finish(await remake(recipe, options));
      }
    });
}
