import { readdirSync } from "node:fs";
import { PROJECT } from "./cli/harness.ts";

/** The pages of the manual, by their paths in the project. */
export const MANUAL = readdirSync(`${PROJECT}docs`, { recursive: true })
  .filter((name) => name.endsWith(".md")).map((name) => `docs/${name.replaceAll("\\", "/")}`)
  .sort();

export const PAGES = ["README.md", ...MANUAL];

export const textOf = (page) => Deno.readTextFileSync(PROJECT + page);

/** The code blocks of a page that are marked with this language. */
export function blocksOf(page, language) {
  return [...textOf(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter(([, name]) => name === language).map(([, , code]) => code);
}
