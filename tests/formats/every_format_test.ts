// Every reader through every writer and back. Formats, kinds, options and fields are taken from
// their declarations, so a new one joins by itself, or fails here until it has a sample.
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { check, convert, generate, InputError, parsePuzzles, scramble, solve } from "../../mod.ts";
import { JSON_READERS, LINE_READERS } from "../../src/formats/readers.ts";
import { AnySplitter } from "../../src/formats/splitter.ts";
import { OUTPUT_FORMATS } from "../../src/formats/write.ts";
import { ALL_MAKERS } from "../../src/kinds/lists/makers.ts";
import { PUZZLE_FIELDS, SOLVE_OPTIONS } from "../../src/puzzles/declarations.ts";
import { PROJECT } from "../cli/harness.ts";
import { AWKWARD_TEXT, plain } from "../samples.ts";

/** What `make` gives, or nothing if it is refused as bad input. */
function unlessRefused(make) {
  try {
    return [make()];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A prompt comes back as an answer, and not as a puzzle. */
const STORES = OUTPUT_FORMATS.filter((format) => format !== "prompt");

/** Files as other programs and people write them. */
const FILES = readdirSync(`${PROJECT}fixtures/cases`)
  .map((name) => readFileSync(`${PROJECT}fixtures/cases/${name}`, "utf8"))
  .filter((text) => unlessRefused(() => parsePuzzles(text)).length > 0);

const SHAPE = [".#####.", "#######", "###.###", "#######", "#######", "#######", ".#####."];
const LIKELY_VALUES = [true, 2, 0.25, SHAPE];

/** A kind's puzzles: a plain one, and one with each value of each option that it will take alone. */
function madeBy({ name: kind, options }) {
  const settings = Object.entries(options).flatMap(([name, { choices }]) =>
    (choices?.slice(0, 2) ?? LIKELY_VALUES).map((value) => ({ [name]: value }))
  );
  return [{}, ...settings].flatMap((setting) =>
    unlessRefused(() => generate({ kind, size: 7, seed: 1, ...setting }))
  );
}

const READ = FILES.flatMap((text) => parsePuzzles(text));
const SOURCES = [...READ, ...ALL_MAKERS.flatMap(madeBy)];

const entriesOf = (text, splitter = new AnySplitter()) => [
  ...splitter.push(text),
  ...splitter.end(),
];

Deno.test("every reader and every field has a sample", () => {
  const written = SOURCES.flatMap((puzzle) =>
    STORES.flatMap((format) => unlessRefused(() => convert(puzzle, format).text))
  );
  const entries = [...FILES, ...written].flatMap((text) => entriesOf(text));
  for (const name of ["json", "text", ...LINE_READERS.keys()]) {
    assert.ok(entries.some(({ format }) => format === name), `fixtures/cases has no ${name}`);
  }
  const objects = entries.filter(({ format }) => format === "json").map((e) => JSON.parse(e.text));
  for (const { contents, recognises } of JSON_READERS) {
    assert.ok(objects.some(recognises), `fixtures/cases has no ${contents}`);
  }
  for (const [kind, fields] of Object.entries(PUZZLE_FIELDS)) {
    for (const field of Object.keys(fields).filter((field) => field !== "meta")) {
      const has = (puzzle) => puzzle.kind === kind && field in puzzle;
      assert.ok(SOURCES.some(has), `no ${kind} has ${field}`);
    }
  }
});

/** Writes a puzzle in each format that takes it. All that is not reported as dropped comes back. */
function assertSurvives(puzzle) {
  for (const format of STORES) {
    for (const { text, dropped } of unlessRefused(() => convert(puzzle, format))) {
      const [back, ...more] = parsePuzzles(text);
      assert.deepEqual(more, []);
      if (format.startsWith("json")) assert.deepEqual(plain(back), plain(puzzle));
      // What a format changes, it tells in words that start with the field's name.
      const isLost = (field) => field === "version" || dropped.some((lost) => lost.includes(field));
      const kept = Object.keys(puzzle).filter((field) => !isLost(field));
      if (dropped.some((lost) => lost.includes("blocks"))) kept.splice(kept.indexOf("walls"), 1);
      for (const field of kept) {
        assert.deepEqual(plain([back[field]]), plain([puzzle[field]]), `${field} in ${text}`);
      }
    }
  }
  for (const { text } of puzzle.solution ? unlessRefused(() => convert(puzzle, "prompt")) : []) {
    const { answer } = JSON.parse(text);
    assert.equal(check(puzzle, { answer: { answer } }).outcome, "pass", text);
  }
}

Deno.test("every sample survives every writer", () => {
  for (const puzzle of SOURCES) assertSurvives(puzzle);
});

Deno.test("so it does after solve or scramble, with any id and meta", () => {
  const switches = Object.keys(SOLVE_OPTIONS).map((name) => ({ [name]: true }));
  const changes = [
    (puzzle) => puzzle,
    (puzzle) => scramble(puzzle, { seed: 1 }),
    ...[{}, ...switches].map((options) => (puzzle) => solve(puzzle, options)),
  ];
  const id = fc.oneof(fc.string({ unit: "binary" }), fc.constant(AWKWARD_TEXT));
  const extras = fc.record({ id, meta: fc.jsonValue() }, { requiredKeys: [] });
  const solvable = SOURCES.filter((puzzle) => solve(puzzle).solution);
  fc.assert(
    fc.property(
      fc.constantFrom(...solvable),
      fc.constantFrom(...changes),
      extras,
      (source, change, extra) => {
        const [read] = parsePuzzles(convert({ ...source, ...extra }, "json").text);
        unlessRefused(() => change(read)).forEach(assertSurvives);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
