import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { shifted, stack } from "../toolkit/graphics/blocks.ts";
import { paragraph, printable, type Setting } from "../toolkit/graphics/paragraph.ts";
import { rectangle } from "../toolkit/graphics/paths.ts";
import { inked } from "../toolkit/graphics/shapes.ts";
import { svgDocument } from "../toolkit/graphics/svg.ts";
import { type Measure, widestInSvg } from "../toolkit/graphics/widths.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import { ACCENT, paletteFor, samplePanel, WHITE } from "./artwork.ts";
import { gradeLabel } from "./cards.ts";

/** What a card says beside its board. */
export interface CardWords {
  readonly title: string;
  /** Such as the date. */
  readonly subtitle: string;
}

/** In pixels. */
export const CARD_WIDTH = 1200, CARD_HEIGHT = 630;
const MARGIN = 45;

/** A card is rasterised with our own fonts, which are narrower than those that a viewer might pick. */
const measure: Measure = (text, face) => 0.87 * widestInSvg(text, face);

/** The SVG of the picture that goes with a link: a vetted puzzle as its page opens, and some words. */
export function socialCard(puzzle: Puzzle, words: CardWords, speaker: Speaker): string {
  const title = printable(words.title),
    palette = paletteFor(title),
    side = CARD_HEIGHT - 2 * MARGIN;
  const look = { style: "tiles", speaker, ink: "colour", leastType: 0 } as const;
  const left = 1.4 * MARGIN, width = CARD_WIDTH - side - 1.5 * MARGIN - left;
  const lines = (
    content: string,
    size: number,
    mostLines: number,
    style: Partial<Setting> = {},
  ) => {
    const setting = { width, size, leastSize: 0.65 * size, mostLines, fill: WHITE, ...style };
    return paragraph(content, setting, measure);
  };
  const display = { heavy: true, leading: 1.02, fill: ACCENT, isBalanced: true };
  const large = lines(title, 108, 3, display);
  const kind = [drawingOf(puzzle).name, ...puzzle.analysis?.difficulty ? [gradeLabel(puzzle)] : []];
  const block = stack([
    large.isCut ? lines(title, 64, 5, display) : large,
    lines(printable(words.subtitle), 42, 2, { bold: true, leading: 1.15, isBalanced: true }),
    lines(kind.map((word) => speaker.say(word)).join(" · "), 38, 1),
  ], 20);
  const shapes = [
    inked(rectangle({ x: 0, y: 0, width: CARD_WIDTH, height: CARD_HEIGHT }), {
      fill: palette.paper,
    }),
    ...shifted(block, left, (CARD_HEIGHT - block.height) / 2).draw(),
    ...shifted(samplePanel(puzzle, side, look, palette.paper), CARD_WIDTH - MARGIN - side, MARGIN)
      .draw(),
  ];
  return svgDocument(shapes, {
    width: CARD_WIDTH,
    height: CARD_HEIGHT,
    title,
    language: speaker.language,
  });
}
