import { generate, renderPdf, renderPlayPage, renderSvg } from "../../mod.ts";

const font = await new Response(Deno.stdin.readable).bytes();
const set = [generate({ seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
const { bytes } = await renderPdf(set, font, { book: true, title: "Ωж" });
console.log(
  new TextDecoder().decode(bytes.subarray(0, 5)),
  renderSvg(set).pages[0].match(/<svg/)[0],
  renderPlayPage(set).slice(0, 5),
);
