import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { PROJECT } from "./cli/harness.ts";
import { MANUAL, PAGES, textOf } from "./manual.ts";

/** A heading as the fragment that leads to it. */
const fragmentOf = (heading) =>
  heading.toLowerCase().replace(/[^\w -]/g, "").trim().replaceAll(" ", "-");

const withoutBlocks = (text) => text.replace(/^```[^]*?^```/gm, "");

const linksOf = (page) =>
  [...withoutBlocks(textOf(page)).replace(/`!\[[^`]*`/g, "").matchAll(/\]\((?!https?:)([^)]+)\)/g)]
    .map(([, link]) => new URL(link, new URL(`../${page}`, import.meta.url)));

Deno.test("every link leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    for (const link of linksOf(page)) {
      assert.ok(existsSync(link), `${page}: ${link}`);
      if (!link.hash) continue;
      const headings = Deno.readTextFileSync(link).match(/^#+ .*/gm).map(fragmentOf);
      assert.ok(headings.includes(link.hash.slice(1)), `${page}: ${link}`);
    }
  }
});

Deno.test("every page and picture of the manual is linked to", () => {
  const linked = PAGES.flatMap(linksOf).map(({ pathname }) => pathname);
  const pictures = readdirSync(`${PROJECT}docs/images`).map((name) => `docs/images/${name}`);
  const isLost = (path) => !linked.some((link) => link.endsWith(`/${path}`));
  assert.deepEqual([...MANUAL, ...pictures].filter(isLost), []);
});

Deno.test("every path of the project that the manual or a comment names is there", () => {
  const folders = [
    ".ci",
    "docs",
    "examples",
    "fixtures",
    "fonts",
    "schema",
    "scripts",
    "src",
    "tests",
  ];
  const paths = folders.flatMap((folder) =>
    readdirSync(PROJECT + folder, { recursive: true })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
  );
  const isOurs = (path) => folders.includes(path.split("/")[0]) || /\/.*\.ts$/.test(path);
  // A path may leave out the folders that it starts with. Capitals stand for any name.
  const isThere = (path) => {
    const pattern = RegExp.escape(path.replace(/\/$/, "")).replace(/[A-Z]{2,}|\\\*/g, "[^/]+");
    const form = new RegExp(`(^|/)${pattern}$`);
    return [...folders, ...paths].some((known) => form.test(known));
  };
  const comments = (path) => textOf(path).match(/^\s*(\/\/|\/?\*|#).*/gm)?.join("\n") ?? "";
  const texts = [
    ...PAGES.map((page) => [page, withoutBlocks(textOf(page))]),
    ...paths.filter((path) => /^(src|scripts)\/.*\.(ts|toml)$/.test(path))
      .map((path) => [path, comments(path)]),
  ];
  const lost = texts.flatMap(([place, text]) =>
    [...text.matchAll(/`([\w.*-]+\/[\w.*/-]*)`/g)].map(([, path]) => path)
      .filter((path) => isOurs(path) && !isThere(path)).map((path) => `${place}: ${path}`)
  );
  assert.deepEqual(lost, []);
});
