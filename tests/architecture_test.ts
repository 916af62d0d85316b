import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { PROJECT } from "./cli/harness.ts";

/** A folder may import itself and the layers before its own. */
const LAYERS = [
  ["grid"],
  ["core"],
  ["text"],
  ["notation", "shapes"],
  ["screen"],
  ["kinds"],
  ["puzzles"],
  ["formats"],
  ["print", "play"],
  ["plan"],
  ["cli"],
];

const sources = readdirSync(`${PROJECT}src`, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => {
    const text = readFileSync(`${PROJECT}src/${path}`, "utf8");
    return { path, folder: path.split(sep)[0], code: text.replace(/\/\*\*[^]*?\*\//g, "") };
  });

const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

Deno.test("imports point one way", () => {
  for (const { path, folder, code } of sources) {
    assert.notEqual(layerOf(folder), -1, `${folder} has no layer`);
    for (const [, target] of code.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)) {
      const other = join(dirname(path), target).split(sep)[0];
      assert.ok(other === folder || layerOf(other) < layerOf(folder), `${path} imports ${target}`);
    }
  }
});

Deno.test("only the command line touches the system, and only its declarations know the parser", () => {
  for (const { path, folder, code } of sources) {
    if (folder !== "cli") assert.doesNotMatch(code, /\bDeno\.\w|"node:/, path);
    if (code.includes('"@commander-js')) assert.match(path, /^cli.(declarations|program)/);
  }
});
