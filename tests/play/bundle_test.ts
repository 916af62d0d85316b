import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { folderOf, hashSources, noticesOf } from "../../scripts/bundle_sources.ts";
import { BUNDLES } from "../../scripts/bundle_table.ts";
import { ELEMENT_MODULE } from "../../src/web/element/bundle.min.js";

Deno.test("the committed bundles are built from the present source", async () => {
  for (const bundle of Object.keys(BUNDLES)) {
    const { SOURCE_HASH } = await import(new URL("bundle.min.js", folderOf(bundle)).href);
    assert.ok(
      hashSources(bundle) === SOURCE_HASH,
      `src/web/${bundle}/bundle.min.js is stale: run \`deno task bundle\` and commit the result`,
    );
  }
});

Deno.test("a change to a rule, a drawing, a style, a notice or a package makes a bundle stale", () => {
  const copy = Deno.makeTempDirSync();
  try {
    const project = pathToFileURL(`${copy}/`);
    for (const name of ["src", "NOTICES.md", "deno.lock"]) {
      cpSync(new URL(`../../${name}`, import.meta.url), new URL(name, project), {
        recursive: true,
      });
    }
    const changesHash = (path, from = /$/, to = "/* changed */") => {
      const before = hashSources("page", project);
      const file = new URL(path, project);
      Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace(from, to));
      return hashSources("page", project) !== before;
    };
    const bundled = [
      "kinds/lightemall/rules.ts",
      "kinds/ricochet/key.ts",
      "kinds/wires/drawing/wires.ts",
      "web/board/styles/panel.css",
    ];
    for (const path of bundled) assert.ok(changesHash(`src/${path}`), path);
    assert.ok(!changesHash("src/web/page/render_page.ts"));
    assert.ok(changesHash("NOTICES.md", /### /, "### New "));
    assert.ok(changesHash("deno.lock", /"intl-messageformat@/, "$&1"));
    assert.ok(
      changesHash("deno.lock", /"@formatjs.icu-skeleton-parser@/, "$&1"),
      "one that it needs",
    );
    assert.ok(!changesHash("deno.lock", /"pdfkit@/, "$&1"));
  } finally {
    Deno.removeSync(copy, { recursive: true });
  }
});

Deno.test("no bundle for players uses what Safari 15.4 lacks and the bundler does not rewrite", () => {
  const tooNew =
    /.{0,40}(\(\?<[=!]|\.(toSorted|toReversed|toSpliced|with|groupBy|withResolvers)\(|\.(keys|values|entries)\(\)\.(?!next)\w+\(|@container|color-mix\(|static ?\{).{0,40}/g;
  // The studio holds the readers and the generators too, which need Safari 16.4.
  for (const bundle of Object.keys(BUNDLES).filter((name) => name !== "studio")) {
    const text = Deno.readTextFileSync(new URL("bundle.min.js", folderOf(bundle)));
    assert.deepEqual(text.match(tooNew), null, bundle);
  }
});

Deno.test("a bundle has the notices of its own libraries", () => {
  assert.match(noticesOf("element"), /Oath Inc.*FormatJS.*Fabian Hiller/s);
  assert.doesNotMatch(noticesOf("page"), /SIL OPEN FONT/);
});

Deno.test("the element is at most 130 kB gzipped, and loads where there is no page", async () => {
  assert.ok(gzipSync(ELEMENT_MODULE).length <= 130_000);
  await import(`data:text/javascript;base64,${btoa(ELEMENT_MODULE)}`);
});
