// A stored plan gives the same puzzles for ever. Its golden files are never written again.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { workspace } from "../cli/harness.ts";
import { GOLDEN, outputOf } from "../golden.ts";

const PLANS = [2, 3].flatMap((version) => {
  const folder = `${GOLDEN[version]}/plans`;
  return readdirSync(folder).filter((file) => file.endsWith(".toml"))
    .map((file) => ({ version, folder, name: file.replace(".toml", "") }));
});

for (const { version, folder, name } of PLANS) {
  Deno.test(`version ${version}: ${name}.toml gives the same puzzles as ever`, async () => {
    using here = workspace();
    await outputOf(folder, ["build", `${name}.toml`, "--out-dir", here.dir]);
    const stored = readdirSync(`${folder}/${name}`, { recursive: true })
      .filter((path) => path.endsWith(".jsonl"));
    assert.ok(stored.includes("puzzles.jsonl"));
    for (const path of stored) {
      assert.equal(here.read(path), Deno.readTextFileSync(`${folder}/${name}/${path}`), path);
    }
  });
}
