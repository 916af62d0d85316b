// What goes into a bundle: its files, its packages and their notices.
import { shortHash } from "../src/core/hash.ts";
import { BUNDLES } from "./bundle_table.ts";

const PROJECT = new URL("../", import.meta.url);

/** What rewrites a bundle for older browsers, and the oldest that it is for. */
export const LOWERING = ["npm:esbuild@0.28.2", "--target=safari15.4,chrome108,firefox121"];

const RUNTIME_IMPORT = /^(?:@import|(?:import|export) (?!type )[^;"]*?from) "([^"]+)";/gm;

/** The packages of a lock file, each under its name, `@` and its version. */
type Locked = Record<string, { readonly integrity: string; readonly dependencies?: string[] }>;

export function folderOf(bundle: string, project: URL = PROJECT): URL {
  return new URL(`src/web/${bundle}/`, project);
}

function read(path: string, base: URL | string): string {
  return Deno.readTextFileSync(new URL(path, base)).replaceAll("\r\n", "\n");
}

function nameOf(specifier: string): string {
  return specifier.match(/^(@[^/]+\/)?[^/@]+/)![0];
}

/** The text of each file that a bundle imports, and each package as it is locked, with its own. */
function sourcesOf(bundle: string, project: URL): { texts: string[]; packages: Locked } {
  const files = new Set<string>();
  const names = new Set<string>();
  const texts: string[] = [];
  const add = (text: string, base: URL | string): void => {
    texts.push(text);
    for (const [, path] of text.matchAll(RUNTIME_IMPORT)) {
      if (path.startsWith(".")) files.add(new URL(path, base).href);
      else names.add(nameOf(path));
    }
  };
  for (const { text } of Object.values(BUNDLES[bundle].entries)) {
    add(text, folderOf(bundle, project));
  }
  for (const file of files) add(read(file, project), file);

  const locked: Locked = JSON.parse(read("deno.lock", project)).npm;
  const packages: Locked = {};
  for (const name of names) {
    for (const key of Object.keys(locked).filter((key) => nameOf(key) === name)) {
      packages[key] = locked[key];
      for (const dependency of locked[key].dependencies ?? []) names.add(nameOf(dependency));
    }
  }
  return { texts, packages };
}

/** The licences of a bundle's libraries ask that their notices go wherever they do. */
export function noticesOf(bundle: string, project: URL = PROJECT): string {
  const names = Object.keys(sourcesOf(bundle, project).packages).map(nameOf);
  const [, inBrowsers] = read("NOTICES.md", project).split("\n## ");
  const sections = inBrowsers.split("\n### ").slice(1)
    .filter((section) => names.some((name) => section.split("\n")[0].includes(name)));
  return `/*! ${sections.join("\n").replace(/^```.*\n?/gm, "").trim()} */`;
}

/**
 * A hash of every file, package and notice that goes into a bundle. Comparing it needs neither the
 * bundler, which is a download, nor the version of Deno that built it.
 */
export function hashSources(bundle: string, project: URL = PROJECT): string {
  const notices = noticesOf(bundle, project);
  return shortHash(JSON.stringify([sourcesOf(bundle, project), notices, LOWERING]), 16);
}
