import { quoted } from "../../../core/error_wording.ts";
import {
  blend,
  channelsOf,
  colourOf,
  contrastOf,
  lightnessOf,
  type Palette,
} from "../../../toolkit/graphics/palette.ts";
import { coloursUnder } from "../../../toolkit/graphics/picture.ts";
import {
  anchorShare,
  type Box,
  CAP_HEIGHT,
  type Picture,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import { ACCENT, paletteOn, WHITE } from "../../artwork.ts";
import type { Job } from "../../job.ts";

/** The colours of a cover. */
export interface Scheme {
  readonly ground: string;
  /** Near to the ground, for patterns on it. Words read on it no worse. */
  readonly shade: string;
  /** The title, and the disc with the number of puzzles. */
  readonly accent: string;
  /** All other words. */
  readonly text: string;
  /** For the solved board, whose bright wires need the dark. */
  readonly palette: Palette;
}

/** The least contrast at which large type and ordinary type read well. */
export const LEAST_CONTRAST = { accent: 3, text: 4.5 };

const BLACK = "#000000";
const DARK = 75;

/** The first of some colours that stands out so well on a ground, or else black or white. */
export function legibleOn(ground: string, least: number, colours: readonly string[]): string {
  return [...colours, WHITE].find((colour) => contrastOf(colour, ground) >= least) ?? BLACK;
}

/** A scheme from its ground, and its accent and text as far as they are given. */
export function schemeOf([ground, ...inks]: readonly string[]): Scheme {
  const dark = [ground, ...inks].find((colour) => lightnessOf(colour) < DARK) ??
    blend(ground, BLACK, 0.8);
  const deep = blend(dark, BLACK, 0.45);
  const [
    accent = legibleOn(ground, 1.15 * LEAST_CONTRAST.accent, [ACCENT, WHITE, deep]),
    text = legibleOn(ground, LEAST_CONTRAST.text, [WHITE, deep]),
  ] = inks;
  const shade = lightnessOf(text) > lightnessOf(ground)
    ? blend(ground, BLACK, lightnessOf(ground) < DARK ? 0.38 : 0.14)
    : blend(ground, WHITE, 0.35);
  return { ground, shade, accent, text, palette: paletteOn(dark === ground ? dark : deep) };
}

function whyIllegible(contrast: number, least: number): string | undefined {
  if (contrast >= least) return undefined;
  return `poor contrast, of ${Math.floor(10 * contrast) / 10} to 1 where ${least} reads well`;
}

/** What is hard to read in a scheme, each as the words after "the cover's". */
export function poorContrastsIn(scheme: Scheme): string[] {
  return ([["accent", "title"], ["text", "text"]] as const).flatMap(([ink, what]) => {
    const fault = whyIllegible(contrastOf(scheme[ink], scheme.ground), LEAST_CONTRAST[ink]);
    return fault ? `${what}, in ${scheme[ink]} on ${scheme.ground}, has ${fault}` : [];
  });
}

export function warnOfPoorContrast(scheme: Scheme, { warnings }: Job): void {
  for (const fault of poorContrastsIn(scheme)) {
    warnings.add(`The cover's ${fault}; choose other coverColours`);
  }
}

/** A few letters of a line may be lost on a picture before it matters. */
const TOLERATED_SHARE = 0.1;

/** Warns of each line among some shapes that is hard to read on a picture that fills a box. */
export function warnOfLostWords(
  shapes: readonly Shape[],
  picture: Picture,
  box: Box,
  design: Scheme & { readonly job: Job },
): void {
  const { job, ground } = design;
  for (const shape of shapes) {
    if (shape.kind === "group") {
      warnOfLostWords(
        shape.shapes,
        picture,
        { ...box, x: box.x - shape.x, y: box.y - shape.y },
        design,
      );
    }
    // Words in the ground's colour are on a label of their own.
    if (shape.kind !== "text" || shape.fill === ground) continue;
    const width = job.measure(shape.text, shape);
    const height = CAP_HEIGHT * shape.size;
    const line = { x: shape.x - width * anchorShare(shape), y: shape.y - height, width, height };
    const contrasts = coloursUnder(picture, box, line)
      .map((colour) => contrastOf(shape.fill, colour)).sort((a, b) => a - b);
    const contrast = contrasts[Math.floor(TOLERATED_SHARE * contrasts.length)];
    const fault = whyIllegible(contrast, LEAST_CONTRAST[shape.heavy ? "accent" : "text"]);
    if (!fault) continue;
    job.warnings.add(
      `On the cover's picture, ${quoted(shape.text)} has ${fault}; ` +
        "choose other coverColours, or another coverStyle",
    );
  }
}

/** A dark ground that goes with a picture: the mean of its darker half. */
export function groundFor(picture: Picture): string {
  const colours = coloursUnder(picture, { ...picture, x: 0, y: 0 })
    .sort((a, b) => lightnessOf(a) - lightnessOf(b));
  const darker = colours.slice(0, colours.length / 2).map(channelsOf);
  const mean = colourOf(
    [0, 1, 2].map((i) => darker.reduce((sum, levels) => sum + levels[i], 0) / darker.length),
  );
  return blend(mean, BLACK, Math.max(0, 1 - 0.6 * DARK / (lightnessOf(mean) + 1)));
}
