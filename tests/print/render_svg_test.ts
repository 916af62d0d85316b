import assert from "node:assert/strict";
import { GaveUpError, InputError, UnsolvableError } from "../../src/core/errors.ts";
import { parsePuzzles } from "../../src/formats/read.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { AWKWARD_TEXT, BOARD_GAMES, ODD_PUZZLES, ricochet, textsOf, wires } from "./samples.ts";

Deno.test("every page has the title and its number, and every puzzle its number, id, grade and radius", () => {
  const puzzles = wires(9, 6);
  const { pages, warnings } = renderSvg(puzzles, {
    perPage: 4,
    solutions: "append",
    title: "Week 3",
  });
  assert.deepEqual([pages.length, warnings], [3, []]);
  pages.forEach((page, i) => {
    assert.match(page, /<title>Week 3, .*<\/title>/);
    assert.deepEqual([textsOf(page)[0], textsOf(page).at(-1)], ["Week 3", `Page ${i + 1} of 3`]);
  });
  puzzles.forEach(({ id, analysis, radius }, i) => {
    const caption = `|${i + 1}|${analysis!.difficulty}|radius ${radius}|${id}|`;
    for (const page of [pages[i >> 2], pages[2]]) {
      assert.ok(textsOf(page).join("|").toLowerCase().includes(caption), caption);
    }
  });
});

Deno.test("a sheet explains the kinds on it, and no others", () => {
  for (const paper of ["a4", "letter", "a5", "6x9"]) {
    const { pages } = renderSvg([...wires(5, 1), ricochet()], { paper, perPage: 1, title: "T" });
    const notes = pages.map((page) => textsOf(page).slice(1).join(" "));
    assert.match(notes[0], /^LightEmAll .*station.*radius/);
    assert.match(notes[1], /^Ricochet .*slides.*moves/);
    assert.ok(!pages[0].includes("Ricochet") && !pages[1].includes("LightEmAll"));
  }
});

Deno.test("no sheet shows the seed", () => {
  const puzzle = generate({ size: 5, seed: "open-sesame" });
  assert.doesNotMatch(renderSvg([puzzle], { solutions: "append" }).pages.join(), /sesame/);
});

Deno.test("paper has real units", () => {
  const sizes = {
    "A4": 'width="210mm" height="297mm"',
    "letter": 'width="8.5in" height="11in"',
    "a5": 'width="148mm" height="210mm"',
    "6x9": 'width="6in" height="9in" viewBox="0 0 432 648"',
    "17.5 x 25 cm": 'width="17.5cm" height="25cm"',
    "7inx600pt": 'width="7in" height="600pt" viewBox="0 0 504 600"',
  };
  for (const [paper, size] of Object.entries(sizes)) {
    assert.ok(renderSvg(wires(3, 1), { paper }).pages[0].includes(size), paper);
  }
});

Deno.test("titles and ids stay text, in a file of ASCII", () => {
  const puzzle = { ...wires(9, 1)[0], id: AWKWARD_TEXT };
  const [page] = renderSvg([puzzle], { title: `${AWKWARD_TEXT}\n\0` }).pages;
  assert.ok(textsOf(page).includes(AWKWARD_TEXT));
  assert.equal(textsOf(page)[0], `${AWKWARD_TEXT} \\u0000`);
  assert.doesNotMatch(page, /<b>|[^\n -~]/);
});

Deno.test("--bare draws each board alone, with answers after the puzzles", () => {
  const { pages } = renderSvg(wires(5, 2), { bare: true, solutions: "append" });
  assert.deepEqual(pages.map((page) => page.includes("answer to")), [false, false, true, true]);
  assert.deepEqual(pages.flatMap(textsOf), []);
});

Deno.test("the same input gives the same pages, with or without its keys", () => {
  const options = { solutions: "append", style: "pencil" } as const;
  const keyless = ODD_PUZZLES.map((puzzle) => ({
    ...puzzle,
    solution: undefined,
    analysis: undefined,
  }));
  assert.deepEqual(renderSvg(keyless, options), renderSvg(ODD_PUZZLES, options));
});

Deno.test("a stale analysis is not printed", () => {
  const stale = ricochet({ analysis: { status: "solved", difficulty: "expert", optimal: 20 } });
  assert.deepEqual(renderSvg([stale]), renderSvg([ricochet()]));
  assert.match(textsOf(renderSvg([stale]).pages[0]).join("|"), /\|Easy\|2 moves\|/);
});

