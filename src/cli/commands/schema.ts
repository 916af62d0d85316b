import { jsonSchema } from "../../formats/json/json_schema.ts";
import { toAscii } from "../../formats/json/write.ts";
import { EXIT, type ExitStatus } from "../exit_status.ts";
import { openOutput } from "../io/output.ts";

export function schema(subject: "puzzle" | "answer", flags: { output?: string }): ExitStatus {
  using output = openOutput(flags.output);
  const lines = JSON.stringify(jsonSchema(subject), null, 2).split("\n");
  output.write(`${lines.map(toAscii).join("\n")}\n`);
  output.commit();
  return EXIT.ok;
}
