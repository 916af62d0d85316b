import { ARROW_KEYS, type View } from "../../screen/view.ts";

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
    const view = openView(), direction = ARROW_KEYS[key], shortcut = shortcuts[key];
    if (view.press(key, shiftKey)) return true;
    if (direction) view.go(direction);
    else shortcut?.();
    return Boolean(direction ?? shortcut);
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (take(event)) event.preventDefault();
  });
}
