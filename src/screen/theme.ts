import { GAME_PALETTE, type Palette } from "../shapes/palette.ts";
import type { Store } from "../play/game/store.ts";
import { byId, onClick } from "./dom.ts";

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
  litTile: "#57431a",
  darkTile: "#10141e",
  tileWall: "#ffffff",
  nearWire: "#fff6c2",
  farWire: "#e8921c",
  outOfRangeWire: "#c79a4a",
  cutOffWire: "#7d8aa5",
  station: "#8cc2ff",
  robots: ["#ff8a80", "#5fd08a", "#6aa9ff", "#ffd24a", "#c9cfd9"],
  hint: "#4d9dff",
  mistake: "#ff5a4d",
};

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme === "dark" ? DARK : LIGHT;
}

/** Follows the system's theme, unless the player has chosen the other one. */
export function setUpTheme(store: Store, onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = store.read("dark");
  const apply = (): void => {
    const dark = typeof chosen === "boolean" ? chosen : system.matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    byId("theme").ariaPressed = String(dark);
  };
  apply();
  system.addEventListener("change", () => {
    apply();
    onChange();
  });
  onClick("theme", () => {
    const dark = currentTheme() === LIGHT;
    chosen = dark === system.matches ? null : dark;
    store.write("dark", chosen);
    apply();
    onChange();
  });
}
