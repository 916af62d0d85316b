import type { Command } from "@commander-js/extra-typings";
import { examples, FILES, type Finish, OUTPUT, TIMEOUT } from "./options.ts";

export function declarePlay(program: Command, finish: Finish): void {
  program.command("play")
    .description("write one HTML file in which the puzzles can be played")
    .addArgument(FILES)
    .option("--title <text>", "the heading of the page")
    .addOption(TIMEOUT)
    .addOption(OUTPUT)
    .addHelpText(
      "after",
      examples(
        "play set.json -o play.html",
        'play set.json robots.json --title "Week 3" -o week3.html',
      ),
    )
    .action(async (files, options) => {
      const { play } = await import("../commands/play.ts");
      finish(await play(files, options));
    });
}
