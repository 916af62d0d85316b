import assert from "node:assert/strict";
import * as fc from "fast-check";
import { convert, generate, InputError, parsePuzzles, validatePuzzle } from "../../mod.ts";
import { shortHash } from "../../src/core/hash.ts";
import { Odds, Packer, Unpacker } from "../../src/toolkit/notation/packing.ts";
import { workspace } from "../cli/harness.ts";
import { GOLDEN } from "../golden.ts";

const BASE = "https://example.com/studio.html";
const linkOf = (puzzle, base?) => convert(puzzle, "link", { base }).text.trimEnd();
const boardOf = ({ solution: _, analysis: __, recipe: ___, meta: ____, ...board }) =>
  validatePuzzle(board);

/** A link that passes the check, whatever it holds. */
const sealed = (packed) => `#gp1-${packed}${shortHash(`1-${packed}`, 7)}`;

function forged(write) {
  const packer = new Packer();
  write(packer);
  return sealed(packer.finish());
}

const SMALL = generate({ size: 5, seed: 1 });

const BUSIEST = [
  { walls: 0.7, wrap: true },
  {
    shape: Array.from({ length: 16 }, (_, row) => (row % 2 ? "##.#" : "####").repeat(4)),
    walls: 0.5,
  },
  { kind: "substations", walls: 0.5, wrap: true },
  { kind: "substations", stations: 50, walls: 0.3 },
  { grid: "hex", walls: 0.5, wrap: true },
  { grid: "hex", kind: "substations", stations: 45, walls: 0.5, wrap: true },
  { kind: "ricochet", robots: 5, walls: 0.4, blocks: 0.2, moves: 3, mustTurn: true },
  { kind: "ricochet", blocks: 0.4 },
];

