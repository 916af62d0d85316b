// Runs the README's and the manual's commands as they are written, each page in a fresh copy.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { PROJECT, runProgram, workspace } from "../cli/harness.ts";

const PAGES = [
  "README.md",
  ...readdirSync(`${PROJECT}docs`).filter((name) => name.endsWith(".md")).map((name) =>
    `docs/${name}`
  ),
];

/** Installing has tests of its own, and the rest would run the tests or the benchmarks. */
const LEFT_OUT = /deno task (install|package|test|bench)|npm |npx |^git /m;

/** A command that is shown to fail says so: `… # exits with 1`. */
const STATED_STATUS = /^(.*?) +# exits with (\d+).*$/gm;

function blocksOf(page, language) {
  const text = Deno.readTextFileSync(PROJECT + page);
  return [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter(([, name]) => name === language).map(([, , code]) => code);
}

for (const page of PAGES) {
  const blocks = blocksOf(page, "sh").filter((code) => !LEFT_OUT.test(code));
  if (blocks.length === 0) continue;
  Deno.test(`the commands of ${page} run as written`, async () => {
    using here = workspace();
    for (const name of ["deno.json", "deno.lock", "main.ts", "mod.ts", "src", "examples"]) {
      cpSync(PROJECT + name, `${here.dir}/${name}`, { recursive: true });
    }
    const script = blocks.join("").replace(STATED_STATUS, "$1 && false || test $? = $2");
    const { code, err } = await runProgram("bash", ["-exo", "pipefail", "-c", script], {
      cwd: here.dir,
      env: { PATH: `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`, INIT_CWD: here.dir },
    });
    assert.equal(code, 0, err.slice(-2000));
  });
}

/** A heading as the fragment that leads to it. */
const fragmentOf = (heading) =>
  heading.toLowerCase().replace(/[^\w -]/g, "").trim().replaceAll(" ", "-");

Deno.test("every link leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    const from = new URL(`../../${page}`, import.meta.url), text = Deno.readTextFileSync(from);
    for (const [, link] of text.matchAll(/\]\((?!https?:)([^)]+)\)/g)) {
      const to = new URL(link, from);
      assert.doesNotThrow(() => Deno.statSync(to), `${page}: ${link}`);
      if (!to.hash) continue;
      const headings = Deno.readTextFileSync(to).match(/^#+ .*/gm).map(fragmentOf);
      assert.ok(headings.includes(to.hash.slice(1)), `${page}: ${link}`);
    }
  }
});
