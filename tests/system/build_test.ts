import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { buildPlan, generate } from "../../mod.ts";
import { textOf } from "../plan/plans.ts";
import { workspace } from "../cli/harness.ts";

const SECTIONS = 'seed = "a"\n[[section]]\ncount = 30\nsize = [4, 5]\n';
const withSplits = (splits) => `${SECTIONS}[dataset]\nsplits = { ${splits} }\n`;
const HALVES = withSplits("a = 0.5, b = 0.5");
const RECORD = ".gridpress-build";

const contentsOf = (here, folder) =>
  readdirSync(`${here.dir}/${folder}`, { recursive: true }).sort()
    .filter((name) => name !== "puzzles").map((name) => [name, here.read(`${folder}/${name}`)]);

Deno.test("build writes what the library does beside the plan, with paths from the plan", async () => {
  const plan = `exclude = ["old.net"]\nreplace = [2]\n${HALVES}`;
  const old = "2x2:146c";
  using here = workspace({ "in/plan.toml": plan, "in/old.net": old });
  const { code, out, err } = await here.run("build in/plan.toml --jobs 2");
  assert.deepEqual([code, out], [0, ""], err);
  assert.match(err, /built in.out, with 30 puzzles: 15 in a.jsonl, 15 in b.jsonl/);
  const built = await buildPlan(plan, { files: { "old.net": old } });
  assert.deepEqual(
    contentsOf(here, "in/out").slice(1),
    [...built.files.keys()].sort().map((name) => [name, textOf(built, name)]),
  );
});

Deno.test("a new build removes the old one's files, and touches no other", async () => {
  using here = workspace({
    "1.toml": HALVES,
    "2.toml": withSplits("c = 1"),
    "out/notes.txt": "mine",
  });
  await here.run("build 1.toml");
  here.write("out/b.jsonl", "edited");
  const { code, err } = await here.run("build 2.toml");
  assert.equal(code, 0, err);
  assert.match(err, /b.jsonl is no part of this build, but is kept/);
  assert.deepEqual(here.list("out"), [
    RECORD,
    "README.md",
    "b.jsonl",
    "c.jsonl",
    "notes.txt",
    "puzzles",
    "puzzles.jsonl",
  ]);
  assert.deepEqual(here.list("out/puzzles"), ["c.jsonl"]);

  const before = contentsOf(here, "out");
  const refused = await here.run("build 1.toml");
  assert.equal(refused.code, 2);
  assert.match(refused.err, /b.jsonl: it is there already, and no build made it/);
  assert.deepEqual(contentsOf(here, "out"), before);
});

Deno.test("a build that fails, or would replace what it reads, leaves the last one whole", async () => {
  using here = workspace({
    "1.toml": HALVES,
    "few.toml": SECTIONS.replace("[4, 5]", "2"),
    "next.toml": `exclude = ["out/puzzles.jsonl"]\n${SECTIONS}`,
    "slip.toml": `${SECTIONS}sise = 4`,
  });
  await here.run("build 1.toml");
  const before = contentsOf(here, "out");
  for (
    const [plan, status, message] of [
      ["few", 3, /found 1 of its 30 puzzles/],
      ["next", 2, /puzzles.jsonl: it is one of the inputs/],
      ["slip", 2, /slip.toml: line 5, section 1, sise: .*"size"/],
    ]
  ) {
    const { code, err } = await here.run(`build ${plan}.toml`);
    assert.equal(code, status, err);
    assert.match(err, message);
    assert.deepEqual(contentsOf(here, "out"), before);
  }
});

