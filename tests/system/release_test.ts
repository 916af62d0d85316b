import assert from "node:assert/strict";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import manifest from "../../deno.json" with { type: "json" };
import { generate } from "../../mod.ts";
import { PROJECT, runProgram, workspace } from "../cli/harness.ts";

async function succeed(program, args, cwd, env = {}) {
  const { code, out, err } = await runProgram(program, args, {
    cwd,
    env: { INIT_CWD: cwd, ...env },
  });
  assert.equal(code, 0, `${program} ${args.join(" ")}: ${err}`);
  return { out, err };
}

let packaging;

/** The two files that `deno task package` writes. */
async function packaged() {
  packaging ??= succeed(Deno.execPath(), ["task", "package"], PROJECT);
  const [archive, tarball] = (await packaging).out.trim().split("\n");
  return { archive, tarball };
}

/** Runs every command in the folder `work`. */
async function useEveryCommand(here, [program, ...args], env = {}) {
  // The user's own project must not get in the way.
  here.write("work/deno.json", { imports: { valibot: "./no.ts" } });
  const gridpress = async (line) => {
    const words = [...args, ...line.split(" ")];
    return (await succeed(program, words, `${here.dir}/work`, { INIT_CWD: "/", ...env })).out;
  };
  assert.equal(await gridpress("--version"), `${manifest.version}\n`);
  await gridpress("generate --size 6 --count 4 --seed 1 --jobs 2 -o wires.json");
  await gridpress("generate --kind ricochet --count 4 --seed 1 -o robots.json");
  await gridpress("scramble wires.json --seed 2 -o wires.json");
  await gridpress("solve-ricochet robots.json --jobs 2 -o robots.json");
  assert.match(await gridpress("solve wires.json --format text"), /One solution/);
  assert.match(await gridpress("check wires.json robots.json --jobs 2"), /8 passed, 0 failed/);
  assert.match(await gridpress("convert wires.json --to net"), /^6x6:/);
  assert.match(await gridpress("render-svg wires.json --per-page 4"), /<svg/);
  assert.match(await gridpress("play wires.json robots.json"), /^<!doctype html>/);
  assert.match(await gridpress("studio"), /^<!doctype html>/);
  assert.match(await gridpress("element"), /gridpress-puzzle/);
  assert.match(await gridpress("schema"), /"\$schema"/);
  await gridpress("render-pdf wires.json robots.json --book --title Installed -o book.pdf");
  assert.match(
    (await succeed("pdftotext", ["book.pdf", "-"], `${here.dir}/work`)).out,
    /Installed/,
  );
  await gridpress("render-svg wires.json --per-page 4 -o sheet.png");
  assert.equal(here.read("work/sheet.png").slice(1, 4), "PNG");
  assert.match(await gridpress("catalogue de"), /"language": "de"/);
  assert.match(await gridpress("completions bash"), /build/);

  // The starter's own book is built by the tests of the manual. Here a shorter one will do.
  const starter = await gridpress("init book");
  const sections = "[[section]]\ncount = 40\nsize = 9\n";
  here.write("work/book.toml", starter.replace(/^\[\[section[^]*(?=^\[book)/m, sections));
  await gridpress("build book.toml --jobs 2");
  for (const part of ["interior", "cover"]) {
    const { out } = await succeed("pdftotext", [`out/${part}.pdf`, "-"], `${here.dir}/work`);
    assert.match(out, /Wires\s+and\s+Robots/i);
  }
}

/** Installs from a folder, deletes the folder, and then runs every command from another. */
async function installAndUse(here, source) {
  const DENO_DIR = `${here.dir}/cache`;
  const install = () =>
    succeed(Deno.execPath(), ["task", "install", "--root", "../my root"], source, { DENO_DIR });
  await install();
  await install();
  const packages = () => succeed("find", ["npm", "-name", "package.json"], DENO_DIR);
  const cached = await packages();
  Deno.removeSync(source, { recursive: true });

  here.write("work/package.json", {});
  await useEveryCommand(here, [`${here.dir}/my root/bin/gridpress`], { DENO_DIR });
  assert.deepEqual(await packages(), cached, "an installed copy downloads nothing");
}

Deno.test("it installs from a clone of a git URL", async () => {
  using here = workspace();
  // The files as they stand, committed or not.
  const git = (...args) =>
    succeed(
      "git",
      ["--git-dir", `${here.dir}/origin.git`, "--work-tree", PROJECT, ...args],
      PROJECT,
    );
  await succeed("git", ["init", "--bare", "origin.git"], here.dir);
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Test");
  await succeed("git", ["clone", `file://${here.dir}/origin.git`, "clone"], here.dir);
  await installAndUse(here, `${here.dir}/clone`);
});

Deno.test("it installs from the archive, whose library another project can import", async () => {
  using here = workspace({
    "other/deno.json": { links: [`../gridpress-${manifest.version}`] },
    "other/use.ts": `
      import { check, generate, type Puzzle, parsePuzzles } from "@gridpress/gridpress";
      const puzzle: Puzzle = parsePuzzles(JSON.stringify(generate({ seed: 1 })))[0];
      console.log(check(puzzle).outcome);`,
  });
  await succeed("tar", ["-xzf", (await packaged()).archive], here.dir);
  const used = await succeed(
    Deno.execPath(),
    ["run", "--check", "--no-prompt", "use.ts"],
    `${here.dir}/other`,
  );
  assert.equal(used.out, "pass\n");
  await installAndUse(here, `${here.dir}/gridpress-${manifest.version}`);
});

const NPM_TOOLS = ["typescript@7.1.2", "esbuild@0.28.2"];

/** The versions of Node to run the library under. */
const NODES = (Deno.env.get("NODE_PROGRAMS") ?? "node").split(":");

const LIBRARY_USER = `
  import { buildPlan, check, generate, renderPdf, renderPlayPage, renderSvg } from "gridpress";
  export async function use(font: Uint8Array): Promise<unknown[]> {
    const wires = generate({ kind: "substations", size: 7, seed: 1 });
    const puzzles = [wires, generate({ seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
    const plan = 'seed = "a"\\n[[section]]\\ncount = 40\\nsize = 9\\n[book]';
    return [
      wires.stations.length > 1,
      puzzles.map((puzzle) => check(puzzle, { unique: puzzle === wires }).outcome),
      renderSvg(puzzles, { lang: "de" }).pages[0].startsWith("<"),
      renderPlayPage(puzzles).includes("FormatJS"),
      (await renderPdf(puzzles, font, { book: true })).bytes[1],
      [...(await buildPlan(plan, { fonts: { regular: font } })).files.keys()].sort(),
    ];
  }`;

const USED = [true, ["pass", "pass", "pass"], true, true, 80, [
  "cover.pdf",
  "interior.pdf",
  "puzzles.jsonl",
  "screen.pdf",
]];

Deno.test("the npm tarball without Deno is small, and asks for a Node that suits all it installs", async () => {
  using here = workspace({ "package.json": { type: "module" } });
  const { tarball } = await packaged();
  await succeed("npm", ["install", "--omit=optional", "--no-audit", tarball], here.dir);
  const kilobytes = parseInt((await succeed("du", ["-sk", "node_modules"], here.dir)).out);
  assert.ok(kilobytes * 1024 < 20e6, `it takes ${kilobytes} kB`);

  const { packages } = JSON.parse(here.read("package-lock.json"));
  const leastNode = ({ engines }) => engines?.node?.match(/>=\s*([\d.]+)/)?.[1] ?? "0";
  const byVersion = new Intl.Collator("en", { numeric: true }).compare;
  const { "node_modules/gridpress": own, ...others } = packages;
  assert.equal(leastNode(own), Object.values(others).map(leastNode).sort(byVersion).at(-1));

  const { out: node } = await succeed("node", ["-p", "process.execPath"], here.dir);
  const versionWith = (PATH) =>
    runProgram(node.trim(), ["node_modules/gridpress/bin.js", "-V"], {
      cwd: here.dir,
      env: { PATH },
    });
  assert.equal((await versionWith(dirname(Deno.execPath()))).out, `${manifest.version}\n`);
  assert.match((await versionWith(here.dir)).err, /without --omit=optional/);
});

Deno.test("it installs from the npm tarball", async (t) => {
  using here = workspace({ "work/package.json": { type: "module" }, "work/use.ts": LIBRARY_USER });
  const work = `${here.dir}/work`;
  const { tarball } = await packaged();
  const tool = (name, line) => succeed(`${work}/node_modules/${name}`, line.split(" "), work);
  await succeed("npm", ["install", "--ignore-scripts", "--no-audit", tarball, ...NPM_TOOLS], work);

  await t.step("it is private, and holds no tests or fixtures", async () => {
    const { out: listing } = await succeed("tar", ["-tzf", tarball], work);
    assert.doesNotMatch(listing, /tests|fixtures|_test/);
    assert.match(listing, /NOTICES/);
    const { private: isPrivate, license } = JSON.parse(
      here.read("work/node_modules/gridpress/package.json"),
    );
    assert.deepEqual([isPrivate, license], [true, undefined]);
  });

  await t.step("its types are strict, and its library runs under each Node", async () => {
    await tool(".bin/tsc", "--strict --module nodenext --target es2022 use.ts");
    here.write(
      "work/run.js",
      `import { readFileSync } from "node:fs";
      import { use } from "./use.js";
      const font = readFileSync(new URL(import.meta.resolve("gridpress/fonts/SourceSans3-Regular.ttf")));
      console.log(JSON.stringify(await use(font)));`,
    );
    for (const node of NODES) {
      assert.deepEqual(JSON.parse((await succeed(node, ["run.js"], work)).out), USED, node);
    }
  });

  await t.step("bundled for a browser, generate brings no PDF or font code", async () => {
    here.write(
      "work/page.js",
      'import { generate } from "gridpress"; console.log(generate({ seed: 1 }).id);',
    );
    await tool(
      ".bin/esbuild",
      "page.js --bundle --minify --platform=browser --outfile=page.min.js --metafile=meta.json",
    );
    const { inputs } = JSON.parse(here.read("work/meta.json")).outputs["page.min.js"];
    const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
    assert.deepEqual(used.filter((path) => /pdf|font|png|print|widths/.test(path)), []);
    assert.ok(gzipSync(here.read("work/page.min.js")).length <= 75_000);
    assert.equal(
      (await succeed("node", ["page.min.js"], work)).out.trim(),
      generate({ seed: 1 }).id,
    );
  });

  await t.step("its element is typed, and outlasts a bundler's pruning", async () => {
    here.write(
      "work/host.ts",
      `import "gridpress/element";
      const board = document.createElement("gridpress-puzzle");
      board.addEventListener("gridpress-win", ({ detail }) => detail.moves.toFixed());`,
    );
    await tool(".bin/tsc", "--strict --module nodenext --target es2022 --noEmit host.ts");
    const { out } = await tool(".bin/esbuild", "host.ts --bundle");
    assert.match(out, /customElements\.define/);
  });

  await t.step(
    "every command works",
    () => useEveryCommand(here, ["npx", "--no", "--", "gridpress"]),
  );

  await t.step("the command passes on exit statuses and signals", async () => {
    const bin = `${work}/node_modules/.bin/gridpress`;
    assert.equal((await runProgram(bin, ["check"], { input: "2x2:1111" })).code, 1);
    assert.equal((await runProgram(bin, ["generate", "--size", "0"])).code, 2);
    const args = "generate --count 100000000 --seed 1".split(" ");
    const child = new Deno.Command(bin, { args, stdout: "piped" }).spawn();
    // The stream ends only once Deno, which shares it, has gone too.
    let isStopped = false;
    for await (const _ of child.stdout) {
      if (!isStopped) child.kill("SIGTERM");
      isStopped = true;
    }
    assert.equal((await child.status).signal, "SIGTERM");
  });
});
