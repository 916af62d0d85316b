// An owner's colours, logo and font, as a site's styles and icons.
import { WHITE } from "../../print/artwork.ts";
import { LEAST_CONTRAST, legibleOn, type Scheme } from "../../print/book/cover/colours.ts";
import type { CardLook } from "../../print/social_card.ts";
import {
  blend,
  channelsOf,
  colourOf,
  contrastOf,
  lightnessOf,
} from "../../toolkit/graphics/palette.ts";
import { rectangle } from "../../toolkit/graphics/paths.ts";
import { pictureShape } from "../../toolkit/graphics/picture.ts";
import { type Extent, inked, type Picture } from "../../toolkit/graphics/shapes.ts";
import { svgDocument } from "../../toolkit/graphics/svg.ts";
import { OUTLINES } from "../../toolkit/ui/icons.ts";
import { PLAIN } from "../page/markup.ts";

export interface Brand extends CardLook {
  /** Of the colours that were given, the one for buttons and solved days. */
  readonly highlight?: string;
  /** The logo again, with no more pixels than fit in an extent. */
  readonly logoWithin?: (room: Extent) => Picture;
  /** The names of the font's files in `assets/`, by the weights that each sets. */
  readonly fontFiles?: Readonly<Record<string, string>>;
}

const BLACK = "#000000";

/** How light each of the board's colours is, from 0 to 255, in the light theme and in the dark. */
const LIGHTNESS = {
  background: [245, 18],
  surface: [255, 33],
  panel: [233, 26],
  line: [212, 57],
  muted: [84, 172],
  text: [32, 239],
};

/** A button's fill needs less contrast than its words, as the plain yellow on cream shows. */
const LEAST_ACCENT_CONTRAST = [1.6, 4];

/** The most by which a shade's red, green and blue differ from their grey. */
const MOST_TINT = 5;

/** A grey of some lightness, with a little of a colour in it. */
function shadeOf(colour: string, lightness: number): string {
  const tints = channelsOf(colour).map((level) => level - lightnessOf(colour));
  const strongest = Math.max(1, ...tints.map(Math.abs));
  const most = Math.min(lightness < 128 ? 1.6 * MOST_TINT : MOST_TINT, 0.7 * (255 - lightness));
  return colourOf(tints.map((tint) => lightness + tint * Math.min(1, most / strongest)));
}

/** The board's properties for the light theme, which is 0, or the dark. */
function themeOf(scheme: Scheme, highlight: string, theme: 0 | 1): Record<string, string> {
  const shades = Object.fromEntries(
    Object.entries(LIGHTNESS).map((
      [name, levels],
    ) => [name, shadeOf(scheme.ground, levels[theme])]),
  );
  let accent = highlight;
  while (contrastOf(accent, shades.background) < LEAST_ACCENT_CONTRAST[theme]) {
    accent = blend(accent, theme ? WHITE : BLACK, 0.08);
  }
  const inks = [shadeOf(scheme.ground, LIGHTNESS.text[0]), WHITE];
  const colours = Object.entries({ ...shades, accent })
    .map(([name, colour]) => [`--gridpress-${name}`, colour]);
  return {
    ...Object.fromEntries(colours),
    "--site-on-accent": legibleOn(accent, LEAST_CONTRAST.text, inks),
  };
}

function rule(selector: string, properties: Readonly<Record<string, string>>): string {
  const lines = Object.entries(properties).map(([name, value]) => `${name}:${value}`);
  return `\n${selector}{${lines.join(";")}}`;
}

/** What to add to the styles in `assets/`. */
export function brandStyles({ scheme, highlight, fontFiles }: Brand): string {
  const rules = Object.entries(fontFiles ?? {}).map(([weights, file]) =>
    rule("@font-face", {
      "font-family": "Brand",
      "font-weight": weights,
      "font-display": "swap",
      "src": `url(${file})`,
    })
  );
  if (fontFiles) rules.push(rule(":root", { "--gridpress-font": "Brand,system-ui,sans-serif" }));
  if (scheme && highlight) {
    const { ground, accent, text } = scheme;
    const band = { "--site-ground": ground, "--site-title": accent, "--site-text": text };
    rules.push(
      rule(":root", { ...band, ...themeOf(scheme, highlight, 0) }),
      rule(":root[data-theme=dark]", themeOf(scheme, highlight, 1)),
    );
  }
  return rules.join("");
}

/** A phone may cut an icon down to a circle that is this share of it across. */
const SAFE_SHARE = 0.8;

/** The SVG of the site's icon, so many pixels a side. */
export function iconDocument({ scheme, logo, logoWithin }: Brand, pixels: number): string {
  if (!logo || !logoWithin) {
    const { ground, accent } = scheme ?? PLAIN;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="-3 -3 30 30">` +
      `<path d="M-3-3h30v30H-3z" fill="${ground}"/><path d="${OUTLINES.bolt}" fill="${accent}"/></svg>`;
  }
  const square = { x: 0, y: 0, width: pixels, height: pixels };
  const scale = SAFE_SHARE * pixels / Math.hypot(logo.width, logo.height);
  const [width, height] = [logo.width, logo.height].map((side) => Math.ceil(scale * side));
  const [x, y] = [width, height].map((side) => Math.round((pixels - side) / 2));
  return svgDocument([
    inked(rectangle(square), { fill: scheme?.ground ?? WHITE }),
    pictureShape(logoWithin({ width, height }), { x, y, width, height }),
  ], { ...square, title: "" });
}
