import { Workspace } from "../../src/core/workspace.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";
import { solveRicochet } from "../../src/kinds/ricochet/solve.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";

/** One context for all searches, as a batch has. */
export const CONTEXT = { workspace: new Workspace(), speaker: createSpeaker() };

export function solved(puzzle: RicochetPuzzle, options = {}) {
  return solveRicochet(puzzle, options, CONTEXT);
}

function fixture(name: string) {
  return Deno.readTextFileSync(new URL(`../../fixtures/${name}`, import.meta.url)).trim();
}

export const REFERENCE: RicochetPuzzle = JSON.parse(fixture("ricochet-reference.json"));

/** 100 typical puzzles, then 20 hard ones. */
export const PUBLISHED: RicochetPuzzle[] = fixture("ricochet.jsonl").split("\n")
  .map((line) => JSON.parse(line));

/** The fewest moves for each of them, by id. */
export const FEWEST = new Map(
  fixture("ricochet.tsv").split("\n").map((line) => line.split("\t"))
    .map(([id, moves]) => [id, Number(moves)]),
);

/** A puzzle from rows of `.`, `#`, robots `R` and `G`, and a target: `r` for red, `*` for any. */
export function drawn(rows: string[], more: Partial<RicochetPuzzle> = {}): RicochetPuzzle {
  const find = (letters: string) =>
    rows.flatMap((text, row) =>
      [...text].flatMap((c, col) => letters.includes(c) ? [{ row, col }] : [])
    );
  return {
    version: 1,
    kind: "ricochet",
    width: rows[0].length,
    height: rows.length,
    blocks: find("#"),
    walls: [],
    robots: ["red", "green"].flatMap((name) =>
      find(name[0].toUpperCase()).map((at) => ({ name, ...at }))
    ),
    target: find("*")[0] ?? { ...find("r")[0], robot: "red" },
    ...more,
  };
}

/** Moves from text such as `red up, green left`. */
export function moves(text: string) {
  const list = text.split(", ").map((move) => move.split(" "));
  return { moves: list.map(([robot, direction]) => ({ robot, direction })) } as NonNullable<
    RicochetPuzzle["solution"]
  >;
}
