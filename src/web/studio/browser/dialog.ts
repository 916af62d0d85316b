import type { Message } from "../../../toolkit/i18n/messages.ts";
import { Parts, showDialog } from "../../../toolkit/ui/dom.ts";
import { dialog } from "../../board/markup.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import { Card } from "./card.ts";
import type { Studio } from "./studio.ts";

/** One of the studio's dialogs. Its content has a `.report`: a card whose work ends when it closes. */
export class Dialog {
  readonly parts: Parts;
  readonly card: Card;
  readonly #element: HTMLDialogElement;

  constructor(root: HTMLElement, studio: Studio, heading: Message, content: string) {
    const id = heading.id.replaceAll(".", "-");
    root.querySelector(`#${id}`)?.remove();
    root.insertAdjacentHTML(
      "beforeend",
      dialog(id, studio.html(heading), studio.html(BOARD.close), content),
    );
    this.#element = new Parts(root).get(id);
    this.parts = new Parts(this.#element);
    this.card = new Card(this.#element.querySelector(".report")!, studio);
    this.#element.onclose = () => this.card.clear();
  }

  show(): void {
    if (!this.#element.open) showDialog(this.#element);
  }

  close(): void {
    this.#element.close();
  }
}
