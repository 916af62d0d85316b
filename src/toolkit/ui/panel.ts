// What is said beside the board.
import { element, type Parts } from "./dom.ts";
import { icon, type IconName } from "./icons.ts";

/** A button beside a message. */
export interface Offer {
  readonly label: string;
  /** Shown in place of the label. */
  readonly icon?: IconName;
  /** Without this, the button is greyed out. */
  readonly take?: () => void;
}

/** A key to some looks or marks. */
export type Legend = readonly (readonly [picture: Node, name: string])[];

export function legendItems(legend: Legend): HTMLElement[] {
  return legend.map((item) => element("li", ...item));
}

/** What there is to say. */
export interface Notice {
  readonly tone?: "hint" | "busy" | "problem" | "win";
  readonly title?: string;
  readonly text: string;
  /** A key to the marks that go with it on the board. */
  readonly legend?: Legend;
  /** The last is the main one. */
  readonly offers?: readonly Offer[];
}

export type Statistic = readonly [name: string, value: string | number];

/** The rest of a double click, or a key held down, must not take the player away from a win. */
const WIN_GUARD_MS = 600;

/** The notice, the score, and what only a screen reader hears. */
export class Panel {
  readonly #parts: Parts;
  readonly #focusBoard: () => void;

  constructor(parts: Parts, focusBoard: () => void) {
    this.#parts = parts;
    this.#focusBoard = focusBoard;
  }

  showNotice({ tone, title, text, legend = [], offers = [] }: Notice): void {
    const isPassing = tone === "hint" || tone === "problem";
    const notice = this.#parts.get("notice");
    const message = this.#parts.get("message");
    const heading = title ? `${title} ` : "";
    this.#showOffers(offers, tone === "win" && notice.dataset.tone !== "win");
    this.#parts.get("dismiss").hidden = !isPassing;
    notice.dataset.tone = tone ?? "plain";
    // A screen reader repeats a live region whenever it is written to.
    if (message.textContent !== heading + text) {
      message.replaceChildren(heading && element("b", heading), text);
      notice.scrollTop = 0;
    }
    this.#parts.get("notice-legend").replaceChildren(...legendItems(legend));
    this.fitNotice();
  }

  /** If its text needs more room, the notice drops the board's legend, and then grows. */
  fitNotice(): void {
    const notice = this.#parts.get("notice");
    const overflows = (): boolean => notice.scrollHeight > notice.clientHeight;
    notice.classList.remove("full", "long");
    notice.classList.toggle("full", overflows());
    notice.classList.toggle("long", overflows());
    // Only text that is still too long for its box needs the keyboard to scroll it.
    if (overflows()) notice.tabIndex = 0;
    else notice.removeAttribute("tabindex");
  }

  /** Shows figures, above a bar filled to `share`. */
  showScore(figures: readonly Statistic[], share: number): void {
    this.#parts.get("stats").replaceChildren(
      ...figures.map(([name, figure]) =>
        element("div", element("dt", name), " ", element("dd", String(figure)))
      ),
    );
    this.#parts.get("meter").style.scale = `${Math.min(share, 1)} 1`;
  }

  /** Tells a screen reader what others see on the board. */
  speak(text: string): void {
    this.#parts.get("spoken").textContent = text;
  }

  /** Buttons are reused, so that the one with the keyboard's focus keeps it. */
  #showOffers(offers: readonly Offer[], isNewWin: boolean): void {
    const row = this.#parts.get("offers");
    const hadFocus = row.matches(":focus-within");
    if (isNewWin) row.replaceChildren();
    while (row.children.length > offers.length) row.children[0].remove();
    while (row.children.length < offers.length) row.prepend(element("button"));
    row.querySelectorAll("button").forEach((button, i) => {
      const { label, icon: name, take } = offers[i];
      if (name) button.innerHTML = icon(name);
      else button.textContent = label;
      button.ariaLabel = button.title = label;
      button.ariaDisabled = String(!take);
      button.onclick = () => take?.();
    });
    if (hadFocus && !row.matches(":focus-within")) this.#focusBoard();
    if (!isNewWin) return;
    row.classList.add("guarded");
    setTimeout(() => row.classList.remove("guarded"), WIN_GUARD_MS);
  }
}
