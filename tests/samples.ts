import * as fc from "fast-check";

/** A 2x2 wire puzzle with its key. */
export const WIRES = {
  version: 1,
  kind: "lightemall",
  id: "u",
  width: 2,
  height: 2,
  tiles: ["14", "6c"],
  station: { row: 0, col: 1 },
  radius: 2,
  solution: { tiles: ["88", "36"], station: { row: 1, col: 1 } },
};

/** A 3x3 Ricochet with its key. */
export const ROBOTS = {
  version: 1,
  kind: "ricochet",
  id: "r",
  width: 3,
  height: 3,
  blocks: [{ row: 0, col: 2 }],
  walls: [],
  robots: [{ name: "red", row: 2, col: 0 }],
  target: { row: 0, col: 1, robot: "red" },
  solution: { moves: [{ robot: "red", direction: "up" }, { robot: "red", direction: "right" }] },
};

/** A 3x2 wire puzzle with two stations. */
export const SUBSTATIONS = {
  version: 2,
  kind: "substations",
  width: 3,
  height: 2,
  tiles: ["249", "c11"],
  stations: [{ row: 0, col: 0, radius: 2 }, { row: 1, col: 2, radius: 2 }],
};

/** One robot cannot stop in the middle of an empty board. */
export const UNSOLVABLE = {
  ...ROBOTS,
  id: "none",
  blocks: [],
  target: { row: 1, col: 1, robot: "red" },
  solution: undefined,
};

/** Text that tries to be markup, a path, a format string or a second line. */
export const AWKWARD_TEXT = "../<b>&\"'%0A]]>::error::\r\n\u0000\u001b é Ж \ud800 😀";

const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constant(AWKWARD_TEXT));

const outlines = (wrap: fc.Arbitrary<boolean>, isSquare = false) =>
  fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }), wrap)
    .map(([width, height, wrap]) => ({ width, height: isSquare ? width : height, wrap }))
    .filter(({ width, height }) => width * height > 1)
    .chain(({ width, height, wrap }) => {
      const cells = Array.from(
        { length: width * height },
        (_, i) => ({ row: Math.floor(i / width), col: i % width }),
      );
      const edges = cells.flatMap((cell) => [
        ...wrap || cell.col < width - 1 ? [{ ...cell, side: "right" }] : [],
        ...wrap || cell.row < height - 1 ? [{ ...cell, side: "bottom" }] : [],
      ]);
      return fc.record({
        size: fc.constant({ width, height }),
        wrap: fc.constant(wrap),
        cells: fc.shuffledSubarray(cells, { minLength: cells.length }),
        walls: fc.oneof(fc.constant([]), fc.subarray(edges)),
      });
    });

/** Any valid wire puzzle, solvable or not. */
export const anyWires = outlines(fc.boolean()).chain(({ size, wrap, cells, walls }) => {
  const digit = fc.constantFrom(..."0123456789abcdef1248");
  const row = fc.string({ unit: digit, minLength: size.width, maxLength: size.width });
  return fc.tuple(
    fc.array(row, { minLength: size.height, maxLength: size.height }),
    anyText,
    fc.nat(40),
  ).map(([tiles, id, radius]) => ({
    version: 1,
    kind: "lightemall",
    id,
    ...size,
    ...wrap && { wrap },
    ...walls.length > 0 && { walls },
    tiles,
    station: cells[0],
    radius,
  }));
});

/** Any valid Ricochet, solvable or not. */
export function anyRobots({ isSquare = false, hasPlainNames = false } = {}) {
  const plain = fc.constantFrom("red", "green", "blue", "yellow", "silver", "rose", "t", "x", "a");
  const odd = anyText.map((name) => name.trim().toLowerCase()).filter(Boolean);
  const names = fc.uniqueArray(hasPlainNames ? plain : fc.oneof(plain, odd), {
    minLength: 1,
    maxLength: 5,
  });
  return fc.tuple(outlines(fc.constant(false), isSquare), names, anyText, fc.nat(), fc.nat(5))
    .map(([{ size, cells, walls }, names, id, pick, owner]) => {
      const robots = names.slice(0, cells.length).map((name, i) => ({ name, ...cells[i] }));
      const free = robots.length + pick % (cells.length - robots.length + 1);
      const blocks = cells.slice(free).sort((a, b) => a.row - b.row || a.col - b.col);
      const target = { ...cells[pick % free], ...robots[owner] && { robot: robots[owner].name } };
      return { version: 1, kind: "ricochet", id, ...size, blocks, walls, robots, target };
    });
}

/** A value as it is after a trip through JSON, so that prototypes and absent fields compare. */
export function plain(value: unknown) {
  return JSON.parse(JSON.stringify(value));
}
