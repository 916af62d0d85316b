import { shortHash } from "../src/core/hash.ts";
import { KINDS } from "../src/kinds/mod.ts";

export const PLAY_FOLDER = new URL("../src/web/page/", import.meta.url);

/** The file that holds the bundles, in the play folder. */
export const BUNDLE_FILE = "bundle.min.js";

/** Source text that would lie in the play folder, and the extension that it would have. */
export interface EntryPoint {
  readonly extension: string;
  readonly text: string;
}

/** A script that calls a module's `start` with one export of each kind, by the kind's name. */
function starter(module: string, file: string, name: string): EntryPoint {
  const imports = Object.keys(KINDS).map((kind) =>
    `import { ${name} as ${kind} } from "../../kinds/${kind}/play/${file}";`
  );
  const lines = [`import { start } from "${module}";`, ...imports];
  return { extension: "ts", text: `${lines.join("\n")}\nstart({ ${Object.keys(KINDS)} });\n` };
}

const STYLES = [
  "board/styles/base",
  "page/styles/layout",
  "board/styles/panel",
  "board/styles/controls",
  "board/styles/dialogs",
  "page/styles/daily",
];

/** Each export of that file, and what it is built from. */
export const ENTRY_POINTS: Readonly<Record<string, EntryPoint>> = {
  PAGE_SCRIPT: starter("./browser/app.ts", "page.ts", "PAGE"),
  WORKER_SCRIPT: starter("../board/worker.ts", "searches.ts", "SEARCHES"),
  PAGE_STYLES: {
    extension: "css",
    text: STYLES.map((name) => `@import "../${name}.css";\n`).join(""),
  },
  SITE_SCRIPT: { extension: "ts", text: 'import { start } from "../site/browser.ts";\nstart();\n' },
  SITE_STYLES: { extension: "css", text: '@import "../site/site.css";\n' },
};

/** The licences of the libraries in the page ask that their notices go wherever they do. */
export function pageNotices(folder: URL = PLAY_FOLDER): string {
  const notices = Deno.readTextFileSync(new URL("../../../NOTICES.md", folder)).replaceAll(
    "\r\n",
    "\n",
  );
  const [section] = notices.slice(notices.indexOf("### ")).split("\n## ");
  return section.replace(/^```.*\n?|^### /gm, "").trim();
}

const RUNTIME_IMPORT = /^(?:@import|(?:import|export) (?!type )[^;"]*?from) "(\.[^"]+)";/gm;

/**
 * A hash of every file and notice that goes into the bundles. Comparing it needs neither the
 * bundler, which is a download, nor the version of Deno that built them.
 */
export function hashSources(folder: URL = PLAY_FOLDER): string {
  const files = new Set<string>(), texts = [pageNotices(folder)];
  const add = (text: string, base: URL | string): void => {
    texts.push(text);
    for (const [, path] of text.matchAll(RUNTIME_IMPORT)) files.add(new URL(path, base).href);
  };
  for (const { text } of Object.values(ENTRY_POINTS)) add(text, folder);
  for (const file of files) {
    add(Deno.readTextFileSync(new URL(file)).replaceAll("\r\n", "\n"), file);
  }
  return shortHash(texts.join("\0"), 16);
}
