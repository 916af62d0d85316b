import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import Papa from "papaparse";
import { renderSvg } from "../../src/print/render_svg.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { workspace } from "../cli/harness.ts";

const WIRES = { ...generate({ size: 5, seed: 1 }), id: "monday" };
const ROBOT = { ...generate({ kind: "ricochet", size: 8, seed: 1 }), id: "../tuesday" };
const RADIUS = `Radius ${WIRES.radius}`;
const MOVES = `${ROBOT.analysis.optimal} moves`;

Deno.test("a bare board has the width asked for, and its caption only if asked", () => {
  const { pages, warnings } = renderSvg([WIRES, ROBOT], {
    bare: true,
    width: "85 MM",
    caption: true,
  });
  assert.deepEqual(warnings, []);
  [RADIUS, MOVES].forEach((caption, i) => {
    assert.match(pages[i], /<svg [^>]*width="85mm" height="(8[6-9]|9\d)(\.\d+)?mm"/);
    assert.ok(pages[i].includes(`>${caption}</text>`), caption);
  });
  const [plain] = renderSvg(WIRES, { bare: true, width: "3in" }).pages;
  assert.match(plain, /width="3in" height="3in"/);
  assert.doesNotMatch(plain, /Radius/);
});

Deno.test("a column that is too narrow gets a warning with a width that is not", () => {
  const warningsAt = (width) => renderSvg(ROBOT, { bare: true, width }).warnings;
  const [, enough] = /too small.*--width (\d+mm) would fit/.exec(warningsAt("2cm")[0]);
  assert.deepEqual(warningsAt(enough), []);
});

Deno.test("a width needs its unit, and both options need a bare board", () => {
  for (const width of ["85", "0mm", "3ft", "-4cm", 85]) {
    assert.throws(() => renderSvg(WIRES, { bare: true, width }), /--width .*with its unit/);
  }
  assert.throws(() => renderSvg(WIRES, { width: "85mm" }), /--width without --bare/);
  assert.throws(() => renderSvg(WIRES, { caption: true }), /--caption without --bare/);
});

Deno.test("--by-id writes a file for each puzzle and answer, and a table that finds them", async () => {
  const others = ["monday-answer", "MONDAY", "=1+1", undefined].map((id) => ({ ...WIRES, id }));
  const set = [WIRES, ROBOT, ...others].map((puzzle) => JSON.stringify(puzzle)).join("\n");
  using here = workspace({ "set.jsonl": set });
  const read = (name) => Deno.readTextFileSync(`${here.dir}/loose/${name}`);
  const command = "render-svg set.jsonl --bare --by-id --solutions append";
  assert.equal((await here.run(command)).code, 2);
  assert.equal((await here.run(`${command} --out-dir loose`)).code, 0);

  const [head, ...rows] = Papa.parse(read("captions.csv").trim()).data;
  assert.equal(head.join(), "id,file,answerFile,kind,difficulty,caption");
  const { difficulty } = WIRES.analysis;
  assert.deepEqual(rows[0].slice(3), ["lightemall", difficulty, RADIUS]);
  assert.deepEqual(rows[1].slice(3), ["ricochet", ROBOT.analysis.difficulty, MOVES]);
  assert.deepEqual(rows.map((row) => row.slice(0, 3).join(" ")), [
    "monday monday.svg monday-answer_2.svg",
    "../tuesday __tuesday.svg __tuesday-answer.svg",
    "monday-answer monday-answer.svg monday-answer-answer.svg",
    "MONDAY MONDAY_2.svg MONDAY_2-answer.svg",
    "'=1+1 _1_1.svg _1_1-answer.svg",
    "6 6.svg 6-answer.svg",
  ]);
  for (const [, file, answerFile] of rows) {
    assert.doesNotMatch(read(file), /answer to/);
    assert.match(read(answerFile), /answer to/);
  }
});

Deno.test("a PNG for a column has 300 dots an inch and says so, or else the pixels asked for", async () => {
  using here = workspace({ "one.json": WIRES });
  for (const [width, pixels, dotsAMetre] of [["2in", 600, 11811], ["333px", 333, 3780]]) {
    assert.equal((await here.run(`render-svg one.json --bare --width ${width} -o a.png`)).code, 0);
    const png = Buffer.from(Deno.readFileSync(`${here.dir}/a.png`));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(41)], [pixels, dotsAMetre]);
  }
});
