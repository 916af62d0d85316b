// What the page takes from the keyboard and from the system's settings.
import { byId, onClick } from "../../../toolkit/ui/dom.ts";
import { focusBoard } from "../../../toolkit/ui/panel.ts";
import { ARROW_KEYS, type View } from "../../../toolkit/ui/view.ts";
import type { Store } from "../../board/store.ts";

/** What each key does in every puzzle, by its name in lower case. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Takes keys wherever the focus is, apart from those that a dialog or a button needs. */
export function listenForKeys(shortcuts: Shortcuts, openView: () => View): void {
  function take({ key: name, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    const typed = name.toLowerCase(), key = typed === "z" && shiftKey ? "y" : typed;
    if (ctrlKey || metaKey) {
      if (key !== "z" && key !== "y") return false;
    } else if (key === " " || key === "enter") {
      if (target instanceof HTMLButtonElement) return false;
    }
    // Text that scrolls, and links, have their own use for these.
    const isOwn = target instanceof Element && target.matches("a, input, #notice");
    if (isOwn && (key === "enter" || key === "arrowup" || key === "arrowdown")) return false;
    const view = openView(), direction = ARROW_KEYS[key], shortcut = shortcuts[key];
    if (view.press(key, shiftKey)) return true;
    if (direction) view.go(direction);
    else shortcut?.();
    return Boolean(direction ?? shortcut);
  }

  // A button that was clicked would keep the focus, and take the next Space from the board.
  addEventListener("click", ({ detail, target }) => {
    const button = target instanceof Element && target.closest("#page button");
    if (detail > 0 && button) focusBoard();
  }, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (take(event)) event.preventDefault();
  });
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
    const dark = document.documentElement.dataset.theme !== "dark";
    chosen = dark === system.matches ? null : dark;
    store.write("dark", chosen);
    apply();
    onChange();
  });
}
