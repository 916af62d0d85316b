// Builds the play page's script, worker and styles into one module of strings, which is committed
// so that an installed copy needs no bundler and no network. Run it as `deno task bundle`.
import { fileURLToPath } from "node:url";
import {
  BUNDLE_FILE,
  ENTRY_POINTS,
  type EntryPoint,
  hashSources,
  pageNotices,
  PLAY_FOLDER,
} from "./bundle_sources.ts";

function bundle(name: string, entryPoint: EntryPoint): string {
  // The bundler reads only files.
  const path = fileURLToPath(new URL(`entry.${entryPoint.extension}`, PLAY_FOLDER));
  Deno.writeTextFileSync(path, entryPoint.text);
  const { success, stdout } = new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--minify", "--platform=browser", "--format=iife", path],
    stderr: "inherit",
  }).outputSync();
  Deno.removeSync(path);
  if (!success) throw new Error(`Cannot bundle ${name}: the bundler failed`);
  const code = new TextDecoder().decode(stdout).trim();
  const text = name === "PAGE_SCRIPT" ? `/*! ${pageNotices()} */\n${code}` : code;
  const unsafe = text.match(/<\/(?:script|style)|<!--|[^\t\n -~]/i);
  if (unsafe) throw new Error(`Cannot inline ${name}: its bundle holds "${unsafe[0]}"`);
  return text;
}

const lines = [
  "// Made by `deno task bundle`. Do not edit.",
  `export const SOURCE_HASH = "${hashSources()}";`,
  ...Object.entries(ENTRY_POINTS).map(([name, entryPoint]) =>
    `export const ${name} = ${JSON.stringify(bundle(name, entryPoint))};`
  ),
];
Deno.writeTextFileSync(new URL(BUNDLE_FILE, PLAY_FOLDER), `${lines.join("\n")}\n`);
