import assert from "node:assert/strict";
import { Command } from "@commander-js/extra-typings";
import { declared, withFilesRead } from "../../src/cli/flags.ts";
import { Files } from "../../src/cli/io/files.ts";
import { readWholeNumber } from "../../src/core/options.ts";
import { workspace } from "./harness.ts";

const FLAGS = [
  { name: "twoWords", help: "a switch", only: ["One", "Two"] },
  { name: "number", help: "from a file", value: "file", read: readWholeNumber, readsFile: true },
];

function command() {
  return FLAGS.reduce((command, flag) => command.addOption(declared(flag)), new Command());
}

function valuesOf(words, files) {
  return withFilesRead(command().parse(words, { from: "user" }).opts(), FLAGS, files);
}

Deno.test("a declared option is a flag, listed under the kinds that have it", async () => {
  assert.match(command().helpInformation(), /One and Two only:\n +--two-words +a switch/);
  assert.deepEqual(await valuesOf(["--two-words"], new Files()), { twoWords: true });
});

Deno.test("a flag's file is read, named in a fault, and guarded like any input", async () => {
  using here = workspace({ good: "\ufeff12\r\n", bad: "many" });
  const [good, bad] = ["good", "bad"].map((name) => `${here.dir}/${name}`);
  const files = new Files();
  assert.deepEqual(await valuesOf(["--number", good], files), { number: 12 });
  assert.throws(() => files.openOutput(good), /it is one of the inputs/);
  await assert.rejects(valuesOf(["--number", bad], files), /number .*bad: Expected a whole number/);
});
