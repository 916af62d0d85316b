import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { type Block, shifted, stack } from "../toolkit/graphics/blocks.ts";
import { paragraph, printable, type Setting } from "../toolkit/graphics/paragraph.ts";
import { rectangle, roundedRectangle } from "../toolkit/graphics/paths.ts";
import { outlined } from "../toolkit/graphics/pdf/outlines.ts";
import type { Typefaces } from "../toolkit/graphics/pdf/typefaces.ts";
import { fitted, pictureShape } from "../toolkit/graphics/picture.ts";
import { inked, type Picture } from "../toolkit/graphics/shapes.ts";
import { svgDocument } from "../toolkit/graphics/svg.ts";
import { type Measure, widestInSvg } from "../toolkit/graphics/widths.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import { ACCENT, paletteFor, samplePanel, WHITE } from "./artwork.ts";
import type { Scheme } from "./book/cover/colours.ts";
import { gradeLabel } from "./cards.ts";

/** What a card says beside its board. */
export interface CardWords {
  readonly title: string;
  /** Such as the date. */
  readonly subtitle: string;
}

/** What makes a card its owner's. Each has a default, but for the logo. */
export interface CardLook {
  readonly scheme?: Scheme;
  /** It stands on the scheme's ground, or else on white. */
  readonly logo?: Picture;
  readonly fonts?: Typefaces;
}

/** In pixels. */
export const CARD_WIDTH = 1200;
export const CARD_HEIGHT = 630;
const MARGIN = 45;

/** A card is rasterised with our own fonts, which are narrower than those that a viewer might pick. */
const ownMeasure: Measure = (text, face) => 0.87 * widestInSvg(text, face);

function logoBlock(logo: Picture, isOnWhite: boolean): Block {
  const { width, height } = fitted(logo, { width: 400, height: 84 });
  const inset = isOnWhite ? 12 : 0;
  const plate = { x: 0, y: 0, width: width + 2 * inset, height: height + 2 * inset };
  return {
    height: plate.height + 8,
    draw: () => [
      ...isOnWhite ? [inked(roundedRectangle(plate, 16), { fill: WHITE })] : [],
      pictureShape(logo, { x: inset, y: inset, width, height }),
    ],
  };
}

/** The SVG of the picture that goes with a link: a vetted puzzle as its page opens, and some words. */
export function socialCard(
  puzzle: Puzzle,
  words: CardWords,
  speaker: Speaker,
  { scheme, logo, fonts }: CardLook = {},
): string {
  const title = printable(words.title);
  const { ground = paletteFor(title).paper, accent = ACCENT, text = WHITE } = scheme ?? {};
  const side = CARD_HEIGHT - 2 * MARGIN;
  const look = { style: "tiles", speaker, ink: "colour", leastType: 0 } as const;
  const left = 1.4 * MARGIN;
  const width = CARD_WIDTH - side - 1.5 * MARGIN - left;
  const lines = (
    content: string,
    size: number,
    mostLines: number,
    style: Partial<Setting> = {},
  ) => {
    const setting = { width, size, leastSize: 0.65 * size, mostLines, fill: text, ...style };
    return paragraph(content, setting, fonts?.measure ?? ownMeasure);
  };
  const display = { heavy: true, leading: 1.02, fill: accent, isBalanced: true };
  const large = lines(title, logo ? 84 : 108, 3, display);
  const kind = [drawingOf(puzzle).name, ...puzzle.analysis?.difficulty ? [gradeLabel(puzzle)] : []];
  const block = stack([
    ...logo ? [logoBlock(logo, !scheme)] : [],
    large.isCut ? lines(title, logo ? 50 : 64, 5, display) : large,
    lines(printable(words.subtitle), 42, 2, { bold: true, leading: 1.15, isBalanced: true }),
    lines(kind.map((word) => speaker.say(word)).join(" · "), 38, 1),
  ], 20);
  const lettering = shifted(block, left, (CARD_HEIGHT - block.height) / 2).draw();
  const shapes = [
    inked(rectangle({ x: 0, y: 0, width: CARD_WIDTH, height: CARD_HEIGHT }), { fill: ground }),
    ...fonts ? outlined(lettering, fonts) : lettering,
    ...shifted(samplePanel(puzzle, side, look, ground), CARD_WIDTH - MARGIN - side, MARGIN).draw(),
  ];
  return svgDocument(shapes, {
    width: CARD_WIDTH,
    height: CARD_HEIGHT,
    title,
    language: speaker.language,
  });
}
