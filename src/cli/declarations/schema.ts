import { Argument, type Command } from "@commander-js/extra-typings";
import { examples, type Finish, OUTPUT } from "./options.ts";

export function declareSchema(program: Command, finish: Finish): void {
  program.command("schema")
    .description("write the JSON Schema of a puzzle file or an answer file")
    .addArgument(
      new Argument("[subject]", "what the file holds").choices(["puzzle", "answer"] as const)
        .default("puzzle" as const),
    )
    .addOption(OUTPUT)
    .addHelpText("after", examples("schema -o puzzle.schema.json", "schema answer"))
    .action(async (subject, options) => {
      const { schema } = await import("../commands/schema.ts");
      finish(schema(subject, options));
    });
}
