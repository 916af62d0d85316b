import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { catalogueOf } from "../../mod.ts";
import { AWKWARD_TEXT, ROBOTS, WIRES } from "../samples.ts";
import { DENO_RUN, jsonLines, runProgram, workspace } from "../cli/harness.ts";

Deno.test("a file can be rewritten in place, through a link, and keeps its mode", async () => {
  using here = workspace();
  await here.run("generate --size 9 --count 3000 --seed 1 -o a.json");
  const expected = (await here.run("scramble a.json --seed 2")).out;
  Deno.chmodSync(`${here.dir}/a.json`, 0o660);
  Deno.symlinkSync("a.json", `${here.dir}/link.json`);
  assert.equal((await here.run("scramble a.json --seed 2 -o link.json")).code, 0);
  assert.equal(here.read("a.json"), expected);
  assert.equal(Deno.statSync(`${here.dir}/a.json`).mode & 0o777, 0o660);
  assert.deepEqual(here.list(), ["a.json", "link.json"]);
});

Deno.test("a bad puzzle leaves the old file whole, in every command", async () => {
  const set = `${jsonLines([WIRES])}{"version": 9}\n`;
  using here = workspace({ "a.json": set, "old": "old" });
  for (const command of ["scramble", "solve", "convert", "render-svg", "render-pdf", "play"]) {
    const { code, err } = await here.run(`${command} a.json -o old`);
    assert.deepEqual([code, here.read("old"), here.list()], [2, "old", ["a.json", "old"]]);
    assert.match(err, /a.json:2: puzzle 2: version: 9 is not known/);
  }
});

Deno.test("Ctrl-C leaves the old file whole, and no other", async () => {
  for (const jobs of [1, 2]) {
    using here = workspace({ "a.json": "old" });
    const child = here.spawn(`generate --seed 1 --count 1000000000 --jobs ${jobs} -o a.json`);
    const sizeOf = (name) => Deno.stat(`${here.dir}/${name}`).then(({ size }) => size, () => 0);
    while (await sizeOf(here.list()[0]) < 1000) await sleep(10);
    child.kill("SIGINT");
    await child.stdin.close();
    assert.equal((await child.output()).code, 130);
    assert.deepEqual([here.read("a.json"), here.list()], ["old", ["a.json"]]);
  }
});

Deno.test("running out of room leaves the old file whole, and no other", async () => {
  using here = workspace({ "a.json": "old" });
  await here.run("generate --seed 1");
  const line = [
    Deno.execPath(),
    ...DENO_RUN,
    ..."generate --seed 1 --count 1000000 -o a.json".split(" "),
  ];
  const { code, err } = await runProgram("sh", ["-c", 'ulimit -f 8000; exec "$@"', "sh", ...line], {
    cwd: here.dir,
  });
  assert.deepEqual([code, here.read("a.json"), here.list()], [2, "old", ["a.json"]]);
  assert.match(err, /Cannot write a.json: file too large/);
});

Deno.test("a path that cannot be written is refused before the work", async () => {
  using here = workspace({ "file": "" });
  for (
    const [flag, message] of [["-o no/a.json", /no such file/], ["-o .", /it is a folder/], [
      "--out-dir file",
      /not a folder/,
    ]]
  ) {
    const { code, err } = await here.run(`generate --seed 1 --count 1000000000 ${flag}`);
    assert.equal(code, 2);
    assert.match(err, message);
  }
});

Deno.test("an id never leaves --out-dir, and two puzzles never share a file", async () => {
  const ids = [
    "../up",
    "/root",
    "..",
    "",
    "a",
    "A",
    "a",
    "a_2",
    "con",
    "x".repeat(999),
    AWKWARD_TEXT,
    undefined,
  ];
  const set = ids.map((id, meta) => ({ ...ROBOTS, id, meta }));
  using here = workspace({ "set.json": set });
  assert.equal((await here.run("convert set.json --out-dir deep/out")).code, 0);
  assert.deepEqual([here.list(), here.list("deep")], [["deep", "set.json"], ["out"]]);
  const names = here.list("deep/out");
  assert.equal(new Set(names.map((name) => name.toLowerCase())).size, ids.length);
  const written = names.map((name) => JSON.parse(here.read(`deep/out/${name}`)));
  assert.deepEqual(written.sort((a, b) => a.meta - b.meta).map(({ id }) => id), ids);
});

