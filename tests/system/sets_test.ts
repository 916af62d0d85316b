import assert from "node:assert/strict";
import { generate } from "../../mod.ts";
import { ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";
import { jsonLines, PROJECT, workspace } from "../cli/harness.ts";

Deno.test("generate writes what the library makes: an object, or an array under --count", async () => {
  using here = workspace();
  const puzzle = generate({ width: 5, height: 3, seed: 42 });
  assert.deepEqual(JSON.parse((await here.run("generate --size 5x3 --seed 42")).out), puzzle);
  const { out, err } = await here.run("generate --size 5x3 --seed 42 --count 1");
  assert.deepEqual([JSON.parse(out), out.split("\n").length, err], [[puzzle], 4, ""]);
});

Deno.test("a drawn seed is shown, and makes the same puzzle again", async () => {
  using here = workspace({ "a.json": generate({ seed: 1 }) });
  for (const command of ["generate", "scramble a.json"]) {
    const { out, err } = await here.run(command);
    assert.equal((await here.run(`${command} ${err.match(/--seed \w+/)[0]}`)).out, out);
  }
});

Deno.test("output is a bare object only when the whole input was one", async () => {
  using here = workspace({
    "one.json": WIRES,
    "list.json": [WIRES],
    "two.jsonl": jsonLines([WIRES, ROBOTS]),
  });
  const read = async (files) => JSON.parse((await here.run(`convert ${files}`)).out);
  assert.deepEqual(await read("one.json"), WIRES);
  assert.deepEqual(await read("list.json"), [WIRES]);
  assert.deepEqual(await read("two.jsonl"), [WIRES, ROBOTS]);
  assert.deepEqual(await read("one.json one.json"), [WIRES, WIRES]);
});

Deno.test("a bad puzzle gets one message and no output, and the rest of the set is written", async () => {
  using here = workspace({
    "set.jsonl": jsonLines([WIRES, { ...WIRES, id: "b", tiles: ["14", "6"] }, ROBOTS]),
  });
  const { code, out, err } = await here.run("convert set.jsonl");
  assert.deepEqual([code, JSON.parse(out)], [2, [WIRES, ROBOTS]]);
  assert.equal(err, 'gridpress: set.jsonl:2: puzzle "b": tiles[1]: has 1 tile, but width is 2\n');
});

Deno.test("solve writes an unsolvable puzzle with a null key, and exits with 1", async () => {
  using here = workspace({ "set.json": [UNSOLVABLE, { ...ROBOTS, solution: undefined }] });
  const { code, err } = await here.run("solve-ricochet set.json -o set.json");
  assert.equal(code, 1);
  assert.match(err, /puzzle "none": no solution/);
  assert.deepEqual(JSON.parse(here.read("set.json")).map(({ solution }) => solution), [
    null,
    ROBOTS.solution,
  ]);
});

Deno.test("a search that runs out of time exits with 3, below a failure and bad input", async () => {
  const hard = Deno.readTextFileSync(`${PROJECT}fixtures/ricochet.jsonl`).trim().split("\n").at(-1);
  using here = workspace({ "hard.json": hard, "easy.json": ROBOTS, "none.json": UNSOLVABLE });
  const { code, out } = await here.run("solve hard.json easy.json --timeout 0.001");
  assert.equal(code, 3);
  assert.deepEqual(JSON.parse(out).map(({ analysis }) => analysis.status), ["unknown", "solved"]);
  assert.equal((await here.run("check hard.json --timeout 0.001")).code, 3);
  assert.equal((await here.run("check none.json hard.json --timeout 0.001")).code, 1);
  assert.equal((await here.run("check lost.json none.json hard.json --timeout 0.001")).code, 2);
});

Deno.test("solve --format text shows the board and the moves", async () => {
  using here = workspace({ "r.json": ROBOTS, "w.json": WIRES });
  const { out } = await here.run("solve r.json w.json --format text");
  assert.match(out, /\. r #\n\. \. \.\nR \. \.\n\n2 moves \(easy\): up, right\n/);
  assert.match(out, /One solution.*\n╷╷\n└┘\n$/);
  assert.match((await here.run("solve-ricochet w.json")).err, /the solve command takes every kind/);
});

Deno.test("--recipe makes puzzles again without looking at their boards", async () => {
  using here = workspace();
  await here.run("generate --kind ricochet --count 2 -o a.json");
  await here.run("generate --count 2 --wrap -o b.json");
  const { out } = await here.run("scramble a.json b.json");
  here.write("recipes.json", JSON.parse(out).map(({ recipe }) => ({ recipe })));
  assert.equal((await here.run("generate --recipe recipes.json")).out, out);
  assert.match(
    (await here.run("generate --recipe -", JSON.stringify(WIRES))).err,
    /recipe: this field is missing/,
  );
});

Deno.test("convert warns once of what it drops", async () => {
  using here = workspace({ "set.json": [WIRES, WIRES, WIRES] });
  assert.deepEqual(await here.run("convert set.json --to net"), {
    code: 0,
    out: "2x2:146c\n".repeat(3),
    err: "gridpress: warning: the net format does not keep id, radius, solution or station\n",
  });
});

Deno.test("a result is written before the input has ended", async () => {
  using here = workspace();
  const child = here.spawn("convert --to net");
  const writer = child.stdin.getWriter();
  const reader = child.stdout.getReader();
  await writer.write(new TextEncoder().encode(`[${JSON.stringify(WIRES)},`));
  assert.equal(new TextDecoder().decode((await reader.read()).value), "2x2:146c\n");
  await Promise.all([writer.close(), reader.cancel(), child.stderr.cancel(), child.status]);
});

Deno.test("an endless set ends quietly when its reader stops", async () => {
  using here = workspace();
  const child = here.spawn("generate --seed 1 --count 1000000000 --jobs 2");
  const reader = child.stdout.getReader();
  await reader.read();
  await Promise.all([reader.cancel(), child.stdin.close()]);
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
});

Deno.test("a key that outlasts a timeout is shown as text with no grade", async () => {
  using here = workspace({
    "a.json": generate({ kind: "ricochet", robots: 4, moves: 12, seed: 1 }),
  });
  const { code, out } = await here.run("solve a.json --timeout 0.000001 --format text");
  assert.equal(code, 3);
  assert.match(out, /\n12 moves: \w+ \w+, .*\nNot known: /);
});
