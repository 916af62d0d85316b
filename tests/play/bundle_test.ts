import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hashSources, PLAY_FOLDER } from "../../scripts/bundle_sources.ts";
import { SOURCE_HASH } from "../../src/web/page/bundle.min.js";

Deno.test("the committed bundle is built from the present source", () => {
  assert.ok(
    hashSources() === SOURCE_HASH,
    "src/web/page/bundle.min.js is stale: run `deno task bundle` and commit the result",
  );
});

Deno.test("a change to a rule, a drawing, a style or a notice makes the bundle stale", () => {
  const copy = Deno.makeTempDirSync();
  try {
    const source = pathToFileURL(`${copy}/src/`);
    cpSync(new URL("../..", PLAY_FOLDER), source, { recursive: true });
    const notices = new URL("../NOTICES.md", source);
    cpSync(new URL("../../../NOTICES.md", PLAY_FOLDER), notices);
    const changesHash = (path: string) => {
      const before = hashSources(new URL("web/page/", source));
      Deno.writeTextFileSync(new URL(path, source), "/* changed */", { append: true });
      return hashSources(new URL("web/page/", source)) !== before;
    };
    const bundled = [
      "kinds/lightemall/rules.ts",
      "kinds/ricochet/rules.ts",
      "kinds/ricochet/key.ts",
      "kinds/wires/drawing/wires.ts",
      "web/board/styles/panel.css",
    ];
    for (const path of bundled) assert.ok(changesHash(path), path);
    assert.ok(!changesHash("web/page/render_page.ts"));
    const before = hashSources(new URL("web/page/", source));
    Deno.writeTextFileSync(notices, Deno.readTextFileSync(notices).replace("### ", "### New "));
    assert.notEqual(hashSources(new URL("web/page/", source)), before);
  } finally {
    Deno.removeSync(copy, { recursive: true });
  }
});
