import { Argument, type Command } from "@commander-js/extra-typings";
import { toAscii } from "../../core/error_wording.ts";
import { examples, type Finish, OUTPUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { EXIT } from "../trouble.ts";

export function addSchema(program: Command, finish: Finish): void {
  program.command("schema")
    .description("write the JSON Schema of a puzzle file or an answer file")
    .addArgument(
      new Argument("[subject]", "what the file holds").choices(["puzzle", "answer"] as const)
        .default("puzzle" as const),
    )
    .addOption(OUTPUT)
    .addHelpText("after", examples("schema -o puzzle.schema.json", "schema answer"))
    .action(async (subject, flags) => {
      const { jsonSchema } = await import("../../formats/json/json_schema.ts");
      using output = new Files().openOutput(flags.output);
      const lines = JSON.stringify(jsonSchema(subject), null, 2).split("\n");
      output.write(`${lines.map(toAscii).join("\n")}\n`);
      output.commit();
      finish(EXIT.ok);
    });
}
