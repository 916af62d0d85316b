import assert from "node:assert/strict";
import { check, convert, parseAnswers, parsePuzzles, solve, validatePuzzle } from "../../mod.ts";

const BOARD = {
  version: 3,
  kind: "lightemall",
  grid: "hex",
  width: 3,
  height: 3,
  tiles: ["10 08 04", "2d 09 01", "08 23 22"],
  station: { row: 1, col: 1 },
};
const KEY = { tiles: ["20 10 10", "36 12 10", "02 07 0a"], station: { row: 2, col: 1 } };
const ROWS = "10 08 04\n 2d 09 01\n08 23 22\n";

const refuses = (text, message) =>
  assert.throws(() => parsePuzzles(text), { name: "InputError", message }, text);
const json = (changes) => JSON.stringify({ ...BOARD, ...changes });

Deno.test("a hexagonal board is written as it was read, and a square one names no grid", () => {
  assert.equal(convert(parsePuzzles(json({ version: 1 }))[0], "json").text, `${json()}\n`);
  const loose = { grid: "HEX", tiles: ["10  08 04", " 2D 09 01", "08 23 22 "] };
  assert.deepEqual(parsePuzzles(json(loose)), [BOARD]);
  const square = validatePuzzle({ ...BOARD, grid: "square", tiles: ["954", "bd4", "234"] });
  assert.deepEqual([square.version, "grid" in square], [1, false]);
});

Deno.test("a wall is read under six names, and written under three", () => {
  const wallsOf = (changes) =>
    validatePuzzle({ ...BOARD, ...changes }).walls?.map((wall) => Object.values(wall).join(" "));
  const around = (row, col) =>
    ["right", "top-right", "top-left", "left", "bottom-left", "bottom-right"]
      .map((side) => ({ row, col, side }));
  assert.deepEqual(
    wallsOf({ walls: around(1, 1) }).join(", "),
    "1 1 right, 0 2 bottom-left, 0 1 bottom-right, 1 0 right, 1 1 bottom-left, 1 1 bottom-right",
  );
  assert.equal(wallsOf({ walls: around(0, 0).slice(1, 4) }), undefined);
  assert.deepEqual(
    wallsOf({ walls: around(0, 0).slice(1, 4), wrap: true }),
    ["2 1 bottom-left", "2 0 bottom-right", "0 2 right"],
  );
});

Deno.test("tiles and walls of the wrong tiling are refused with their place", () => {
  refuses(json({ grid: undefined }), /tiles\[0\]: .*needs "grid": "hex"/);
  refuses(json({ tiles: ["954", "bd4", "234"] }), /tiles\[0\]: a hexagon is two hex digits/);
  refuses(json({ tiles: ["10 08 04", "2d 9 01", "08 23 22"] }), /tiles\[1\]: "9" at col 1/);
  refuses(json({ tiles: ["10 08 04", "2d 09 40", "08 23 22"] }), /"40" at col 2 .* up to 3f/);
  refuses(json({ tiles: ["10 08 04", "2d 09", "08 23 22"] }), /has 2 tiles, but width is 3/);
  refuses(json({ holes: [{ row: 0, col: 1 }] }), /holes\[0\]: .* must be 00/);
  refuses(json({ walls: [{ row: 0, col: 0, side: "bottom" }] }), /walls\[0\].side: .*bottom-left/);
  const walls = [{ row: 0, col: 0, side: "bottom-left" }];
  refuses(json({ grid: "square", tiles: ["954", "bd4", "234"], walls }), /on a square grid/);
});

Deno.test("a text grid of hexagons is read as people type it", () => {
  for (
    const text of [
      `grid: hex\n${ROWS}`,
      `Monday 12\n\nGrid = Hexagonal\n\n${ROWS.toUpperCase().replaceAll(" ", "\t")}`,
      `size: 3x3\ngrid: hex\n${ROWS.replaceAll("\n ", "\n").replaceAll("\n", "\r\n\r\n")}`,
    ]
  ) assert.deepEqual(parsePuzzles(text), [BOARD], text);
  assert.equal(parsePuzzles("Grid: 3\nWalls: none\n12 25 26\n\n╶╴\n┘┐\n")[0].width, 2);
});

