import assert from "node:assert/strict";
import { generate, generateSet, InputError, renderSvg, solve, UnsolvableError } from "../../mod.ts";
import { TECHNIQUES as LIGHTEMALL } from "../../src/kinds/lightemall/teaching/mod.ts";
import { teachingOf } from "../../src/kinds/lists/teachings.ts";
import { BACKWARD_EXAMPLE, STOP_EXAMPLE } from "../../src/kinds/ricochet/teaching/techniques.ts";
import { TECHNIQUES as SUBSTATIONS } from "../../src/kinds/substations/teaching/mod.ts";
import { tilesOf } from "../../src/kinds/wires/deduction/turns.ts";
import { stallAt } from "../../src/kinds/wires/explain/stall.ts";
import { techniquesBefore } from "../../src/print/book/lessons.ts";
import { Specimens } from "../../src/print/book/specimens.ts";
import { Reader } from "../hints/reader.ts";
import { RING, searchOf } from "../hints/sceptic.ts";
import { follow, neighboursOf, optionsOf } from "../lightemall/naive.ts";
import { naiveAssists, naiveDecoys, naiveRoutes, naiveSolution } from "../ricochet/naive.ts";
import { turnsLeft, withoutRadii } from "../substations/naive.ts";
import { gradedBook, itemsOf, jobFor } from "./geometry.ts";
import { ricochet, textsOf, wires } from "./samples.ts";

const sorted = (options) => options.map((turns) => turns.toSorted((a, b) => a - b));
const isFinished = (options) => options.every(({ length }) => length === 1);

/** What the sceptic calls each trouble. */
const CLAIMS = {
  loop: "a loop",
  island: "an island",
  stations: "two stations",
  far: "full radius",
  reach: "reach",
  stuck: "Suppose",
};

/** Each tile that a picture numbers must follow from those before, and the last must have no turn. */
function assertFollowable(reader, [cell, supposed], forced, victim) {
  const told = reader.told.with(cell, [supposed]);
  for (const [at, tile] of forced) assert.deepEqual(told[at] = reader.fitting(told, at), [tile]);
  assert.deepEqual(reader.fitting(told, victim), []);
}

Deno.test("each wire lesson's board needs its technique, shows it truly, and needs no more", () => {
  for (const techniques of [LIGHTEMALL, SUBSTATIONS]) {
    techniques.forEach(({ boards, rules, shown }, level) => {
      for (const board of Object.values(boards)) {
        const leftBy = (level) =>
          board.stations
            ? turnsLeft(board, level)
            : follow(neighboursOf(board), optionsOf(board), level);
        const reader = new Reader(board);
        reader.told = reader.matched(leftBy(level));
        assert.ok(!isFinished(reader.told), `${board.tiles} does without`);
        assert.deepEqual(leftBy(level + 1).flat(), reader.dealt);

        const { turns, mistakes } = stallAt(searchOf(board), rules);
        assert.deepEqual(sorted(Array.from(turns, tilesOf)), sorted(reader.told));
        const left = [...reader.told];
        for (const sort of Object.keys(shown)) {
          const { cell, tried, victim, forced } = mistakes.find(({ trouble }) => trouble === sort);
          reader.refute(cell, tried, CLAIMS[sort], victim);
          left[cell] = left[cell].filter((turn) => (turn & tried) !== tried);
          if (forced) assertFollowable(reader, [cell, tried], forced, victim);
          if (sort !== "reach") continue;
          // The tile is not cut off: it is only too far.
          const roomy = Object.assign(new Reader(withoutRadii(board)), { told: reader.told });
          assert.throws(() => roomy.refute(cell, tried, "reach", victim));
        }
        assert.deepEqual(reader.matched(left).flat(), reader.dealt);
      }
    });
  }
});

Deno.test("each Ricochet lesson's board has one answer, which needs its technique", () => {
  for (const board of [BACKWARD_EXAMPLE, STOP_EXAMPLE]) {
    const { moves } = board.solution;
    assert.equal(naiveSolution(board).length, moves.length);
    assert.deepEqual(naiveRoutes(board, moves.length).shortest, [{ moves }]);
  }
  assert.ok(naiveDecoys(BACKWARD_EXAMPLE) >= 8);
  assert.equal(naiveAssists(STOP_EXAMPLE), 1);
  assert.equal(naiveSolution({ ...STOP_EXAMPLE, robots: STOP_EXAMPLE.robots.slice(0, 1) }), null);
});

Deno.test("the numbers of working back are the moves that each cell takes", () => {
  const job = jobFor([BACKWARD_EXAMPLE]);
  const [{ lesson }] = teachingOf(BACKWARD_EXAMPLE).techniquesFor(BACKWARD_EXAMPLE);
  const written = lesson(job).example[1].figure.shapes(30).filter(({ text }) => /^\d$/.test(text))
    .map(({ text, x, y }) => [Math.floor(y / 100) * 6 + Math.floor(x / 100), Number(text)]);
  const counted = Array.from({ length: 36 }, (_, cell) => {
    const at = { row: Math.floor(cell / 6), col: cell % 6 };
    if (BACKWARD_EXAMPLE.blocks.some(({ row, col }) => row * 6 + col === cell)) return [cell, 0];
    return [cell, naiveSolution({ ...BACKWARD_EXAMPLE, robots: [{ name: "red", ...at }] })?.length];
  });
  assert.deepEqual(new Map(written), new Map(counted.filter(([, moves]) => moves && moves <= 3)));
});

const made = (options) => generate({ seed: "teaching", ...options });

