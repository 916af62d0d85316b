import type { Puzzles } from "../kinds/mod.ts";
import { PENCIL_PALETTE } from "../toolkit/graphics/palette.ts";
import { rectangle } from "../toolkit/graphics/paths.ts";
import { inked, type Page } from "../toolkit/graphics/shapes.ts";
import { svgDocument } from "../toolkit/graphics/svg.ts";
import { widestInSvg } from "../toolkit/graphics/widths.ts";
import { type Job, type Proof, proofsOf, startJob } from "./job.ts";
import { barePages, type LoosePuzzle, loosePuzzles } from "./loose.ts";
import type { SheetOptions } from "./options.ts";
import { settleSheets, type SheetSettings } from "./settings.ts";
import { sheetPages } from "./sheets.ts";

/** What {@linkcode renderSvg} makes. */
export interface SvgSheets {
  /** One SVG document for each page, in order. */
  pages: string[];
  /** What to tell the user, such as that cells are too small for a pencil. */
  warnings: string[];
}

/**
 * Draws puzzles as sheets to print, one SVG document a page. Each puzzle is solved afresh, so that
 * no wrong key or stale grade is printed. An answer that is asked for and cannot be had is an
 * `UnsolvableError` or a `GaveUpError`.
 *
 * @example
 * ```ts
 * import { generate, renderSvg } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzles = [generate({ size: 7, seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
 * const { pages, warnings } = renderSvg(puzzles, { title: "Week 3", solutions: "append" });
 * assert.equal(pages.length, 2);
 * assert.match(pages[0], /width="210mm"/);
 * assert.deepEqual(warnings, []);
 * ```
 */
export function renderSvg(puzzles: Puzzles, options: SheetOptions = {}): SvgSheets {
  const settings = settleSheets(options);
  return svgSheets(proofsOf(puzzles, options), settings);
}

function documentOf(page: Page, { bare, column, paper, speaker: { language } }: Job): string {
  const shownAt = !bare ? paper.lengths : column &&
    [column.written(page.width), column.written(page.height)] as const;
  // Viewers differ in what they put behind a drawing.
  const ground = inked(rectangle({ ...page, x: 0, y: 0 }), { fill: PENCIL_PALETTE.paper });
  return svgDocument([ground, ...page.draw()], { ...page, shownAt, language });
}

/** The same for puzzles that have been through `proofOf` already. */
export function svgSheets(proofs: readonly Proof[], settings: SheetSettings): SvgSheets {
  const job = startJob(proofs, settings, widestInSvg);
  const pages = (job.bare ? barePages(job) : sheetPages(job)).map((page) => documentOf(page, job));
  return { pages, warnings: job.warnings.list() };
}

/** Bare boards, which are also given puzzle by puzzle. */
export function looseSvgs(
  proofs: readonly Proof[],
  settings: SheetSettings,
): SvgSheets & { puzzles: LoosePuzzle<string>[] } {
  const job = startJob(proofs, settings, widestInSvg);
  const puzzles = loosePuzzles(job).map(({ question, answer, ...puzzle }) => ({
    ...puzzle,
    question: question && documentOf(question, job),
    answer: answer && documentOf(answer, job),
  }));
  const pages = puzzles.flatMap(({ question, answer }) => [question ?? [], answer ?? []].flat());
  return { puzzles, pages, warnings: job.warnings.list() };
}