Deno.test("a key that loses, or is too long, is replaced with a warning", () => {
  const [wire] = wires(5, 1);
  const moves = (...directions: ("up" | "down" | "left" | "right")[]) => ({
    solution: { moves: directions.map((direction) => ({ robot: "red", direction })) },
  });
  const cases = [
    [wire, { ...wire, solution: { ...wire.solution!, tiles: wire.tiles } }, /does not win/],
    [ricochet(), ricochet(moves("up")), /does not win/],
    [ricochet(), ricochet(moves("down", "up", "down", "right")), /more moves than needed/],
  ] as const;
  for (const [sound, faulty, warning] of cases) {
    const { pages, warnings } = renderSvg([faulty], { solutions: "only" });
    assert.equal(
      textsOf(pages[0]).join(),
      textsOf(renderSvg([sound], { solutions: "only" }).pages[0]).join(),
    );
    assert.match(warnings.join(), warning);
  }
  for (const route of [["down", "right"], ["right", "down"]] as const) {
    const { pages } = renderSvg([ricochet(moves(...route))], { solutions: "only" });
    assert.match(textsOf(pages[0]).join(" "), route[0] === "down" ? /↓\s*→/ : /→\s*↓/);
  }
});

Deno.test("an unsolvable puzzle is printed with a warning, but its answer is an error", () => {
  const puzzles = [...wires(3, 1), ricochet({ id: "mid", target: { row: 1, col: 1 } })];
  assert.deepEqual(renderSvg(puzzles).warnings, ['Puzzle 2 ("mid"): there is no solution']);
  assert.throws(() => renderSvg(puzzles, { solutions: "append" }), (error) => {
    return error instanceof UnsolvableError && error.message.includes('puzzle 2 ("mid")');
  });
});

Deno.test("a search that runs out of time gives no grade, and no answer", () => {
  const hard = BOARD_GAMES.find(({ id }) => id === "h010")!;
  const timeout = 1e-6;
  const { pages, warnings } = renderSvg([hard], { timeout });
  assert.ok(textsOf(pages[0]).includes("Ungraded"));
  assert.match(warnings[0], /gave up/);
  assert.throws(() => renderSvg([hard], { timeout, solutions: "only" }), GaveUpError);
});

Deno.test("a board without a radius gets one only if it has a single solution", () => {
  const [single] = parsePuzzles("2x2:146c");
  assert.ok(
    textsOf(renderSvg([{ ...single, radius: undefined } as typeof single]).pages[0]).includes(
      "Radius 2",
    ),
  );
  const ids = Deno.readTextFileSync(new URL("../../fixtures/net-ids.tsv", import.meta.url));
  const [several] = parsePuzzles(/\d+x\d+w?:\w+(?=\t2)/.exec(ids)![0]);
  const { pages, warnings } = renderSvg([several], { solutions: "append", paper: "a3" });
  assert.match(textsOf(pages[0]).join(" "), /An open radius is.*Ungraded Radius open/);
  assert.match(textsOf(pages[1]).join(" "), /other wirings/);
  assert.match(warnings[0], /several solutions/);
});

Deno.test("one fault in many puzzles makes one warning", () => {
  const { warnings } = renderSvg(Array(9).fill(ricochet({ target: { row: 1, col: 1 } })));
  assert.deepEqual(warnings, ["Puzzles 1, 2, 3 and 6 more: there is no solution"]);
});

Deno.test("wrong options are refused with what to change", () => {
  const cases: [object, RegExp][] = [
    [{ paper: "leter" }, /did you mean "letter"/],
    [{ paper: "8x10" }, /a size with a unit/],
    [{ paper: "20x20mm" }, /at least 100 mm/],
    [{ paper: "9x900in" }, /limit is 200 in/],
    [{ perPage: 0 }, /--per-page 0.*from 1 to 100/],
    [{ perPage: 1.5 }, /whole number/],
    [{ solutions: "apend" }, /did you mean "append"/],
    [{ style: "ink" }, /choose pencil or tiles/],
    [{ timeout: 0 }, /timeout 0/],
    [{ bare: true, paper: "a4" }, /--paper with --bare/],
    [{ bare: true, perPage: 1 }, /--per-page with --bare/],
    [{ book: true }, /unknown option "book"/],
  ];
  for (const [options, message] of cases) {
    assert.throws(() => renderSvg(wires(3, 1), options), { name: InputError.name, message });
  }
  assert.throws(() => renderSvg([]), InputError);
  assert.throws(
    () => renderSvg([generate({ width: 2000, height: 501, layout: "vertical", seed: 1 })]),
    /1000000 cells/,
  );
});