Deno.test("a text grid that could be misread is refused", () => {
  refuses(ROWS, /needs "grid: hex"/);
  refuses(`grid: hex\n${ROWS.replace("10", "1O")}`, /line 2: "1O" is not a cell/);
  refuses(`grid: hex\n${ROWS.replace(" 01", "")}`, /line 3: has 2 cells/);
  refuses(`grid: hex\n  10 08 04\n2d 09 01\n  08 23 22`, /line 3: it starts left of the row above/);
  refuses("grid: hex\n01 08\n\n01 08\n", /line 4: .* its size if it has blank lines/);
  refuses(`grid: hex\nwalls: 0,0 sideways\n${ROWS}`, /line 2, walls: expected a value such as/);
});

Deno.test("holes, bare tiles, walls, wrapping and stations survive a text grid", () => {
  const { station: _, ...outline } = BOARD;
  const puzzle = validatePuzzle({
    ...outline,
    kind: "substations",
    tiles: ["00 08 04", "0d 09 01", "00 03 22"],
    wrap: true,
    holes: [{ row: 0, col: 0 }],
    walls: [{ row: 2, col: 1, side: "bottom-left" }, { row: 1, col: 1, side: "right" }],
    stations: [{ row: 2, col: 0, radius: 0 }, { row: 1, col: 1, radius: 4 }],
  });
  const { text, dropped } = convert(puzzle, "text");
  assert.ok(text.endsWith("\n..  08  04\n  0d  09  01\n··  03  22\n"), text);
  assert.deepEqual([parsePuzzles(text), dropped], [[puzzle], []]);
  assert.deepEqual(parsePuzzles(text.replace("..", "00")), [puzzle]);
});

Deno.test("hexapipes' files are read with or without a grid, and written", () => {
  const file = { width: 3, height: 3, wrap: false, tiles: [16, 8, 4, 45, 9, 1, 8, 35, 34] };
  assert.deepEqual(parsePuzzles(JSON.stringify(file)), [BOARD]);
  assert.deepEqual(JSON.parse(convert(BOARD, "hexapipes").text), { grid: "hexagonal", ...file });
  const walled = { ...BOARD, walls: [{ row: 0, col: 0, side: "right" }] };
  assert.throws(() => convert(walled, "hexapipes"), /walls for hexapipes/);
  assert.throws(() => convert([BOARD, BOARD], "hexapipes"), /several puzzles/);
  assert.throws(() => convert(BOARD, "net"), /hexagonal board as a Net ID/);
});

Deno.test("an answer's hexagons may be typed in rows, in one run or tile by tile", () => {
  const outcomeOf = (tiles) =>
    check(BOARD, { answer: parseAnswers(JSON.stringify({ ...KEY, tiles }))[0] }).outcome;
  const rows = KEY.tiles;
  for (const tiles of [rows, ...["\n", " / ", " "].map((gap) => rows.join(gap))]) {
    assert.equal(outcomeOf(tiles), "pass", tiles);
  }
  assert.equal(outcomeOf(rows.map((row) => row.replaceAll(" ", "").toUpperCase())), "pass");
  for (const last of ["2 7 a", "02 07", "02 07 4a", "02 07 0a 0"]) {
    assert.equal(outcomeOf([...rows.slice(0, 2), last]), "fail", last);
  }
});

Deno.test("a prompt states the tiling, hides a solved board, and its answer passes", () => {
  const solved = solve({ ...BOARD, tiles: KEY.tiles });
  const { prompt, answer } = JSON.parse(convert(solved, "prompt").text);
  assert.match(prompt, /hexagons with pointed tops.*0b 16 19 25 2c 32/);
  assert.match(prompt, /\n01 01 01\n1b 09 01\n01 07 05\n/);
  assert.ok(answer.startsWith(`${KEY.tiles.join("\n")}\nstation: `));
});
