import type { Command } from "@commander-js/extra-typings";
import { examples, type Finish } from "../flags.ts";
import { writeStdout } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

export function addRpc(program: Command, finish: Finish): void {
  program.command("rpc")
    .description(
      "generate, solve, check and play for another program, by JSON-RPC on standard input",
    )
    .addHelpText("after", examples("rpc < requests.jsonl"))
    .action(async () => {
      const { createMethods } = await import("../rpc/methods.ts");
      const { replyTo } = await import("../rpc/protocol.ts");
      const { inputLines } = await import("../rpc/lines.ts");
      const methods = createMethods();
      for await (const line of inputLines()) {
        const reply = replyTo(line, methods);
        if (reply !== undefined) writeStdout(`${reply}\n`);
      }
      finish(EXIT.ok);
    });
}
