/// <reference lib="dom" />
import { GAME_PALETTE, type Palette } from "../graphics/palette.ts";

/** A board's colours, with those of the marks that only play puts on it. */
export interface Theme extends Palette {
  readonly hint: string;
  readonly mistake: string;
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

/** The theme that an element's styles ask for. */
export function themeOf(element: Element): Theme {
  return getComputedStyle(element).colorScheme === "dark" ? DARK : LIGHT;
}
