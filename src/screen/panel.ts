import { byId, element } from "./dom.ts";

/** A button beside a message. */
export interface Offer {
  readonly label: string;
  /** Its name in words, where the label is a sign. */
  readonly title?: string;
  take(): void;
}

/** What the page has to say. */
export interface Notice {
  readonly tone?: "hint" | "busy" | "problem" | "win";
  readonly title?: string;
  readonly text: string;
  /** The last is the main one. */
  readonly offers?: readonly Offer[];
}

export function showNotice({ tone, title, text, offers = [] }: Notice): void {
  byId("notice").dataset.tone = tone ?? "plain";
  // A screen reader repeats a live region whenever it is written to.
  const message = byId("message"), heading = title ? `${title} ` : "";
  if (message.textContent !== heading + text) {
    message.replaceChildren(heading && element("b", heading), text);
    message.scrollTop = 0;
  }
  // Buttons are reused, so that the one with the keyboard's focus keeps it.
  const row = byId("offers"), hadFocus = row.contains(document.activeElement);
  while (row.children.length > offers.length) row.children[0].remove();
  while (row.children.length < offers.length) row.prepend(element("button"));
  row.querySelectorAll("button").forEach((button, i) => {
    button.textContent = offers[i].label;
    button.ariaLabel = button.title = offers[i].title ?? offers[i].label;
    button.onclick = offers[i].take;
  });
  if (hadFocus && !row.contains(document.activeElement)) focusBoard();
}

export type Figure = readonly [name: string, value: string | number];

/** Shows figures, above a bar filled to `share`. */
export function showScore(figures: readonly Figure[], share: number): void {
  byId("stats").replaceChildren(
    ...figures.map(([name, figure]) =>
      element("div", element("dt", name), " ", element("dd", String(figure)))
    ),
  );
  byId("meter").style.scale = `${Math.min(share, 1)} 1`;
}

/** Tells a screen reader what others see on the board. */
export function speak(text: string): void {
  byId("spoken").textContent = text;
}

export function focusBoard(): void {
  byId("board").focus({ preventScroll: true });
}
