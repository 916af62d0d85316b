import type { Block } from "../../shapes/blocks.ts";
import { paragraph, type Setting } from "../../shapes/paragraph.ts";
import { INK } from "../../shapes/palette.ts";
import { line } from "../../shapes/paths.ts";
import { inked } from "../../shapes/shapes.ts";
import type { Job } from "./job.ts";

/** A level line. */
export function rule(width: number, weight: number): Block {
  return {
    height: weight,
    draw: () => [inked(line(0, weight / 2, width, weight / 2), { stroke: INK, width: weight })],
  };
}

/** The title on one line if it stays large enough that way, and otherwise on several. */
export function titleLines({ title, measure, warnings }: Job, setting: Setting): Block {
  const { size } = setting;
  const single = paragraph(title, { ...setting, mostLines: 1, leastSize: 0.75 * size }, measure);
  if (!single.isCut) return single;
  const lines = paragraph(title, { ...setting, size: 0.75 * size }, measure);
  return {
    height: lines.height,
    draw() {
      if (lines.isCut) warnings.add("The title is too long for this paper, so it is cut short");
      return lines.draw();
    },
  };
}
