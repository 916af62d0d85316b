import { shortHash } from "../src/core/hash.ts";

export const PLAY_FOLDER = new URL("../src/play/", import.meta.url);

/** The file that holds the bundles, in the play folder. */
export const BUNDLE_FILE = "bundle.min.js";

/** Each export of that file, and the entry point that it is built from. */
export const ENTRY_POINTS = {
  PAGE_SCRIPT: "browser/main.ts",
  WORKER_SCRIPT: "browser/worker.ts",
  PAGE_STYLES: "styles/page.css",
} as const;

const RUNTIME_IMPORT = /^(?:@import|(?:import|export) (?!type )[^;"]*?from) "(\.[^"]+)";/gm;

/**
 * A hash of every file that goes into the bundles. Comparing it needs neither the bundler, which is
 * a download, nor the version of Deno that built them.
 */
export function hashSources(folder: URL = PLAY_FOLDER): string {
  const files = new Set(Object.values(ENTRY_POINTS).map((path) => new URL(path, folder).href));
  const texts: string[] = [];
  for (const file of files) {
    const text = Deno.readTextFileSync(new URL(file)).replaceAll("\r\n", "\n");
    texts.push(text);
    for (const [, path] of text.matchAll(RUNTIME_IMPORT)) files.add(new URL(path, file).href);
  }
  return shortHash(texts.join("\0"), 16);
}
