// The commands that made the golden files give the same bytes for ever.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { GOLDEN, linesOf, outputOf } from "../golden.ts";

for (const folder of Object.values(GOLDEN)) {
  for (const [command, name] of linesOf(`${folder}/commands.txt`, " > ")) {
    Deno.test(`${command} makes ${name} again`, async () => {
      const stored = Deno.readTextFileSync(`${folder}/${name}`);
      assert.equal(await outputOf(folder, command.split(" ")), stored);
    });
  }

  // Long sets reach the generators' rare paths, and only their SHA-256 is kept.
  for (const [digest, command] of linesOf(`${folder}/digests.txt`, "  ")) {
    Deno.test(`${command} gives the same bytes as ever`, async () => {
      const output = await outputOf(folder, command.split(" "));
      assert.equal(createHash("sha256").update(output).digest("hex"), digest);
    });
  }
}
