import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError, UnsolvableError } from "../../src/core/errors.ts";
import { escapeHtml } from "../../src/web/board/markup.ts";
import { inertJson } from "../../src/web/page/page_data.ts";
import { renderPlayPage } from "../../src/web/page/render_page.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { dataOf } from "./games.ts";
import { DEAD_END, ROBOT, ROBOT_ROUTE, SOLVED_TILES, WIRES } from "./puzzles.ts";

const MARKUP = `</script><!--<script><b title="x">$& 'caf\u00e9' \u2028\u{1f9e9}`;

Deno.test("the page is one ASCII file that refers to no other", () => {
  const html = renderPlayPage([WIRES, ROBOT], { title: MARKUP });
  assert.match(html, /^<!doctype html>[\t\n -~]+<\/html>\n$/);
  assert.doesNotMatch(html, /(?:src|href)="(?!data:)|@import|url\(|https?:\/\//);
});

Deno.test("the same puzzles give the same bytes", () => {
  assert.equal(renderPlayPage([WIRES, ROBOT]), renderPlayPage(structuredClone([WIRES, ROBOT])));
});

Deno.test("markup in a title, id, meta or robot's name adds no tag", () => {
  const tags = (html: string) => html.match(/<[!/]?\w*/g);
  const puzzle = {
    ...ROBOT,
    id: MARKUP,
    meta: { [MARKUP]: MARKUP },
    robots: [{ ...ROBOT.robots[0], name: MARKUP }],
    target: { ...ROBOT.target, robot: MARKUP },
  };
  assert.deepEqual(
    tags(renderPlayPage([puzzle], { title: MARKUP })),
    tags(renderPlayPage([ROBOT])),
  );
  assert.equal(dataOf([puzzle]).puzzles[0].id, MARKUP);
});

Deno.test("any text comes back whole from its escaped forms", () => {
  const texts = fc.oneof(fc.string(), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(texts, (text) => {
      const html = escapeHtml(text);
      const json = inertJson(text);
      assert.doesNotMatch(html, /[<>"']|&(?!#\d+;)|[^ -~]/);
      assert.equal(html.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(+code)), text);
      assert.doesNotMatch(json, /<|[^ -~]/);
      assert.equal(JSON.parse(json), text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("the page holds no seed, recipe, meta or LightEmAll key", () => {
  const seed = "a-secret-seed";
  const meta = "a private note";
  const puzzles = [generate({ size: 8, seed }), generate({ kind: "ricochet", size: 8, seed })]
    .map((puzzle) => ({ ...puzzle, meta }));
  assert.equal(puzzles[0].recipe?.seed, seed);
  const html = renderPlayPage(puzzles);
  assert.ok(!html.includes(seed) && !html.includes(meta));
  assert.doesNotMatch(JSON.stringify(dataOf(puzzles)), /recipe|seed|solution|analysis/);
  const keyed = { ...WIRES, solution: { tiles: SOLVED_TILES, station: { row: 3, col: 1 } } };
  assert.ok(!renderPlayPage([keyed]).includes(SOLVED_TILES[1]));
});

Deno.test("the fewest moves come from a search, not from the key or the analysis", () => {
  const moves = (["right", "left", "right"] as const).map((direction) => ({
    robot: "red",
    direction,
  }));
  const analysis = { optimal: 3, difficulty: "expert" } as const;
  const [published] = dataOf([{ ...DEAD_END, solution: { moves }, analysis }]).puzzles;
  assert.deepEqual(published.shortest, moves.slice(0, 1));
  assert.equal(published.difficulty, "easy");
});

Deno.test("a puzzle with no key is solved for the page", () => {
  const { shortest } = dataOf([ROBOT]).puzzles[0];
  assert.deepEqual(shortest.map(({ direction }) => direction), ROBOT_ROUTE);
});

Deno.test("a puzzle with no solution is refused by its place and id", () => {
  const fourEnds = { ...WIRES, width: 2, height: 2, tiles: ["11", "11"] };
  const unsolvable = [
    { ...fourEnds, station: { row: 0, col: 0 } },
    { ...WIRES, radius: 5 },
    { ...DEAD_END, target: { row: 1, col: 1 } },
  ];
  for (const puzzle of unsolvable) {
    assert.throws(() => renderPlayPage([ROBOT, { ...puzzle, id: "bad" }]), {
      name: UnsolvableError.name,
      message: /^Cannot play puzzle 2 \("bad"\): it has no solution/,
    });
  }
});

Deno.test("a key that does not win is refused", () => {
  const solution = { tiles: SOLVED_TILES, station: WIRES.station };
  assert.throws(() => renderPlayPage([{ ...WIRES, solution }]), {
    name: UnsolvableError.name,
    message: /its key does not win: .*out of range/,
  });
});

Deno.test("an empty set is refused", () => {
  assert.throws(() => renderPlayPage([]), { name: InputError.name, message: /no puzzle/ });
});

Deno.test("a timeout is a number of seconds above 0, however large", () => {
  for (const timeout of [0, -1, NaN]) {
    assert.throws(() => renderPlayPage([ROBOT], { timeout }), /Cannot use timeout .*seconds/);
  }
  assert.ok(dataOf([ROBOT], { timeout: Infinity }).timeout > 1e9);
});

Deno.test("files that differ in any way keep their progress under different names", () => {
  const pages = [
    dataOf([WIRES]),
    dataOf([WIRES], { title: "Another" }),
    dataOf([WIRES, ROBOT]),
    dataOf([ROBOT, WIRES]),
    dataOf([{ ...WIRES, tiles: SOLVED_TILES }]),
    dataOf([{ ...WIRES, id: "other" }]),
    dataOf([{ ...WIRES, meta: 1 }]),
  ];
  assert.equal(new Set(pages.map(({ setId }) => setId)).size, pages.length);
});
