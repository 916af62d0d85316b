// Builds the scripts and styles for browsers into modules of strings, which are committed so that
// an installed copy needs no bundler and no network. Run it as `deno task bundle [FOLDER...]`.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { escaped } from "../src/core/error_wording.ts";
import { folderOf, hashSources, LOWERING, noticesOf } from "./bundle_sources.ts";
import { BUNDLES, type Entry } from "./bundle_table.ts";

/** What would end or confuse the element that a bundle is inlined in. */
const NOT_INLINE = /<\/(?:script|style)|<!--|[^\t\n -~]/i;

function deno(args: readonly string[], input: string = ""): string {
  const { status, stdout, stderr } = spawnSync(Deno.execPath(), args, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`Cannot bundle: ${stderr}`);
  return stdout;
}

/** Deno finds the packages, but has no setting for older browsers. */
function build(folder: URL, name: string, { extension, text }: Entry): string {
  if (extension === "txt") return text;
  // The bundler reads only files.
  const path = fileURLToPath(new URL(`entry.${extension}`, folder));
  Deno.writeTextFileSync(path, text);
  using _ = { [Symbol.dispose]: () => Deno.removeSync(path) };
  const whole = deno(["bundle", "--quiet", "--platform=browser", "--format=esm", path]);
  const flags = extension === "css" ? ["--loader=css"] : ["--format=iife"];
  const run = ["run", "--quiet", "--no-config", "--allow-all", ...LOWERING];
  const lowered = deno([...run, "--minify", "--log-level=error", ...flags], whole).trim();
  // Strings come out as ASCII already, but regular expressions do not.
  const code = extension === "css" ? lowered : lowered.replace(/[\u0080-\uffff]/g, escaped);
  const unsafe = NOT_INLINE.exec(code);
  if (unsafe) throw new Error(`Cannot inline ${name}: its bundle holds "${unsafe[0]}"`);
  return code;
}

for (const bundle of Deno.args.length > 0 ? Deno.args : Object.keys(BUNDLES)) {
  const { entries, exports } = BUNDLES[bundle];
  const folder = folderOf(bundle);
  const built = Object.fromEntries(
    Object.entries(entries).map((
      [name, entry],
    ) => [name, build(folder, `${bundle} ${name}`, entry)]),
  );
  const strings = { SOURCE_HASH: hashSources(bundle), ...exports(built, noticesOf(bundle)) };
  const lines = Object.entries(strings)
    .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
  const heading = "// Made by `deno task bundle`. Do not edit.\n";
  Deno.writeTextFileSync(new URL("bundle.min.js", folder), heading + lines.join(""));
}
