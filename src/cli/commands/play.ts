import type { Command } from "@commander-js/extra-typings";
import { examples, FILES, type Finish, JOBS, LANG, OUTPUT, TIMEOUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { warn } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

export function addPlay(program: Command, finish: Finish): void {
  program.command("play")
    .description("write one HTML file in which the puzzles can be played")
    .addArgument(FILES)
    .option("--title <text>", "the heading of the page")
    .addOption(LANG)
    .addOption(TIMEOUT)
    .addOption(OUTPUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        "play set.json -o play.html",
        'play set.json robots.json --title "Week 3" -o week3.html',
      ),
    )
    .action(async (paths, { output: path, lang, jobs, ...options }) => {
      const { gather } = await import("../tasks/gathering.ts");
      const { nameInSet, VET, warningIfSolved } = await import("../../puzzles/vet.ts");
      const { playPage, settlePlay } = await import("../../web/page/render_page.ts");
      const { Warnings } = await import("../../print/warnings.ts");
      const files = new Files();
      using output = files.openOutput(path);
      const settings = settlePlay({ ...options, lang: await files.readLang(lang) });
      const { timeout } = settings;
      const vetted = await gather(await files.openInput(paths), VET, { timeout }, jobs);
      if (!vetted) return finish(EXIT.badInput);
      output.write(playPage(vetted, settings));
      const warnings = new Warnings();
      vetted.forEach(({ puzzle }, index) => {
        const solved = warningIfSolved(puzzle);
        if (solved) warnings.add(solved, nameInSet(puzzle, index));
      });
      warnings.list().forEach(warn);
      output.commit();
      finish(EXIT.ok);
    });
}
