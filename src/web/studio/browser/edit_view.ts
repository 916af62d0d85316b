import { stringifyPuzzle } from "../../../formats/json/write.ts";
import type { Position } from "../../../grid/position.ts";
import { kindOf, type Puzzle } from "../../../kinds/mod.ts";
import { element, hasKeyboard, Parts } from "../../../toolkit/ui/dom.ts";
import type { Aim, EditTool } from "../../../toolkit/ui/editor.ts";
import { cellIcon } from "../../../toolkit/ui/paint.ts";
import { themeOf } from "../../../toolkit/ui/theme.ts";
import { actionButton, sayWay } from "../../board/markup.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import { type Drafts, edited } from "../drafts.ts";
import { MESSAGES } from "../messages.ts";
import { afterStroke } from "../stroke.ts";
import { Card } from "./card.ts";
import { button } from "./fields.ts";
import { NO_MARKS } from "./marked_scene.ts";
import { mountSettings } from "./settings_form.ts";
import { Stage, stageMarkup } from "./stage.ts";
import { type Hand, listenForKeys, listenForPointer, wayKeysOf } from "./strokes.ts";
import type { Studio } from "./studio.ts";
import { showVerdict } from "./verdict.ts";

function markup(studio: Studio): string {
  const { html } = studio;
  return `<div class="desk editing">${stageMarkup(studio)}
<div id="tools" class="tools" role="group" aria-label="${html(MESSAGES.tools)}"></div>
<p id="advice" class="advice" aria-live="polite"></p>
<div class="actions">
${actionButton("undo", "undo", html(BOARD.undo), "")}
${actionButton("redo", "redo", html(BOARD.redo), "")}
${actionButton("scramble", "shuffle", html(MESSAGES.scramble), "")}
${actionButton("unscramble", "tick", html(MESSAGES.unscramble), "")}
</div>
<div id="verdict" aria-label="${html(MESSAGES.verdict)}"></div>
<div id="settings" class="fields"></div>
<p id="keys" class="keys"></p>
<p id="spoken" class="spoken" aria-live="polite"></p></div>`;
}

/** The draft with its kind's tools, and the verdict on it. */
export class EditView implements Hand {
  readonly #studio: Studio;
  readonly #drafts: Drafts;
  readonly #parts: Parts;
  readonly #stage: Stage;
  readonly #card: Card;
  readonly #onChange: () => void;
  readonly #showSettings: (draft: Puzzle) => void;
  #tools: EditTool<Puzzle>[] = [];
  #chosen = 0;

