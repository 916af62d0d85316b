import { buildPlan } from "../../mod.ts";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { section } from "../plan/plans.ts";

export const SEED = "open sesame";

/** Six days from 27 February 2032, over a leap day, with each kind in turn. */
export function planWith(top = "", site = "") {
  return `seed = "${SEED}"\norder = "rounds"\n${top}\n[site]\nstart = 2032-02-27\n${site}\n` +
    section({ count: 2, size: 3 }) +
    section({ count: 2, kind: "ricochet", size: 6, moves: 3 }) +
    section({ count: 2, kind: "substations", size: 6, difficulty: "easy" });
}

export const DATES = ["02-27", "02-28", "02-29", "03-01", "03-02", "03-03"].map((day) =>
  `2032-${day}`
);

export async function buildSite(plan = planWith(), options = {}) {
  await import("@resvg/resvg-wasm");
  const wasm = await Deno.readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  return await buildPlan(plan, { fonts: bookFonts(), wasm, ...options });
}