function taughtBefore(...sections) {
  const job = jobFor(sections.map(made));
  return techniquesBefore(job.entries.map((entry) => [entry]), job)
    .map((taught) => taught.map(({ title }) => title).join(" + "));
}

Deno.test("a technique is taught once, before the first section that needs it", () => {
  const wire = (kind, difficulty) => ({ kind, size: 7, difficulty });
  assert.deepEqual(
    taughtBefore(
      wire("lightemall", "easy"),
      wire("substations", "easy"),
      wire("lightemall", "medium"),
      wire("substations", "hard"),
      wire("lightemall", "hard"),
      { kind: "ricochet", size: 6, moves: 2 },
      { kind: "ricochet", size: 8, moves: 4, decoys: 10 },
      { kind: "ricochet", size: 8, moves: 6, robots: 2, assists: 1 },
    ),
    [
      "",
      "Loops, islands and stations + Too far",
      "Loops and islands",
      "Out of reach + Supposing a turn",
      "",
      "",
      "Working back from the target",
      "Setting up a stop",
    ],
  );
});

Deno.test("a lesson is on the tiling of the puzzles that need it", () => {
  const job = jobFor([made({ kind: "substations", grid: "hex", size: 5, difficulty: "medium" })]);
  const figures = techniquesBefore([job.entries], job)[0].flatMap(({ lesson }) => lesson.example);
  assert.deepEqual(new Set(figures.map(({ figure }) => figure.outline.grid)), new Set(["hex"]));
});

const specimenOf = (puzzle) => new Specimens([]).of([{ puzzle }])[0][0].puzzle;

Deno.test("an opener's picture is like its section", () => {
  for (const kind of ["lightemall", "substations"]) {
    assert.ok(specimenOf(made({ kind, size: 7, wrap: true })).wrap);
    assert.ok(specimenOf(made({ kind, size: 7, walls: 0.2 })).walls.length > 0);
    assert.equal(specimenOf(made({ kind, size: 7, grid: "hex" })).grid, "hex");
    const ring = made({ kind, shape: RING });
    assert.deepEqual(specimenOf(ring).holes, ring.holes);
  }
  const { robots, solution } = specimenOf(made({ kind: "ricochet", size: 8, robots: 3 }));
  assert.equal(robots.length, 3);
  assert.ok(new Set(solution.moves.map(({ robot }) => robot)).size > 1);
});

Deno.test("an opener's picture is no puzzle's answer, and is never used again", () => {
  const [model] = wires(5, 1);
  const entries = [{ puzzle: model }, { puzzle: specimenOf(model) }];
  const specimens = new Specimens(entries);
  const pictures = Array.from({ length: 6 }, () => specimens.of(entries)[0][0]);
  const keys = [...entries, ...pictures].map(({ puzzle }) => puzzle.solution.tiles.join());
  assert.equal(new Set(keys).size, 8);
  // This outline has one puzzle only, so a plain board stands for it.
  const bend = made({ shape: ["#.", "##"] });
  const [likenesses] = new Specimens([{ puzzle: bend }]).of([{ puzzle: bend }]);
  assert.deepEqual(likenesses.map(({ puzzle }) => puzzle.width), [5]);
});

const numbersIn = (texts) =>
  texts.flatMap((text) => text.match(/^(\d+) {1,2}$/)?.[1] ?? []).map(Number);

Deno.test("a book's hints stand before its answers, on the pages that its puzzles give", () => {
  const puzzles = [...wires(6, 30), ...generateSet({ kind: "ricochet", count: 4, seed: 1 })];
  const book = gradedBook(jobFor(puzzles, { paper: "6x9", solutions: "append", hints: true }));
  const pages = book.map((page) => itemsOf(page.draw()).filter(({ text }) => text));
  const [hints, answers] = ["Hints", "Answers"].map((name) =>
    book.findIndex(({ bookmarks = [] }) => bookmarks.some(({ title }) => title === name))
  );
  const numbers = pages.map((items) => numbersIn(items.map(({ text }) => text)));
  assert.deepEqual(numbers.slice(hints, answers).flat(), puzzles.map((_, i) => i + 1));
  const references = pages.flatMap((items) => {
    const [, page] = items.at(-1)?.text.match(/^Hints on page (\d+)/) ?? [];
    return page ? [[page, items.find(({ text, link }) => link && /^\d+$/.test(text)).text]] : [];
  });
  assert.ok(new Set(references.map(([page]) => page)).size > 1);
  for (const [page, first] of references) assert.ok(numbers[page - 1].includes(Number(first)));
});

Deno.test("sheets have hints between the puzzles and any answers", () => {
  const tagsOf = (options) =>
    renderSvg(wires(5, 2), { hints: true, ...options }).pages
      .map((page) => textsOf(page).find((text) => /^(Hints|Answers)$/.test(text)) ?? "Puzzles");
  assert.deepEqual(tagsOf({}), ["Puzzles", "Hints"]);
  assert.deepEqual(tagsOf({ solutions: "append" }), ["Puzzles", "Hints", "Answers"]);
  assert.deepEqual(tagsOf({ solutions: "only" }), ["Hints", "Answers"]);
});

Deno.test("hints are refused without a page, and for a puzzle that has no solution", () => {
  assert.throws(() => renderSvg(wires(5, 1), { hints: true, bare: true }), InputError);
  const hopeless = solve(ricochet({ target: { row: 1, col: 1, robot: "red" } }));
  assert.throws(() => renderSvg([hopeless], { hints: true }), UnsolvableError);
});
