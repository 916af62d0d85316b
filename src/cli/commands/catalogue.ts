import type { Command } from "@commander-js/extra-typings";
import { examples, type Finish, OUTPUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { EXIT } from "../trouble.ts";

export function addCatalogue(program: Command, finish: Finish): void {
  program.command("catalogue")
    .description("write every message that a solver reads, to translate and pass to --lang")
    .argument("[language]", "a tag such as fr; the messages are English but for de and es", "en")
    .addOption(OUTPUT)
    .addHelpText("after", examples("catalogue fr -o fr.json", "catalogue de"))
    .action(async (language, flags) => {
      const { catalogueOf } = await import("../../catalogues.ts");
      using output = new Files().openOutput(flags.output);
      output.write(`${JSON.stringify(catalogueOf(language), null, 2)}\n`);
      output.commit();
      finish(EXIT.ok);
    });
}
