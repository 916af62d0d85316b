import { ARROW_KEYS, type View } from "../../toolkit/ui/view.ts";

/** What each key does in every puzzle, by its name in lower case. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** Takes the keys that are pressed in an element, apart from those that a dialog, a field or a button needs. */
export function listenForKeys(
  area: HTMLElement,
  shortcuts: Shortcuts,
  openView: () => View,
  closed: AbortSignal,
): void {
  function take({ key: name, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    if (target instanceof Element && target.matches("input, textarea, select")) return false;
    const typed = name.toLowerCase();
    const key = typed === "z" && shiftKey ? "y" : typed;
    if (ctrlKey || metaKey) {
      if (key !== "z" && key !== "y") return false;
    } else if (key === " " || key === "enter") {
      if (target instanceof HTMLButtonElement) return false;
    }
    // Text that scrolls, and links, have their own use for these.
    const isOwn = target instanceof Element && target.matches("a, #notice");
    if (isOwn && (key === "enter" || key === "arrowup" || key === "arrowdown")) return false;
    const view = openView();
    const direction = ARROW_KEYS[key];
    const shortcut = shortcuts[key];
    if (view.press(key, shiftKey)) return true;
    if (direction) view.go(direction);
    else shortcut?.();
    return Boolean(direction ?? shortcut);
  }

  area.addEventListener("keydown", (event) => {
    if (event.altKey || area.querySelector("dialog[open]")) return;
    if (take(event)) event.preventDefault();
  }, { signal: closed });
}
