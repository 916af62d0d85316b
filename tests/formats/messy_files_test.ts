import assert from "node:assert/strict";
import { check, convert, parseAnswers, parsePuzzles } from "../../mod.ts";
import { Decoder } from "../../src/formats/decoder.ts";
import { AnySplitter } from "../../src/formats/splitter.ts";
import { plain, ROBOTS, WIRES } from "../samples.ts";

const SET = [{ ...WIRES, id: "é Ж" }, ROBOTS];
const clean = convert(SET, "json").text;

function utf16(text, isLittleEndian) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), isLittleEndian);
  return new Uint8Array(view.buffer);
}

const WAYS_TO_SAVE = {
  "a byte-order mark": (text) => new TextEncoder().encode(`\ufeff${text}`),
  "UTF-16": (text) => utf16(`\ufeff${text}`.replaceAll("\n", "\r\n"), true),
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`, false),
  "UTF-16 with no mark": (text) => utf16(text, true),
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}`,
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "a code fence around it": (text) => `\`\`\`json\n${text}\`\`\`\n`,
  "no final newline": (text) => text.trimEnd(),
};

const FILES = {
  json: clean,
  jsonl: convert(SET, "jsonl").text,
  text: convert(SET, "text").text,
  net: "2x2:146c\n3x3w:2v3c7hb5141\n",
  asp: convert(ROBOTS, "asp").text,
};

for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
  Deno.test(`every format reads the same with ${way}`, () => {
    for (const text of Object.values(FILES)) {
      assert.deepEqual(parsePuzzles(save(text)), parsePuzzles(text));
    }
  });
}

Deno.test("entries do not depend on where the input is cut into pieces", () => {
  const entriesOf = (bytes, size) => {
    const [decoder, splitter, entries] = [new Decoder(), new AnySplitter(), []];
    for (let at = 0; at < bytes.length; at += size) {
      entries.push(...splitter.push(decoder.decode(bytes.subarray(at, at + size))));
    }
    return [...entries, ...splitter.push(decoder.decode()), ...splitter.end()];
  };
  for (
    const text of [
      ...Object.values(FILES),
      "[1]\n2x2:146c",
      `\`\`\`json\n${clean}`,
      '{"id":"a\\"}\\\\"}\n{"b":\n{"c":1}\n',
    ]
  ) {
    for (const bytes of [new TextEncoder().encode(text), WAYS_TO_SAVE["UTF-16"](text)]) {
      for (const size of [1, 2, 7]) assert.deepEqual(entriesOf(bytes, size), entriesOf(bytes, 1e6));
    }
  }
});

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const shouted = (key, value) =>
  typeof value === "string" && key !== "id" ? value.toUpperCase() : value;

const WAYS_TO_TYPE = {
  "pretty-printed, with keys in any order": JSON.stringify(SET, reversed, 2),
  "as objects in a row": SET.map((puzzle) => JSON.stringify(puzzle, null, 2)).join("\n"),
  "as objects on one line": SET.map((puzzle) => JSON.stringify(puzzle)).join(""),
  "as two arrays": SET.map((puzzle) => JSON.stringify([puzzle])).join("\n"),
  "in upper case": JSON.stringify(SET, shouted),
  "with numbers as strings": JSON.stringify(SET, (_, v) => typeof v === "number" ? `${v}` : v),
};

for (const [way, text] of Object.entries(WAYS_TO_TYPE)) {
  Deno.test(`JSON ${way} is written back as the clean file`, () => {
    assert.equal(convert(parsePuzzles(text), "json").text, clean);
  });
}

Deno.test("a numeric id is read as text", () => {
  assert.equal(parsePuzzles(JSON.stringify({ ...WIRES, id: 7 }))[0].id, "7");
});

Deno.test("left and top walls become right and bottom ones", () => {
  const walls = [{ row: 1, col: 1, side: "left" }, { row: 1, col: 1, side: "top" }];
  assert.deepEqual(parsePuzzles(JSON.stringify({ ...ROBOTS, walls }))[0].walls, [
    { row: 1, col: 0, side: "right" },
    { row: 0, col: 1, side: "bottom" },
  ]);
});

Deno.test("moves may be typed in short forms", () => {
  for (
    const moves of [["up", "right"], "U R", "ur", "Up, Right", "red up, red right", ["RED U", "r"]]
  ) {
    const [puzzle] = parsePuzzles(JSON.stringify({ ...ROBOTS, solution: { moves } }));
    assert.deepEqual(puzzle.solution, ROBOTS.solution);
  }
});

Deno.test("with several robots, moves must name the robot", () => {
  const puzzle = { ...ROBOTS, robots: [...ROBOTS.robots, { name: "blue", row: 2, col: 2 }] };
  const judge = (moves) => check(puzzle, { answer: parseAnswers(JSON.stringify({ moves }))[0] });
  assert.equal(judge("blue up, red up right").outcome, "pass");
  for (
    const short of ["B up, R up, R right", "B up R up R right", "B U, R U, R", [
      "b u",
      "r u",
      "r r",
    ]]
  ) {
    assert.equal(judge(short).message, judge("blue up, red up right").message);
  }
  assert.throws(() => judge("U R"), /move 1: say which robot goes up/);
  assert.throws(() => judge("red up, pink up"), /move 2: "pink" is not a direction or a robot/);
});

Deno.test("a grid may have a title and comments above it", () => {
  const { solution: _, id: __, ...board } = ROBOTS;
  for (
    const above of [
      "",
      "Week 3: robots\n",
      "# a comment\n// another\n\n",
      "[Draft]\n",
      "#EASY\n",
      "# WEEK 3\n",
      "Robots: 1\n",
      "Day\n",
    ]
  ) {
    assert.deepEqual(plain(parsePuzzles(`${above}.r#\n...\nR..\n`)), [board]);
    assert.deepEqual(parsePuzzles(`${above}╶╴\n┘┐\n`)[0].tiles, WIRES.tiles);
    assert.deepEqual(parsePuzzles(`${above}2x2:146C\n`)[0].tiles, WIRES.tiles);
  }
});

Deno.test("a row with no free cell is neither a title nor a comment", () => {
  const [walled] = parsePuzzles("# ## #\n. r . .\n# # ##\nR . . .");
  assert.deepEqual([walled.height, walled.blocks.length], [4, 8]);
  assert.equal(parsePuzzles("R G B A\n. . * Y")[0].robots.length, 5);
  assert.equal(parsePuzzles("radius = 1\n╶╴\n┘┐")[0].radius, 1);
});

Deno.test("a slip in one puzzle of a JSON set does not hide the others", () => {
  const set = [WIRES, WIRES, WIRES, ROBOTS];
  for (
    const text of [
      convert(set, "json").text,
      convert(set, "jsonl").text,
      JSON.stringify(set, null, 2),
      JSON.stringify(set, null, 4),
    ]
  ) {
    for (
      const [right, wrong] of [['"u"', '"u'], [/\}(?=,?\n {0,4}\{)/, ""], ["]", ""], [
        /"station":/,
        "",
      ]]
    ) {
      const splitter = new AnySplitter();
      const entries = [...splitter.push(text.replace(right, wrong)), ...splitter.end()];
      assert.deepEqual(entries.slice(1).map(({ text }) => JSON.parse(text)), set.slice(1));
    }
  }
});
