import { type Command, Option } from "@commander-js/extra-typings";
import { examples, type Finish, JOBS, JSON_FORMAT, outDir, OUTPUT } from "./options.ts";
import { PUZZLE_FLAGS, toGenerateFlags } from "./puzzle_flags.ts";

export function declareGenerate(program: Command, finish: Finish): void {
  const command = program.command("generate").description(
    "make puzzles, scrambled, with their keys",
  );
  for (const [name, { help, value, read, choices, only }] of Object.entries(PUZZLE_FLAGS)) {
    const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help);
    if (choices) option.choices(choices);
    if (read) option.argParser(read);
    command.addOption(option.helpGroup(only ? `${only} only:` : "Options:"));
  }
  command
    .option("--no-solution", "for publishing: leave out the key and the recipe")
    .addOption(
      new Option("--recipe <file>", "make each puzzle in the file again from its recipe")
        .conflicts(Object.keys(PUZZLE_FLAGS)),
    )
    .addOption(JSON_FORMAT)
    .addOption(OUTPUT)
    .addOption(outDir("puzzle"))
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        "generate --size 16 --seed 42 > board.json",
        "generate --size 13x9 --difficulty hard --count 50 --seed june -o june.json",
        "generate --kind ricochet --robots 4 --moves 8-12 --count 10 --out-dir daily",
        "generate --recipe june.json",
      ),
    )
    .action(async ({ recipe, ...options }) => {
      if (recipe === undefined) {
        const { generate } = await import("../commands/generate.ts");
        finish(await generate(toGenerateFlags(options)));
      } else {
        const { remake } = await import("../commands/remake.ts");
        finish(await remake(recipe, options));
      }
    });
}
