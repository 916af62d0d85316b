// The cover of a paperback: back, spine and front on one page.

import { rectangle } from "../../../toolkit/graphics/paths.ts";
import { group, INCH, inked, type Page } from "../../../toolkit/graphics/shapes.ts";
import { pickFor } from "../../artwork.ts";
import type { Job } from "../../job.ts";
import { back } from "./back.ts";
import { groundFor, schemeOf, warnOfPoorContrast } from "./colours.ts";
import { BLEED, type Cover, type Design } from "./design.ts";
import { type Front, FRONTS } from "./fronts.ts";
import { type Spine, spineText } from "./spine.ts";

/** A picture is best seen whole, and under a band the words read on any. */
function frontOf({ coverStyle, coverImage }: Cover): Front {
  return FRONTS[coverStyle ?? (coverImage ? "band" : "slant")];
}

function designOf(cover: Cover, job: Job): Design {
  const { paper, title } = job;
  const { coverColours, coverImage, series = title, volume } = cover;
  // The volumes of a series take the schemes in turn.
  const usual = pickFor(series, frontOf(cover).schemes, parseInt(volume ?? "") || 0);
  const scheme = schemeOf(coverColours ?? (coverImage ? [groundFor(coverImage)] : usual));
  warnOfPoorContrast(scheme, job);
  const unit = Math.min(paper.width / (6 * INCH), 1.25 * paper.height / (9 * INCH));
  const safe = cover.printer.margin * INCH;
  const margin = Math.max(safe + 0.1 * INCH, 36 * unit);
  return { ...cover, ...scheme, job, unit, safe, margin };
}

/** The whole cover, with its bleed. One colour runs over the spine and the back. */
export function coverPage(cover: Cover, spine: Spine, job: Job): Page {
  const { paper, title } = job;
  const design = designOf(cover, job);
  const width = 2 * (paper.width + BLEED) + spine.width;
  const height = paper.height + 2 * BLEED;
  const at = (x: number) => ({ x: BLEED + x, y: BLEED });
  return {
    width,
    height,
    title,
    draw: () => [
      inked(rectangle({ x: 0, y: 0, width, height }), { fill: design.ground }),
      group(frontOf(cover).draw(design), at(paper.width + spine.width)),
      group(spineText(spine, design), at(paper.width + spine.width / 2)),
      group(back(design), at(0)),
    ],
  };
}

/** The front alone, as it is once trimmed. */
export function frontPage(cover: Cover, job: Job): Page {
  const { paper: { width, height }, title } = job;
  const design = designOf(cover, job);
  const ground = rectangle({ x: -BLEED, y: -BLEED, width: 2 * width, height: 2 * height });
  return {
    width,
    height,
    title,
    draw: () => [inked(ground, { fill: design.ground }), ...frontOf(cover).draw(design)],
  };
}