Deno.test("a build that is stopped while it writes leaves the last one whole", async () => {
  using here = workspace({
    "1.toml": HALVES,
    "2.toml": HALVES.replace("30", "8000").replace("[4, 5]", "7"),
  });
  await here.run("build 1.toml");
  const before = contentsOf(here, "out");
  const child = here.spawn("build 2.toml --jobs 1");
  const watcher = Deno.watchFs(`${here.dir}/out`);
  const ended = child.output();
  await Promise.race([watcher[Symbol.asyncIterator]().next(), ended]);
  watcher.close();
  child.kill("SIGTERM");
  await child.stdin.close();
  const { code, signal } = await ended;
  assert.ok(code === 143 || signal === "SIGTERM");
  assert.ok(isDeepStrictEqual(contentsOf(here, "out"), before), "the last build has changed");
});

Deno.test("a record that names a file outside the folder removes nothing there", async () => {
  const emptyHash = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  using here = workspace({
    "1.toml": SECTIONS,
    "mine": "",
    [`out/${RECORD}`]: `${emptyHash}  ../mine\n`,
  });
  assert.equal((await here.run("build 1.toml")).code, 0);
  assert.deepEqual(here.list(), ["1.toml", "mine", "out"]);
});

Deno.test("init writes a starter, but never over a plan", async () => {
  using here = workspace({ "mine.toml": SECTIONS });
  assert.equal((await here.run("init book -o book.toml")).code, 0);
  assert.match(here.read("book.toml"), /^\[book\]$/m);
  const { code, err } = await here.run("init book -o mine.toml");
  assert.deepEqual([code, here.read("mine.toml")], [2, SECTIONS]);
  assert.match(err, /it is there already/);
});

Deno.test("exclude takes a test set's folder, but not its prompts alone", async () => {
  using here = workspace({
    "1.toml": HALVES,
    "2.toml": `exclude = ["old"]\n${SECTIONS}`,
    "3.toml": `exclude = ["old/set/a.jsonl"]\n${SECTIONS}`,
  });
  await here.run("build 1.toml --out-dir old/set");
  assert.equal((await here.run("build 2.toml")).code, 0);
  const both = await here.run(
    "check old/set/puzzles.jsonl out/puzzles.jsonl --distinct --symmetry",
  );
  assert.equal(both.code, 0, both.out);
  assert.match((await here.run("build 3.toml")).err, /this is a prompt/);
});

Deno.test("an output that spans two disks gets advice, and nothing is moved", async () => {
  using here = workspace({ "1.toml": HALVES, "out/notes.txt": "mine" });
  const otherDisk = Deno.makeTempDirSync({ dir: "/dev/shm" });
  try {
    Deno.symlinkSync(otherDisk, `${here.dir}/out/puzzles`);
    const { code, err } = await here.run("build 1.toml");
    assert.equal(code, 2);
    assert.match(err, /on another disk.*copy from there/);
    assert.deepEqual(here.list("out"), [RECORD, "notes.txt", "puzzles"]);
  } finally {
    Deno.removeSync(otherDisk, { recursive: true });
  }
});

Deno.test("a test set's images have safe names, and its lines are still answers", async () => {
  const guests = ["../a", "../A"].map((id, seed) => ({ ...generate({ size: 3, seed }), id }));
  using here = workspace({
    "guests.json": guests,
    "1.toml":
      `seed = 1\n[[section]]\nfiles = "guests.json"\n[dataset]\nsplits.a = 1\nimages = true`,
  });
  assert.equal((await here.run("build 1.toml")).code, 0);
  const paths = here.read("out/a.jsonl").trim().split("\n").map((line) => JSON.parse(line).image);
  assert.deepEqual(paths, ["images/__a.png", "images/__A_2.png"]);
  for (const path of paths) assert.match(here.read(`out/${path}`), /^.PNG/);
  assert.equal((await here.run("check out/puzzles/a.jsonl --answers out/a.jsonl")).code, 0);
});

Deno.test("a README.md of the user's own is kept in place of the card", async () => {
  using here = workspace({ "1.toml": HALVES, "out/README.md": "mine" });
  const { code, err } = await here.run("build 1.toml");
  assert.deepEqual([code, here.read("out/README.md")], [0, "mine"]);
  assert.match(err, /README.md is your own/);
});
