import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { loadRasteriser } from "../../src/cli/io/fonts.ts";
import { renderSvg } from "../../src/print/render_svg.ts";
import { socialCard } from "../../src/print/social_card.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { workspace } from "../cli/harness.ts";
import { AWKWARD_TEXT, wires } from "../print/samples.ts";
import { difference, rasteriseSvg } from "./print_tools.ts";

const [PUZZLE, OTHER] = wires(5, 2);

function sizeOf(png) {
  const bytes = Buffer.from(png);
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

/** A PNG as another program sees it, at the size of the drawing that it was made from. */
function decoded(png) {
  const [width, height] = sizeOf(png);
  const data = Buffer.from(png).toString("base64");
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/png;base64,${data}"/>`;
  return rasteriseSvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, 96);
}

Deno.test("a PNG shows what another rasteriser makes of the same SVG", async () => {
  const { png } = await loadRasteriser();
  const [svg, other] = renderSvg([PUZZLE, OTHER], { bare: true, style: "tiles" }).pages;
  const ours = await decoded(png(svg));
  assert.ok(difference(ours, await rasteriseSvg(svg, 96)) < 0.01);
  assert.ok(difference(ours, await rasteriseSvg(other, 96)) > 0.05);
});

Deno.test("a card is 1200x630, shows its words, and is the same each time", async () => {
  const card = async (title) =>
    (await loadRasteriser()).png(socialCard(PUZZLE, { title, subtitle: "1 May" }, createSpeaker()));
  const first = await card(AWKWARD_TEXT);
  assert.deepEqual(sizeOf(first), [1200, 630]);
  assert.deepEqual(first, await card(AWKWARD_TEXT));
  // The same letters give the same ground, so only the lettering can differ.
  assert.notDeepEqual(await card("on"), await card("no"));
});

Deno.test("render-svg writes a PNG when asked by flag or by name, and a folder of them", async () => {
  using here = workspace({ "one.json": PUZZLE });
  const read = (name) => Deno.readFileSync(`${here.dir}/${name}`);
  for (const flags of ["-o a.png", "--png --solutions append --out-dir pages"]) {
    assert.equal((await here.run(`render-svg one.json --paper 5x7in ${flags}`)).code, 0);
  }
  assert.deepEqual(sizeOf(read("a.png")), [5 * 192, 7 * 192]);
  assert.deepEqual(sizeOf(read("pages/page-002.png")), [5 * 192, 7 * 192]);
  const refused = await here.run("render-svg one.json --png -o a.svg");
  assert.equal(refused.code, 2);
  assert.match(refused.err, /leave out --png/);
});

Deno.test("a character that no font has is named, and leaves the rest of its line alone", async () => {
  const { png, missingFrom } = await loadRasteriser();
  const sheet = (title) => renderSvg(PUZZLE, { title, paper: "a5" }).pages[0];
  assert.deepEqual(missingFrom(sheet("漢 ♞ כיתה Zoë\u00a0x\u0301 字漢")), ["漢", "字"]);
  assert.deepEqual(png(sheet("漢 ♞")), png(sheet("\ufffd ♞")));
  assert.notDeepEqual(png(sheet("漢 ♞")), png(sheet("漢 ♜")));

  const plan = 'title = "漢"\nseed = 1\n[site]\nstart = 2027-01-04\n[[section]]\ncount = 2';
  using here = workspace({ "one.json": PUZZLE, "plan.toml": plan });
  for (const command of ["render-svg one.json --title 漢 -o a.png", "build plan.toml --jobs 1"]) {
    const { code, err } = await here.run(command);
    assert.deepEqual([code, err.match(/The font lacks "漢" \(U\+6F22\)/g)?.length], [0, 1]);
  }
});
