/// <reference lib="dom" />

/** Where a mouse, pen or finger is. */
export type ViewportPoint = Pick<MouseEvent, "clientX" | "clientY">;

/** The elements of some markup of our own, by their ids. Nothing outside its root is ever found. */
export class Parts {
  readonly #root: ParentNode;

  constructor(root: ParentNode) {
    this.#root = root;
  }

  get<E extends HTMLElement = HTMLElement>(id: string): E {
    return this.#root.querySelector(`#${id}`) as E;
  }

  /** Greys a button out. Unlike `disabled`, this leaves the keyboard's focus where it is. */
  enable(id: string, enabled: boolean): void {
    this.get(id).setAttribute("aria-disabled", String(!enabled));
  }

  /** Gives a button its job. The result does the same, for a key. Neither works while it is grey. */
  onClick(id: string, job: () => void): () => void {
    const button = this.get(id);
    return button.onclick = () => void (button.ariaDisabled === "true" || job());
  }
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

/** Shows a dialog, which its header's button or its backdrop closes. */
export function showDialog(dialog: HTMLDialogElement): void {
  dialog.querySelector<HTMLElement>("header button")!.onclick = () => dialog.close();
  // Only the backdrop is the dialog itself: its content fills the rest.
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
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

/** Offers text to the user as a file. */
export function download(name: string, text: string, type: string = "application/json"): void {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
