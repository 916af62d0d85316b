import { overlay, shifted } from "../../../toolkit/graphics/blocks.ts";
import { paragraph } from "../../../toolkit/graphics/paragraph.ts";
import {
  CAP_HEIGHT,
  group,
  INCH,
  LEAST_TYPE,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import { MESSAGES } from "../../messages.ts";
import type { Printer } from "../printers.ts";
import type { Design } from "./design.ts";

export interface Spine {
  readonly pageCount: number;
  /** In points. */
  readonly width: number;
}

/** The height of a line of type with the room that its font keeps above and below, over its size. */
const LINE_BOX = 1.5;
/** Less room than this, in points, holds no letters that could be read. */
const LEAST_ROOM = 3.9;

/** The room for letters between the folds, or none if the spine must be blank. */
export function roomOnSpine({ pageCount, width }: Spine, printer: Printer): number {
  const room = width - 2 * printer.clearOfFold * INCH;
  return pageCount >= printer.leastPagesForSpineText && room >= LEAST_ROOM ? room : 0;
}

/** The title, any volume and the author, reading downward from the middle of the spine's head. */
export function spineText(spine: Spine, design: Design): Shape[] {
  const { job, author = "", volume, margin, unit, printer } = design;
  const room = roomOnSpine(spine, printer);
  if (room === 0) return [];
  const length = job.paper.height - 2 * margin;
  const heading = volume
    ? `${job.title} · ${job.speaker.say(MESSAGES.volume, { volume })}`
    : job.title;
  // Plain capitals have no tails or accents, and so can be larger on a thin spine.
  const isInCapitals = room < 10 * LINE_BOX && /^[a-pr-z\d .·&!?:-]*$/i.test(heading + author);
  const [title, name] = [heading, author].map((words) =>
    isInCapitals ? words.toUpperCase() : words
  );
  const [above, below] = isInCapitals ? [CAP_HEIGHT + 0.04, 0.04] : [0.9, 0.24];
  const least = Math.min(LEAST_TYPE, room / (above + below));
  const largest = Math.max(least, Math.min(30 * unit, room / LINE_BOX));

  const face = { size: 1, heavy: true };
  const titleLength = job.measure(title, face);
  const together = length / (titleLength + 2 + job.measure(name, face));
  // The author gives way to a long title.
  const hasName = name !== "" && together >= least;
  const size = Math.max(least, Math.min(largest, hasName ? together : length / titleLength));
  const setting = { width: length, size, leading: 1, mostLines: 1 };
  const lines = overlay([
    job.warnings.ifCut(
      paragraph(title, { ...setting, heavy: true, fill: design.accent }, job.measure),
      "The title is too long for the spine, so it is cut short",
    ),
    paragraph(
      hasName ? name : "",
      { ...setting, bold: true, fill: design.text, anchor: "end" },
      job.measure,
    ),
  ]);
  const across = size * (above - below - 1 - CAP_HEIGHT) / 2;
  return [{ ...group(shifted(lines, margin, across).draw(), { x: 0, y: 0 }), angle: 90 }];
}
