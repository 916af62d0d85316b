import assert from "node:assert/strict";
import { DENO_RUN, PROJECT, runProgram } from "./cli/harness.ts";

/** The folder of each version's golden files. */
export const GOLDEN = {
  1: `${PROJECT}fixtures/golden`,
  2: `${PROJECT}fixtures/golden/2`,
  3: `${PROJECT}fixtures/golden/3`,
};

export function linesOf(path, separator) {
  return Deno.readTextFileSync(path).trim().split("\n").map((line) => line.split(separator));
}

export async function outputOf(cwd, args) {
  const { code, out, err } = await runProgram(Deno.execPath(), [...DENO_RUN, ...args], { cwd });
  assert.equal(code, 0, err);
  return out;
}
