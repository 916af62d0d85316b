/// <reference lib="dom" />
import { blend, GAME_PALETTE, type Palette } from "../graphics/palette.ts";

/** A board's colours, with those of the marks that only play puts on it. */
export interface Theme extends Palette {
  readonly hint: string;
  readonly mistake: string;
  /** The colour of a lit wire, where the page has chosen one. */
  readonly power?: string;
}

const LIGHT: Theme = { ...GAME_PALETTE, ink: "#1d2433", hint: "#1f7bff", mistake: "#e0261b" };

const DARK: Theme = {
  ...LIGHT,
  ink: "#dfe4ee",
  paper: "#1b2130",
  floor: "#232b3d",
  gridLine: "#3f4a64",
  block: "#75819b",
  isDark: true,
  hint: "#4d9dff",
  mistake: "#ff5a4d",
};

/** A colour of an element's styles as `#rrggbb`, if it can be put so. */
function colourOf(style: CSSStyleDeclaration, property: string): string | undefined {
  const context = document.createElement("canvas").getContext("2d")!;
  context.fillStyle = "transparent";
  context.fillStyle = style.getPropertyValue(property);
  return String(context.fillStyle).match(/^#.*/)?.[0];
}

/** The theme that an element's styles ask for. */
export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const theme = style.colorScheme === "dark" ? DARK : LIGHT;
  const paper = colourOf(style, "--gridpress-surface");
  const ink = colourOf(style, "--gridpress-text") ?? theme.ink;
  const power = colourOf(style, "--gridpress-power");
  if (!paper) return { ...theme, ink, power };
  const [floor, gridLine] = [0.04, 0.22].map((share) => blend(paper, ink, share));
  return { ...theme, ink, power, paper, floor, gridLine };
}