Deno.test("several SVG pages need --out-dir, where they sort in page order", async () => {
  using here = workspace({ "set.json": new Array(11).fill(WIRES) });
  const refused = await here.run("render-svg set.json --per-page 1");
  assert.deepEqual([refused.code, refused.out], [2, ""]);
  assert.match(refused.err, /11 pages .* --out-dir/);
  await here.run("render-svg set.json --per-page 1 --out-dir sheets");
  assert.deepEqual(here.list("sheets").slice(8), ["page-009.svg", "page-010.svg", "page-011.svg"]);
  assert.match(
    (await here.run("render-svg set.json --per-page 2 --out-dir sheets")).err,
    /older pages, from page-007.svg/,
  );
});

Deno.test("an input is never replaced by something that would lose it", async () => {
  using here = workspace({ "a.json": { ...WIRES, id: "b" }, "b.json": ROBOTS });
  const lines = [
    "convert a.json b.json --out-dir .",
    "check a.json --answers b.json -o b.json",
    "render-pdf a.json --font b.json -o b.json",
  ];
  for (const command of ["check", "play", "render-svg", "render-pdf", "solve --format text"]) {
    lines.push(`${command} b.json -o ./b.json`);
  }
  for (const line of lines) {
    const { code, err } = await here.run(line);
    assert.deepEqual([code, JSON.parse(here.read("b.json"))], [2, ROBOTS]);
    assert.match(err, /b.json: it is one of the inputs/);
  }
});

Deno.test("nor is one that is found in a folder, redirected, or read for another purpose", async () => {
  const catalogue = JSON.stringify(catalogueOf("de"));
  using here = workspace({ "d/x.json": ROBOTS, "d/y.json": WIRES, "de.json": catalogue });
  here.write("d/essay.txt", "No answer");
  const shell = (line) =>
    runProgram("sh", ["-c", `"$@" ${line}`, "sh", Deno.execPath(), ...DENO_RUN], { cwd: here.dir });
  for (
    const line of [
      "check d -o d/x.json",
      "play d -o d/x.json",
      "check d/y.json --answers d -o d/x.json",
      "check d/y.json --answers d -o d/essay.txt",
      "convert d/x.json >> d/x.json",
      "check -o d/x.json < d/x.json",
      "check d/y.json --answers - -o d/x.json < d/x.json",
      "convert --to prompt d/x.json -o d/x.json",
      "solve d/x.json --lang de.json -o de.json",
    ]
  ) {
    const { code, err } = await shell(line);
    assert.deepEqual([code, JSON.parse(here.read("d/x.json"))], [2, ROBOTS], line);
    assert.match(err, /it is one of the inputs/);
  }
  assert.equal(here.read("de.json"), catalogue);
  Deno.removeSync(`${here.dir}/d/essay.txt`);
  for (
    const line of ["check d -o d/r.txt", "check d -o d/r.txt", "scramble -o d/y.json < d/y.json"]
  ) {
    assert.equal((await shell(line)).code, 0, line);
  }
});

Deno.test("a link is written through, even to a file that is not there yet", async () => {
  using here = workspace({ "a.json": WIRES, "kept/page": "old", "out/other": "" });
  const links = { "out/link": "../kept/new", "out/page-001.svg": "../kept/page", loop: "loop" };
  for (const [link, to] of Object.entries(links)) Deno.symlinkSync(to, `${here.dir}/${link}`);
  await here.run("render-svg a.json -o out/link");
  await here.run("render-svg a.json --out-dir out");
  assert.equal((await here.run("convert a.json -o loop")).code, 2);
  for (const link in links) assert.ok(Deno.lstatSync(`${here.dir}/${link}`).isSymlink);
  assert.match(here.read("kept/new"), /<svg/);
  assert.equal(here.read("kept/page"), here.read("kept/new"));
});

Deno.test("a signal stops the writing of pages", async () => {
  const count = 1500;
  using here = workspace({ "set.json": new Array(count).fill(WIRES), "out/other": "" });
  const child = here.spawn("render-svg set.json --bare --out-dir out");
  while (here.list("out").length < 3) await sleep(1);
  child.kill("SIGTERM");
  await child.stdin.close();
  assert.equal((await child.output()).code, 143);
  assert.deepEqual(here.list("out").filter((name) => name.startsWith(".")), []);
});

Deno.test("a picture is not written under another format's name", async () => {
  using here = workspace({ "a.json": WIRES });
  for (const line of ["render-svg a.json -o a.PDF", "render-pdf a.json -o a.png"]) {
    assert.deepEqual([(await here.run(line)).code, here.list()], [2, ["a.json"]]);
  }
});
