import type { Store } from "../../board/store.ts";

/** Follows the system's theme, unless the player has chosen the other one. */
export function setUpTheme(button: HTMLElement, store: Store, onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = store.read("dark");
  const apply = (): void => {
    const dark = typeof chosen === "boolean" ? chosen : system.matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.ariaPressed = String(dark);
  };
  apply();
  system.addEventListener("change", () => {
    apply();
    onChange();
  });
  button.addEventListener("click", () => {
    const dark = document.documentElement.dataset.theme !== "dark";
    chosen = dark === system.matches ? null : dark;
    store.write("dark", chosen);
    apply();
    onChange();
  });
}
