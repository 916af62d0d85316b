import type { Command } from "@commander-js/extra-typings";
import { examples, type Finish } from "../flags.ts";
import { writeStdout } from "../io/streams.ts";
import { EXIT } from "../trouble.ts";

/** A trim throws compiled code away, so a slow client should not get one every few lines. */
const LINES_A_TRIM = 10_000;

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
      const { Heap } = await import("../batch/heap.ts");
      const methods = createMethods();
      const heap = new Heap();
      let lines = 0;
      for await (const line of inputLines()) {
        const reply = replyTo(line, methods);
        if (reply !== undefined) writeStdout(`${reply}\n`);
        if (++lines % LINES_A_TRIM === 0) await heap.trim();
      }
      finish(EXIT.ok);
    });
}
