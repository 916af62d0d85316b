import type { Command } from "@commander-js/extra-typings";
import { DEFAULT_SEARCH_LIMITS } from "../../core/solving.ts";
import { examples, type Finish, LANG, OUTPUT, TIMEOUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { EXIT } from "../trouble.ts";

export function addStudio(program: Command, finish: Finish): void {
  program.command("studio")
    .description("write one HTML file in which boards are drawn, checked, played and shared")
    .option("--title <text>", "the heading of the page")
    .addOption(LANG)
    .addOption(TIMEOUT)
    .addOption(OUTPUT)
    .addHelpText("after", examples("studio -o studio.html"))
    .action(async ({ output: path, title, lang, timeout = DEFAULT_SEARCH_LIMITS.timeout }) => {
      const { studioPage } = await import("../../web/studio/render_studio.ts");
      const files = new Files();
      using output = files.openOutput(path);
      output.write(studioPage({ title, lang: await files.readLang(lang), timeout }));
      output.commit();
      finish(EXIT.ok);
    });
}