Deno.test("the busiest 16x16 boards fit in 400 characters, and come back with their ids", () => {
  for (const options of BUSIEST) {
    const puzzle = generate({ size: 16, seed: 1, ...options });
    const link = linkOf(puzzle);
    assert.match(link, /^#gp1-[A-Za-z0-9]+$/);
    assert.ok(link.length <= 400, `${link.length} for ${JSON.stringify(options)}`);
    assert.deepEqual(parsePuzzles(BASE + link), [boardOf(puzzle)]);
  }
});

Deno.test("any tiles between any walls come back, with any id, and take no more room", () => {
  const cells = fc.array(fc.nat(63), { minLength: 256, maxLength: 256 });
  const id = fc.string({ unit: "binary", maxLength: 5 });
  fc.assert(
    fc.property(cells, id, fc.maxSafeNat(), (cells, id, radius) => {
      const digits = cells.map((cell) => (cell & 15).toString(16)).join("");
      const walls = cells.flatMap((cell, at) =>
        ["right", "bottom"].filter((_, bit) => cell >> 4 + bit & 1)
          .map((side) => ({ row: at >> 4, col: at & 15, side }))
      );
      const puzzle = validatePuzzle({
        ...{ version: 1, kind: "lightemall", id, width: 16, height: 16, wrap: true, walls, radius },
        tiles: digits.match(/.{16}/g),
        station: { row: 3, col: 15 },
      });
      assert.deepEqual(parsePuzzles(linkOf(puzzle)), [puzzle]);
      assert.ok(linkOf(puzzle).length <= 400);
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("any choices come back, however lopsided their odds", () => {
  const choice = fc.tuple(
    fc.nat(2),
    fc.constantFrom([1, 1, 1], [1, 1e7, 1], [1, 1, 1e7], [61, 1, 62]),
  );
  fc.assert(
    fc.property(fc.array(choice, { size: "large" }), (choices) => {
      const packer = new Packer();
      for (const [made, weights] of choices) packer.choice(made, new Odds(weights));
      const unpacker = new Unpacker(packer.finish());
      for (const [made, weights] of choices) assert.equal(unpacker.choice(new Odds(weights)), made);
      unpacker.finish();
    }),
    { seed: 1 },
  );
});

Deno.test("stored links read as they did, and are written as they were", () => {
  const read = (name) => Deno.readTextFileSync(`${GOLDEN[3]}/${name}`);
  const puzzles = parsePuzzles(read("links.jsonl"));
  assert.deepEqual(parsePuzzles(read("links.txt")), puzzles);
  assert.equal(convert(puzzles, "link").text, read("links.txt"));
});

Deno.test("a link says nothing of the key, the seed or meta", () => {
  const { text, dropped } = convert({ ...SMALL, meta: { secret: 1 } }, "link");
  assert.equal(text, convert(boardOf(SMALL), "link").text);
  assert.deepEqual(dropped, ["solution", "analysis", "recipe", "meta"]);
});

Deno.test("a link that is cut or changed is refused, alone or beside a whole one", () => {
  for (const base of ["", BASE]) {
    const link = linkOf(SMALL, base);
    for (let at = base.length + 1; at < link.length; at++) {
      const [head, tail] = [link.slice(0, at), link.slice(at + 1)];
      const others = [..."0aZ_-%"].filter((other) => other !== link[at]);
      const changed = others.map((other) => head + other + tail);
      for (const bad of [head, head + tail, `${head}\n${link.slice(at)}`, ...changed]) {
        for (const text of [bad, `${bad}\n${link}`, `${link}\n${bad}`]) {
          assert.throws(() => parsePuzzles(text), InputError, text);
        }
      }
    }
  }
  assert.throws(() => parsePuzzles(linkOf(SMALL).slice(0, -1)), /cut short or changed/);
  assert.throws(() => parsePuzzles(linkOf(SMALL).replace("gp1", "gp2")), /version 2 is not known/);
  assert.throws(() => parsePuzzles(`${linkOf(SMALL, BASE)} ${linkOf(SMALL)}`), /line of its own/);
});

Deno.test("a link reads the same within a message, and titles and comments are passed over", () => {
  const link = linkOf(SMALL, BASE);
  for (
    const text of [
      `Try this: ${link}.`,
      `<${link}>`,
      `[Monday](${link})`,
      `"${link}"\r\n`,
      link.split("#")[1],
      `Week 3\n\n${link}\n# the next is too hard\n// ${link}\n`,
    ]
  ) assert.deepEqual(parsePuzzles(text), [boardOf(SMALL)], text);
  assert.equal(parsePuzzles(`${BASE}#source\n\n.r#\n...\nR..`)[0].kind, "ricochet");
});

Deno.test("what a link unpacks to is held to the limits", () => {
  const sized = (code, side, more = (_) => {}) =>
    forged((packer) => {
      for (const number of [code, side, side]) packer.whole(number);
      packer.flag(false);
      more(packer);
    });
  assert.throws(() => parsePuzzles(sized(0, 2001)), /limit is 2000 cells/);
  assert.throws(() => parsePuzzles(sized(2, 2 ** 40)), /limit is 500 cells/);
  assert.throws(
    () => parsePuzzles(sized(1, 1001, (packer) => packer.flag(false))),
    /limit is 1000/,
  );
  assert.throws(() => parsePuzzles(sized(9, 5)), /later release/);
  const packer = new Packer();
  packer.subset(100, () => true);
  const bulky = { text: "x".repeat(2 ** 20) };
  assert.throws(() => new Unpacker(packer.finish()).subset(100, bulky), /limit is 64 MiB/);
});

Deno.test("any data that passes the check is a valid puzzle or an error", () => {
  const links = [{}, { grid: "hex" }, { kind: "substations" }, { kind: "ricochet" }]
    .map((options) => linkOf(generate({ ...options, size: 5, seed: 1 })).slice(5, -7));
  const noise = fc.stringMatching(/^[A-Za-z0-9]{0,30}$/);
  fc.assert(
    fc.property(fc.constantFrom(...links), fc.nat(30), noise, (packed, kept, tail) => {
      let puzzle;
      try {
        [puzzle] = parsePuzzles(sealed(packed.slice(0, 5 + kept) + tail));
      } catch (error) {
        return assert.ok(error instanceof InputError, error.stack);
      }
      assert.deepEqual(validatePuzzle(JSON.parse(JSON.stringify(puzzle))), puzzle);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a base is an address, and only for links", () => {
  assert.equal(linkOf(SMALL, `${BASE}#`), BASE + linkOf(SMALL));
  for (const base of ["my page.html", `${BASE}#top`, "//example.com", "a\nb", 3]) {
    assert.throws(() => linkOf(SMALL, base), /Cannot use base/);
  }
  assert.throws(() => convert(SMALL, "text", { base: BASE }), /only a link has one/);
});

Deno.test("commands write links and read them", async () => {
  using work = workspace({ "board.json": SMALL });
  const { out } = await work.run(`convert board.json --to link --base ${BASE}`);
  assert.equal(out, `${linkOf(SMALL, BASE)}\n`);
  assert.deepEqual(
    JSON.parse((await work.run("solve", out)).out).solution.tiles,
    SMALL.solution.tiles,
  );
});
