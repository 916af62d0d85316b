import type { Command } from "@commander-js/extra-typings";
import { examples, FILES, type Finish, JOBS, JSON_FORMAT, OUTPUT } from "./options.ts";

export function declareScramble(program: Command, finish: Finish): void {
  program.command("scramble")
    .summary("deal the same boards afresh")
    .description(
      "Deal the same boards afresh. A LightEmAll keeps its tile shapes, radius, key and id. A " +
        "Ricochet keeps its blocks, walls and grade, and gets new places, a new key and a new id.",
    )
    .addArgument(FILES)
    .option("--seed <text>", "the same seed gives the same deal (default: drawn and shown)")
    .addOption(JSON_FORMAT)
    .addOption(OUTPUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples("scramble board.json --seed 7 > again.json", "scramble set.json -o set.json"),
    )
    .action(async (files, options) => {
      const { scramble } = await import("../commands/scramble.ts");
      finish(await scramble(files, options));
    });
}
