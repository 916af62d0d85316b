// The controls that each kind fills in its own way.
import type { Way } from "../../grid/tiling.ts";
import { element, type Parts } from "./dom.ts";
import { icon, type IconName } from "./icons.ts";
import { type Legend, legendItems } from "./panel.ts";

/** One of several things of which the player has exactly one in hand. */
export interface Choice {
  readonly picture: IconName | Node;
  readonly name: string;
  readonly title: string;
}

/** The controls of one kind. */
export interface Controls {
  /** With fewer than two, there is nothing to choose and none is shown. */
  readonly choices: readonly Choice[];
  choose(index: number): void;
  /** The arrow buttons, if there are to be any, and what they do. */
  readonly pad?: { readonly ways: readonly Way[]; readonly label: string };
  /** What the button does that leads to the view's landmarks. */
  readonly find: string;
  /** The button beside Hint. */
  readonly extra: { readonly icon: IconName; readonly label: string; run(): void };
  /** A key to the looks on the board. */
  readonly legend?: Legend;
}

function fillButton(button: HTMLElement, name: IconName, label: string): void {
  button.innerHTML = icon(name);
  button.append(element("span", label));
}

/** The buttons and the legend, as the open puzzle's kind wants them. */
export class ControlBar {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  show({ choices, choose, pad, find, extra, legend = [] }: Controls): void {
    const parts = this.#parts;
    parts.get("choice").hidden = choices.length < 2;
    parts.get("choices").replaceChildren(...choices.map(({ picture, name, title }, index) => {
      const button = element("button");
      if (typeof picture === "string") fillButton(button, picture, name);
      else button.append(picture);
      return Object.assign(button, { ariaLabel: name, title, onclick: () => choose(index) });
    }));
    Object.assign(parts.get("pad"), { hidden: !pad, ariaLabel: pad?.label });
    for (const button of parts.get("pad").querySelectorAll("button")) {
      button.hidden = !pad?.ways.some((way) => button.id === `go-${way}`);
    }
    Object.assign(parts.get("find"), { title: find, ariaLabel: find });
    fillButton(parts.get("extra"), extra.icon, extra.label);
    parts.get("extra").onclick = extra.run;
    parts.get("legend").replaceChildren(...legendItems(legend));
  }

  /** Shows which choice is in hand, under a label. */
  showChosen(chosen: number, label: string): void {
    this.#parts.get("choice-label").textContent = label;
    [...this.#parts.get("choices").children]
      .forEach((button, i) => button.ariaPressed = String(i === chosen));
  }
}
