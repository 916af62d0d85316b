import type { Command } from "@commander-js/extra-typings";
import { OUTPUT_FORMATS } from "../../formats/framing.ts";
import { choice, examples, FILES, type Finish, JOBS, outDir, OUTPUT } from "./options.ts";

export function declareConvert(program: Command, finish: Finish): void {
  program.command("convert")
    .description("translate between formats")
    .addArgument(FILES)
    .addOption(choice("--to <format>", "the format to write; json by default", OUTPUT_FORMATS))
    .addOption(OUTPUT)
    .addOption(outDir("puzzle"))
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        "convert board.json --to net",
        "convert drawn.txt --to json -o drawn.json",
        "convert robots.json --to asp --out-dir facts",
      ),
    )
    .action(async (files, options) => {
      const { convert } = await import("../commands/convert.ts");
      finish(await convert(files, options));
    });
}
