import type { Command } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import { extensionOf, OUTPUT_FORMATS, whyOnlyOne } from "../../formats/write.ts";
import { Pool } from "../batch/pool.ts";
import {
  choice,
  examples,
  FILES,
  type Finish,
  JOBS,
  kindsExamples,
  outDir,
  OUTPUT,
  TIMEOUT,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles, type Written } from "../io/set_writer.ts";

export function addConvert(program: Command, finish: Finish): void {
  program.command("convert")
    .description("translate between formats")
    .addArgument(FILES)
    .addOption(choice("--to <format>", "the format to write; json by default", OUTPUT_FORMATS))
    .option("--base <url>", "the address that each link starts with")
    .addOption(OUTPUT)
    .addOption(outDir("puzzle"))
    .addOption(TIMEOUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        ...kindsExamples("convert").toSpliced(1, 0, "convert drawn.txt --to json -o drawn.json"),
        "convert set.json --to prompt -o prompts.jsonl",
        "convert set.json --to link --base https://example.com/studio.html",
      ),
    )
    .action(async (paths, { to: format = "json", base, output, outDir, timeout, jobs }) => {
      const { CONVERT } = await import("../tasks/rewriting.ts");
      const { assertConvertOptions } = await import("../../formats/convert.ts");
      const options = { base, timeout };
      assertConvertOptions(format, options);
      const files = new Files();
      using pool = new Pool(jobs);
      let converted = pool.run(await files.openInput(paths), CONVERT, { format, options });
      const refusal = outDir === undefined && whyOnlyOne(format);
      if (refusal) converted = onlyOne(converted, refusal);
      // Nothing reads a prompt back as a puzzle.
      const mayReplaceInput = format !== "prompt";
      const extension = extensionOf(format);
      finish(
        await writePuzzles(converted, files, {
          format,
          extension,
          output,
          outDir,
          mayReplaceInput,
        }),
      );
    });
}

/** Holds back the one puzzle that a file may have, until it is known to be the only one. */
async function* onlyOne(
  groups: AsyncIterable<Written[]>,
  refusal: string,
): AsyncGenerator<Written[]> {
  const held: Written[] = [];
  for await (const group of groups) {
    yield group.filter(({ text }) => text === undefined);
    if (held.push(...group.filter(({ text }) => text !== undefined)) > 1) {
      throw new InputError(`${refusal}: use --out-dir to get a file for each`);
    }
  }
  yield held;
}
