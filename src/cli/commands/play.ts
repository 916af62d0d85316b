import type { Command } from "@commander-js/extra-typings";
import { examples, FILES, type Finish, OUTPUT, TIMEOUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { EXIT } from "../trouble.ts";

export function addPlay(program: Command, finish: Finish): void {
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
    .action(async (paths, { output: path, ...options }) => {
      const { gather } = await import("../tasks/gathering.ts");
      const { renderPlayPage } = await import("../../play/render_page.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const puzzles = await gather(await files.openInput(paths));
      if (!puzzles) return finish(EXIT.badInput);
      output.write(renderPlayPage(puzzles, options));
      output.commit();
      finish(EXIT.ok);
    });
}
