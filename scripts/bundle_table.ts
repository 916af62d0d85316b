// What `deno task bundle` builds. Each folder of `src/web` named here gets a module of strings.
import { KINDS } from "../src/kinds/mod.ts";
import { moduleText } from "../src/web/element/module.ts";

/** Source text that would lie in the bundle's folder. A `txt` entry is taken as it is. */
export interface Entry {
  readonly extension: "ts" | "css" | "txt";
  readonly text: string;
}

export interface Bundle {
  readonly entries: Readonly<Record<string, Entry>>;
  /** The module's exports, from what the entries have become and a comment that holds notices. */
  exports(built: Readonly<Record<string, string>>, notices: string): Record<string, string>;
}

/** A script that calls a module's `start` with one export of each kind, by the kind's name. */
function starter(module: string, file: string, name: string): Entry {
  const imports = Object.keys(KINDS).map((kind) =>
    `import { ${name} as ${kind} } from "../../kinds/${kind}/${file}";`
  );
  const lines = [`import { start } from "${module}";`, ...imports];
  return { extension: "ts", text: `${lines.join("\n")}\nstart({ ${Object.keys(KINDS)} });\n` };
}

function script(module: string): Entry {
  return { extension: "ts", text: `import { start } from "${module}";\nstart();\n` };
}

function styles(...files: string[]): Entry {
  return { extension: "css", text: files.map((file) => `@import "${file}.css";\n`).join("") };
}

const BOARD_STYLES = ["base", "layout", "panel", "controls", "dialogs"]
  .map((name) => `../board/styles/${name}`);

const ELEMENT_TYPES = new URL("../src/web/element/gridpress.d.ts", import.meta.url);

export const BUNDLES: Readonly<Record<string, Bundle>> = {
  page: {
    entries: {
      PAGE_SCRIPT: starter("./browser/app.ts", "play/page.ts", "PAGE"),
      WORKER_SCRIPT: starter("../board/worker.ts", "play/searches.ts", "SEARCHES"),
      PAGE_STYLES: styles(...BOARD_STYLES, "./styles/blocked", "./styles/page", "./styles/daily"),
      SITE_SCRIPT: script("../site/browser.ts"),
      SITE_STYLES: styles("../site/site"),
    },
    exports: (built, notices) => ({ ...built, PAGE_SCRIPT: `${notices}\n${built.PAGE_SCRIPT}` }),
  },
  element: {
    entries: {
      script: starter("./start.ts", "play/standalone.ts", "STANDALONE"),
      styles: styles(...BOARD_STYLES, "./element"),
      types: { extension: "txt", text: Deno.readTextFileSync(ELEMENT_TYPES) },
    },
    exports: ({ script, styles, types }, notices) => ({
      ELEMENT_MODULE: moduleText(script, styles, notices),
      ELEMENT_TYPES: types,
    }),
  },
  studio: {
    entries: {
      script: starter("./browser/start.ts", "edit/editor.ts", "EDITOR"),
      styles: styles(...BOARD_STYLES, "../page/styles/blocked", "./studio", "./forms"),
    },
    exports: ({ script, styles }, notices) => ({
      STUDIO_SCRIPT: `${notices}\n${script}`,
      STUDIO_STYLES: styles,
    }),
  },
};
