import type { Command } from "@commander-js/extra-typings";
import { examples, type Finish, OUTPUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { EXIT } from "../trouble.ts";

export function addElement(program: Command, finish: Finish): void {
  program.command("element")
    .description("write the script that defines <gridpress-puzzle>, for your own web pages")
    .option("--types", "write its TypeScript declarations instead")
    .addOption(OUTPUT)
    .addHelpText("after", examples("element -o gridpress.js", "element --types -o gridpress.d.ts"))
    .action(async (flags) => {
      const { ELEMENT_MODULE, ELEMENT_TYPES } = await import("../../web/element/bundle.min.js");
      using output = new Files().openOutput(flags.output);
      output.write(flags.types ? ELEMENT_TYPES : ELEMENT_MODULE);
      output.commit();
      finish(EXIT.ok);
    });
}