  constructor(
    root: HTMLElement,
    studio: Studio,
    drafts: Drafts,
    { closed, onChange }: { closed: AbortSignal; onChange(): void },
  ) {
    root.innerHTML = markup(studio);
    const parts = this.#parts = new Parts(root);
    this.#studio = studio;
    this.#drafts = drafts;
    this.#onChange = onChange;
    this.#stage = new Stage(root, studio, closed);
    this.#card = new Card(parts.get("verdict"), studio, closed, parts.get("chip"));
    this.#showSettings = mountSettings(
      parts.get("settings"),
      studio,
      drafts.current,
      (draft) => this.#change(draft),
    );
    for (const way of ["undo", "redo"] as const) {
      parts.onClick(way, () => {
        drafts.go(way);
        this.#refresh();
      });
    }
    for (const job of ["scramble", "unscramble"] as const) {
      parts.onClick(job, () => this.#have(job));
    }
    parts.get("unscramble").hidden = !kindOf(drafts.current).unscramble;
    listenForPointer(this.#stage, this);
    listenForKeys(this.#stage, this);
    document.addEventListener("keydown", (event) => this.#takeShortcut(event), { signal: closed });
    this.#refresh();
    parts.get("keys").textContent = hasKeyboard() ? studio.say(MESSAGES.keys, this.#wayKeys) : "";
    this.#stage.surface.viewport.setAttribute("aria-describedby", "advice keys");
  }

  dress(): void {
    this.#stage.dress();
    this.#drawTools();
    this.#refresh();
  }

  tool(): EditTool<Puzzle> {
    return this.#tools[this.#chosen];
  }

  preview(aims: readonly Aim[]): void {
    const { current } = this.#drafts;
    const draft = afterStroke(current, this.tool(), aims);
    this.#stage.show("refusal" in draft ? current : draft);
  }

  commit(aims: readonly Aim[]): void {
    const { current } = this.#drafts;
    const draft = afterStroke(current, this.tool(), aims);
    if (!("refusal" in draft) && stringifyPuzzle(draft) !== stringifyPuzzle(current)) {
      return this.#change(edited(draft));
    }
    this.#stage.show(current);
    if ("refusal" in draft) this.#advise(this.#studio.say(draft.refusal), true);
  }

  /** Tells a screen reader what a cell holds: whatever some tool would find there. */
  arrive(at: Position): void {
    const { say } = this.#studio;
    const { tiling } = this.#stage.surface.geometry;
    const things = this.#tools.flatMap((tool) => {
      const isAt = (sides: number): boolean => tool.isAt(this.#drafts.current, { ...at, sides });
      const name = this.#nameOf(tool);
      if (tool.aimsAt === "cells") return isAt(0) ? [`${name}.`] : [];
      const sides = tool.aimsAt === "corners" ? [] : tiling.sides.filter(isAt);
      return sides.map((side) => `${name}: ${sayWay(tiling.wayOf(side), this.#studio.speaker)}.`);
    });
    const place = say(MESSAGES.cell, { row: at.row + 1, col: at.col + 1 });
    this.#parts.get("spoken").textContent = [place, ...things].join(" ");
  }

  askForSide(): void {
    this.#advise(this.#studio.say(MESSAGES.whichSide, this.#wayKeys), true);
  }

  get #wayKeys(): { ways: string } {
    return { ways: wayKeysOf(this.#stage.surface.geometry.tiling) };
  }

  #advise(text: string, isRefusal: boolean = false): void {
    const advice = this.#parts.get("advice");
    if (advice.textContent !== text) advice.textContent = text;
    advice.classList.toggle("refusal", isRefusal);
  }

  #takeShortcut(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    if (altKey || target instanceof Element && target.closest("input, select, dialog")) return;
    const letter = key.toLowerCase();
    if (!ctrlKey && !metaKey) {
      if (this.#tools[Number(key) - 1]) this.#choose(Number(key) - 1);
    } else if (letter === "z" || letter === "y") {
      this.#parts.get(letter === "y" || shiftKey ? "redo" : "undo").click();
      event.preventDefault();
    }
  }

  #change(draft: Puzzle): void {
    this.#drafts.change(draft);
    this.#refresh();
  }

  /** Has the worker change the draft. */
  #have(job: "scramble" | "unscramble" | "mend"): void {
    this.#card.attend(async (stop) => {
      const changed = await this.#studio.run(job, this.#drafts.current, stop);
      if (this.#card.showIfUnfit(changed)) return;
      this.#change(changed);
      if (job === "mend") this.#stage.surface.focus();
    });
  }

  #refresh(): void {
    const draft = this.#drafts.current;
    const parts = this.#parts;
    this.#card.attend(async (stop) => {
      const verdict = await this.#studio.run("judge", draft, stop);
      const means = { card: this.#card, studio: this.#studio, mend: () => this.#have("mend") };
      this.#stage.mark(showVerdict(verdict, draft, means));
      parts.enable("scramble", verdict.outcome !== "flawed");
      parts.enable("unscramble", !("flaw" in verdict || kindOf(draft).isDealtSolved?.(draft)));
    });
    this.#stage.show(draft);
    this.#stage.mark(NO_MARKS);
    parts.enable("undo", this.#drafts.can("undo"));
    parts.enable("redo", this.#drafts.can("redo"));
    this.#takeTools();
    this.#showSettings(draft);
    this.#onChange();
  }

  #nameOf({ name, values }: EditTool<Puzzle>): string {
    return this.#studio.say(name, values);
  }

  /** The buttons stay for as long as the tools keep their names. */
  #takeTools(): void {
    const draft = this.#drafts.current;
    const names = (): string => this.#tools.map((tool) => this.#nameOf(tool)).join();
    const before = names();
    this.#tools = this.#studio.editorOf(draft).tools(draft);
    if (names() !== before) this.#drawTools();
    else this.#choose(this.#chosen);
  }

  #drawTools(): void {
    const theme = themeOf(this.#parts.get("tools"));
    this.#parts.get("tools").replaceChildren(...this.#tools.map((tool, index) => {
      const name = this.#nameOf(tool);
      const picture = cellIcon(this.#stage.surface.geometry, tool.picture(theme), 32);
      const choice = button(() => this.#choose(index), picture, element("span", name));
      return Object.assign(choice, { title: `${name} (${index + 1})` });
    }));
    this.#choose(this.#chosen);
  }

  #choose(index: number): void {
    this.#chosen = index;
    [...this.#parts.get("tools").children]
      .forEach((choice, at) => choice.setAttribute("aria-pressed", String(at === index)));
    this.#advise(this.#studio.say(this.tool().advice, this.tool().values));
  }
}
