import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { KINDS } from "../src/kinds/mod.ts";
import { PROJECT } from "./cli/harness.ts";

/** A folder may import itself and the layers before its own. */
const LAYERS = [
  ["grid"],
  ["core"],
  ["toolkit/i18n"],
  ["toolkit/notation", "toolkit/graphics", "toolkit/game"],
  ["toolkit/ui"],
  ["kinds"],
  ["puzzles"],
  ["formats"],
  ["print"],
  ["web"],
  ["catalogues.ts"],
  ["plan"],
  ["cli"],
];

const isList = (path) => path === "kinds/mod.ts" || path.startsWith("kinds/lists/");
const KIND_NAMES = Object.keys(KINDS);

const sources = readdirSync(`${PROJECT}src`, { recursive: true })
  .filter((path) => /\.(ts|css)$/.test(path))
  .map((name) => {
    const path = name.replaceAll("\\", "/");
    const text = readFileSync(`${PROJECT}src/${path}`, "utf8");
    const code = text.replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const targets = (form) => [...code.matchAll(form)].map(([, to]) => join(dirname(path), to));
    return {
      path,
      code,
      imports: targets(/(?:from |import ?\(?)"(\.[^"]+\.ts)"/g),
      loads: targets(/^(?:import|export) (?!type )[^;"]*from "(\.[^"]+\.ts)"/gm),
    };
  });

const folderOf = (path) => path.match(/^(toolkit\/)?[^/]+/)[0];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

/** The folder under `kinds/` that holds a file: a kind's own, or one that kinds share. */
const kindFolderOf = (path) => path.match(/^kinds\/(?!lists)(\w+)\//)?.[1];

/** Each import that breaks a rule, as a line to read. */
const importsWhere = (isWrong) =>
  sources.flatMap(({ path, imports }) =>
    imports.filter((target) => isWrong(path, target)).map((target) => `${path} imports ${target}`)
  );

const filesWhere = (isWrong) => sources.filter(isWrong).map(({ path }) => path);

Deno.test("imports point one way", () => {
  assert.deepEqual(filesWhere(({ path }) => layerOf(path) < 0), []);
  assert.deepEqual(
    importsWhere((from, to) => folderOf(from) !== folderOf(to) && layerOf(to) >= layerOf(from)),
    [],
  );
});

Deno.test("only the lists of kinds import a kind, and no kind imports a list", () => {
  assert.deepEqual(
    importsWhere((from, to) => {
      const [own, other] = [kindFolderOf(from), kindFolderOf(to)];
      if (isList(to)) return own !== undefined;
      if (other === undefined || other === own || isList(from)) return false;
      return own === undefined || KIND_NAMES.includes(other);
    }),
    [],
  );
});

Deno.test("no code names a kind but its own and the lists", () => {
  for (const name of KIND_NAMES) {
    const naming = filesWhere(({ path, code }) =>
      !isList(path) && kindFolderOf(path) !== name && code.toLowerCase().includes(name)
    );
    assert.deepEqual(naming, [], `these name ${name}`);
  }
});

// Saved catalogues fix the ids of the messages and the cases that they choose by.
const wireEngine = sources.filter(({ path }) =>
  /^kinds\/wires\/(deduction|search|generator|explain|rules|hints)/.test(path) &&
  !path.endsWith("messages.ts")
);

Deno.test("the wire kinds' engine has no rule of stations or their radii", () => {
  const naming = wireEngine.filter(({ code }) => /station|radi(us|i)|"(far|reach)"/i.test(code));
  assert.deepEqual(naming.map(({ path }) => path), []);
});

Deno.test("the wire kinds' engine knows no tiling but by its table", () => {
  const assuming = wireEngine.filter(({ code }) => /grid\/direction|\b(SQUARE|HEX)\b/.test(code));
  assert.deepEqual(assuming.map(({ path }) => path), []);
});

Deno.test("no module loads itself through others", () => {
  const loads = new Map(sources.map(({ path, loads }) => [path, loads]));
  const cleared = new Set();
  const visit = (path, chain) => {
    assert.ok(!chain.includes(path), [...chain, path].join(" > "));
    if (cleared.has(path)) return;
    for (const next of loads.get(path) ?? []) visit(next, [...chain, path]);
    cleared.add(path);
  };
  for (const path of loads.keys()) visit(path, []);
});

Deno.test("a program that only generates loads no drawing, wording or page", () => {
  const loads = new Map(sources.map(({ path, loads }) => [path, loads]));
  const loaded = new Set(["puzzles/generate.ts", "cli/run.ts", "cli/commands/generate.ts"]);
  for (const path of loaded) for (const next of loads.get(path)) loaded.add(next);
  const needless =
    /^(print|web|toolkit\/(graphics|ui))\/|\/(drawing|explain|play)\b|^kinds.*messages/;
  assert.deepEqual([...loaded].filter((path) => needless.test(path)), []);
});

Deno.test("only the command line touches the system or keeps a variable between calls", () => {
  const outside = ({ path }) => folderOf(path) !== "cli";
  assert.deepEqual(filesWhere((file) => outside(file) && /\bDeno\.\w|"node:/.test(file.code)), []);
  assert.deepEqual(filesWhere((file) => outside(file) && /^(export )?let /m.test(file.code)), []);
});
