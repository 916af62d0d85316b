/// <reference lib="dom" />

/** Where a mouse, pen or finger is. */
export type ViewportPoint = Pick<MouseEvent, "clientX" | "clientY">;

/** An element of the page's own markup. */
export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** A new element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Greys a button out. Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id: string, handler: () => void): void {
  byId(id).addEventListener("click", handler);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function hasTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** No browser says whether there are keys, but a device with a mouse has them. */
export function hasKeyboard(): boolean {
  return !hasTouchScreen() || matchMedia("(any-pointer: fine)").matches;
}

/** Offers text to the player as a file. */
export function download(name: string, text: string): void {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
