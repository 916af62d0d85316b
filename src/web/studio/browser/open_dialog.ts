import { parsePuzzles } from "../../../formats/read.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import { icon } from "../../../toolkit/ui/icons.ts";
import { sizeAndGrade } from "../../board/help.ts";
import type { Drafts } from "../drafts.ts";
import { MESSAGES } from "../messages.ts";
import { Dialog } from "./dialog.ts";
import { button } from "./fields.ts";
import { pictureOf } from "./marked_scene.ts";
import type { Studio } from "./studio.ts";

/** How many boards are drawn at a time. */
const BATCH = 24;

/** Opens what is pasted, chosen or dropped, here or anywhere on the page, or an earlier draft. */
export class OpenDialog extends Dialog {
  readonly #studio: Studio;
  readonly #drafts: Drafts;
  readonly #open: (draft: Puzzle) => void;

  constructor(root: HTMLElement, studio: Studio, drafts: Drafts, open: (draft: Puzzle) => void) {
    const { html } = studio;
    super(
      root,
      studio,
      MESSAGES.open,
      `<label class="field textarea"><span>${html(MESSAGES.paste)}</span>
<textarea id="text" rows="5" spellcheck="false"></textarea></label>
<div class="report"></div><footer><p>${html(MESSAGES.kept)}</p><input id="file" type="file" hidden>
<button id="choose">${html(MESSAGES.chooseFile)}</button>
<button id="read" class="main">${html(MESSAGES.open)}</button></footer>
<h3 id="boards-heading"></h3><ul id="boards" class="boards"></ul>
<button id="more">${html(MESSAGES.more)}</button>`,
    );
    this.#studio = studio;
    this.#drafts = drafts;
    this.#open = (draft) => {
      open(draft);
      this.close();
    };
    const file = this.parts.get<HTMLInputElement>("file");
    file.onchange = () => this.#read(file.files![0]);
    this.parts.onClick("choose", () => {
      file.value = "";
      file.click();
    });
    this.parts.onClick("read", () => this.#read(this.parts.get<HTMLTextAreaElement>("text").value));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.#take(event, event.dataTransfer!));
    document.addEventListener("paste", (event) => this.#take(event, event.clipboardData!));
  }

  override show(): void {
    this.#list(this.#studio.say(MESSAGES.earlier), this.#drafts.earlier(), true);
    super.show();
  }

  /** Text that lands in a field is that field's. */
  #take(event: Event, data: DataTransfer): void {
    const given = data.files[0] ?? data.getData("text");
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!given || typeof given === "string" && isInField) return;
    event.preventDefault();
    if (typeof given === "string") this.parts.get<HTMLTextAreaElement>("text").value = given;
    this.show();
    this.#read(given);
  }

  #read(given: string | File): void {
    this.card.attend(async () => {
      const input = typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer());
      const puzzles = parsePuzzles(input);
      if (puzzles.length === 1) return this.#open(puzzles[0]);
      this.card.clear();
      this.#list(this.#studio.say(MESSAGES.found, { count: puzzles.length }), puzzles, false);
    }, MESSAGES.unreadable);
  }

  #list(heading: string, puzzles: readonly Puzzle[], mayDiscard: boolean): void {
    const list = this.parts.get("boards");
    const drawMore = (): void => {
      const next = puzzles.slice(list.children.length, list.children.length + BATCH);
      list.append(...next.map((puzzle) => this.#item(puzzle, mayDiscard)));
      this.parts.get("more").hidden = list.children.length === puzzles.length;
    };
    Object.assign(this.parts.get("boards-heading"), {
      textContent: heading,
      hidden: !puzzles.length,
    });
    list.replaceChildren();
    this.parts.onClick("more", drawMore)();
  }

  #item(puzzle: Puzzle, mayDiscard: boolean): HTMLElement {
    const { say, speaker } = this.#studio;
    const editor = this.#studio.editorOf(puzzle);
    const item = element(
      "li",
      button(
        () => this.#open(puzzle),
        pictureOf(editor.scene(puzzle), puzzle),
        element("b", puzzle.id ?? say(editor.page.name)),
        element("span", sizeAndGrade(puzzle, speaker)),
      ),
    );
    if (!mayDiscard) return item;
    const discard = button(() => {
      if (!confirm(say(MESSAGES.sureToDiscard))) return;
      this.#drafts.discard(puzzle);
      this.show();
    });
    const title = say(MESSAGES.discard);
    item.append(Object.assign(discard, { className: "plain", title, innerHTML: icon("close") }));
    return item;
  }
}
