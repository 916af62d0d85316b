import assert from "node:assert/strict";
import { generate, generateSet, solve } from "../../mod.ts";
import { notesAfter } from "../../src/kinds/wires/explain/notes.ts";
import { Wording } from "../../src/kinds/wires/explain/wording.ts";
import { hintFrom } from "../../src/kinds/wires/hints.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { AMBIGUOUS, puzzleOf } from "../lightemall/boards.ts";
import { flat, rowsOf } from "../lightemall/naive.ts";
import { playThrough, RING, Sceptic, searchOf } from "./sceptic.ts";

/** On these, release 1 spoke of a wire and of a loop that were not on the screen. */
const [UNSEEN_WIRE, UNSEEN_LOOP] = [19, 8].map((start) =>
  [...generateSet({ size: 5, difficulty: "hard", seed: "many", start, count: 1 })][0]
);

Deno.test("hints taken one after another rest only on the screen, and explain every tile", () => {
  for (const puzzle of [UNSEEN_WIRE, UNSEEN_LOOP]) {
    const player = new Sceptic(puzzle);
    player.finish();
    assert.ok(player.seen.has("disproved") && !player.seen.has("confirmed"));
  }
});

Deno.test("so do hints for any player, on both kinds, with holes, walls and wrapping", () => {
  const requests = [
    { size: 6, difficulty: "hard", wrap: true, walls: 0.05 },
    { shape: RING, difficulty: "hard" },
    { kind: "substations", size: 7, difficulty: "hard" },
    { kind: "substations", shape: RING, walls: 0.1 },
  ];
  const seen = playThrough(
    requests.flatMap((one) => [...generateSet({ ...one, seed: 1, count: 3 })]),
  );
  for (const sort of ["loop", "island", "reach", "confirmed", "then narrowed", "disproved"]) {
    assert.ok(seen.has(sort), sort);
  }
});

Deno.test("the sceptic refuses a step whose wire has not been shown, or whose loop is open", () => {
  const spoilers = [
    (steps) => steps.length > 1 ? steps.slice(1) : steps,
    (steps) => steps.map((step) => step.diagram ? { ...step, wires: step.wires.slice(1) } : step),
  ];
  for (const spoil of spoilers) {
    assert.throws(() => new Sceptic(UNSEEN_LOOP).finish({ spoil }), (error) => "cause" in error);
  }
});

Deno.test("a player who has done all but one tile, and locked none, is told only of that one", () => {
  const puzzle = generate({ size: 30, difficulty: "hard", seed: 1 });
  const player = new Sceptic(puzzle);
  const last = solve(puzzle, { explain: true }).analysis.steps.findLast(({ row, col, tile }) =>
    tile && tile !== puzzle.tiles[row][col]
  );
  const cell = last.row * 30 + last.col;
  player.shown = player.key.with(cell, player.dealt[cell]);
  const hint = player.takeHint();
  assert.equal(hint.cell, cell);
  assert.ok(hint.steps.length < 10);
});

Deno.test("a hint that was read but not taken is argued again", () => {
  const ask = (notes) => hintFrom(searchOf(UNSEEN_WIRE), [], UNSEEN_WIRE.tiles, notes);
  const first = ask([]);
  const again = ask(first.steps.reduce(notesAfter, first.notes).sure);
  assert.deepEqual(again.steps.at(-1), first.steps.at(-1));
});

Deno.test("notes that a lock has overtaken are dropped, where there are several solutions", () => {
  const puzzle = puzzleOf(AMBIGUOUS);
  const note = { cell: 5, wired: 1, bare: 0, struck: [] };
  const hintWith = (tile) =>
    hintFrom(searchOf(puzzle), [{ row: 2, col: 1, tile }], undefined, [note]);
  assert.deepEqual(["d", "e"].map((tile) => hintWith(tile).notes.sure), [[note], []]);
});

Deno.test("hints finish a board that no rule settles, and one with spare wire", () => {
  for (const puzzle of [puzzleOf(AMBIGUOUS), puzzleOf(["73", "33"], { radius: 2 })]) {
    const shown = flat(puzzle.tiles);
    const ask = () => hintFrom(searchOf(puzzle), [], rowsOf(shown, puzzle.width));
    for (let left = shown.length, hint; left > 0 && (hint = ask()); left--) {
      shown[hint.cell] = hint.tile;
    }
    assert.deepEqual(shown, flat(solve(puzzle).solution.tiles));
  }
});

Deno.test("German and Spanish steps are whole, short sentences", () => {
  const puzzles = [
    UNSEEN_LOOP,
    generate({ kind: "substations", size: 7, difficulty: "hard", seed: 1 }),
  ];
  for (const puzzle of puzzles) {
    const steps = new Sceptic(puzzle).finish().flatMap(({ steps }) => steps);
    for (const lang of ["de", "es"]) {
      const wording = new Wording(puzzle, createSpeaker(lang), "marked");
      const reasons = steps.map((step) => wording.word(step).reason);
      assert.ok(reasons.every(({ length }) => length <= 190));
      reasons.push(
        ...solve(puzzle, { explain: true, lang }).analysis.steps.map((step) => step.reason),
      );
      for (const reason of reasons) {
        assert.match(reason, /^\p{Lu}[\p{L}\d ,:;().-]+\.$/u);
        assert.doesNotMatch(reason, /\b(the|and|up|left|undefined)\b| {2}/);
      }
    }
  }
});
