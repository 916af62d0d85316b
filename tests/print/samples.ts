import assert from "node:assert/strict";
import { readMarkdown } from "../../src/print/book/markdown.ts";
import "dejavu-fonts-ttf/package.json" with { type: "json" };
import { parsePuzzles } from "../../src/formats/read.ts";
import type { Puzzle } from "../../src/kinds/mod.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";
import { generate, generateSet } from "../../src/puzzles/generate.ts";
import { justMade } from "../../src/puzzles/vet.ts";

export function dejaVu(name: string): Uint8Array {
  return Deno.readFileSync(new URL(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
}

export const FONT = dejaVu("DejaVuSansCondensed");
export const BOLD_FONT = dejaVu("DejaVuSansCondensed-Bold");

export function wires(size: number, count: number, difficulty?: "easy" | "medium") {
  return [...generateSet({ size, count, difficulty, seed: "print" })];
}

/** An open 4x4 board that red wins in 2 moves, with any changes. */
export function ricochet(changes: Partial<RicochetPuzzle> = {}): RicochetPuzzle {
  return {
    version: 1,
    kind: "ricochet",
    width: 4,
    height: 4,
    blocks: [],
    walls: [],
    robots: [{ name: "red", row: 0, col: 0 }],
    target: { row: 3, col: 3, robot: "red" },
    ...changes,
  };
}

/** Four-robot boards of 16x16; the third takes 15 moves. */
export const BOARD_GAMES = parsePuzzles(
  Deno.readFileSync(new URL("../../fixtures/ricochet.jsonl", import.meta.url)),
) as RicochetPuzzle[];

export const AWKWARD_TEXT = `<b>Tom & "Zoë's" Ωμέγα Привет`;

/** Boards of every awkward shape and content. */
export const ODD_PUZZLES: Puzzle[] = [
  generate({ size: 7, wrap: true, walls: 0.3, seed: 1 }),
  generate({ width: 1, height: 9, seed: 1 }),
  generate({ width: 30, height: 1, seed: 1 }),
  { ...generate({ size: 2, seed: 1 }), id: `${AWKWARD_TEXT} `.repeat(2).trim() },
  { ...generate({ size: 16, seed: 1 }), id: "W".repeat(200) },
  generate({ width: 20, height: 6, layout: "fractal", seed: 1 }),
  ricochet({
    robots: ["robot1", "robot2", "ёж", "<&>", "silver"]
      .map((name, i) => ({ name, row: i % 4, col: i >> 1 })),
    target: { row: 1, col: 3 },
  }),
  ricochet({ target: { row: 0, col: 0, robot: "red" } }),
  ricochet({ width: 1, height: 12, target: { row: 11, col: 0, robot: "red" } }),
  ricochet({ width: 120, height: 3, target: { row: 2, col: 119, robot: "red" } }),
  BOARD_GAMES[1],
];

/** The lines of text in an SVG document. */
export function textsOf(svg: string): string[] {
  const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">" };
  return Array.from(svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g), ([, content]) =>
    content.replace(
      /&(#?)(\w+);/g,
      (_, isCode, name) => isCode ? String.fromCodePoint(Number(name)) : entities[name],
    ));
}

/** Sections for a book: each kind, with sizes that share pages and rules that few boards have. */
export function bookSections() {
  const made = (count: number, options = {}) =>
    Array.from(generateSet({ count, seed: "book", ...options }), (puzzle) => justMade(puzzle));
  const robots = { kind: "ricochet", robots: 4 };
  return [
    { title: "Warm-up", puzzles: [5, 6, 7].flatMap((size) => made(6, { size })) },
    { title: "Slides", puzzles: made(10, { ...robots, size: 8, moves: { min: 3, max: 7 } }) },
    {
      title: AWKWARD_TEXT,
      puzzles: [...made(7, { size: 9, wrap: true, walls: 0.2 }), ...made(6, { size: 16 })],
    },
    { title: "Districts", puzzles: made(4, { kind: "substations", size: 7, difficulty: "easy" }) },
    { puzzles: made(8, { ...robots, size: 16, moves: { min: 7, max: 10 } }) },
  ];
}

/** Markdown without pictures, as a book takes it. */
export function prose(source) {
  return readMarkdown(source, { language: "en", picture: assert.fail });
}
