import type { Puzzle } from "../../../kinds/mod.ts";
import { Parts } from "../../../toolkit/ui/dom.ts";
import { type Scene, Surface } from "../../../toolkit/ui/surface.ts";
import { sizeAndGrade } from "../../board/help.ts";
import { iconButton } from "../../board/markup.ts";
import { MESSAGES as BOARD } from "../../board/messages.ts";
import { MESSAGES } from "../messages.ts";
import { MarkedScene, type Marks } from "./marked_scene.ts";
import type { Studio } from "./studio.ts";

/** A draft's name and board, with the buttons that zoom it. */
export function stageMarkup({ html }: Studio): string {
  return `<div class="heading"><h2 id="kind"></h2><div class="facts"><p id="size"></p>
<span id="chip" class="chip" aria-hidden="true"></span></div>
<nav id="zoom" aria-label="${html(BOARD.zoom)}">${
    iconButton("zoom-out", "minus", html(BOARD.zoomOut))
  }
${iconButton("zoom-in", "plus", html(BOARD.zoomIn))}</nav></div>
<div id="stage" class="stage"></div>`;
}

/** Shows a draft in that markup. */
export class Stage {
  readonly surface: Surface;
  scene!: MarkedScene;
  readonly #parts: Parts;
  readonly #studio: Studio;

  constructor(root: HTMLElement, studio: Studio, closed: AbortSignal) {
    const parts = this.#parts = new Parts(root);
    this.#studio = studio;
    this.surface = new Surface(parts.get("stage"), closed, () => {
      parts.get("zoom").hidden = !this.surface.zooms;
      parts.enable("zoom-in", this.surface.canZoom(1));
      parts.enable("zoom-out", this.surface.canZoom(-1));
    });
    parts.onClick("zoom-in", () => this.surface.zoom(1));
    parts.onClick("zoom-out", () => this.surface.zoom(-1));
  }

  /** By default the scene is that of the draft as it lies. */
  show(draft: Puzzle, scene: Scene = this.#studio.editorOf(draft).scene(draft)): void {
    // While a draft is in hand its outline changes in no other way.
    if (this.scene && !this.scene.outline.wrap === !scene.outline.wrap) {
      this.scene.replace(scene, draft);
      return this.surface.redraw();
    }
    const { say, speaker } = this.#studio;
    const name = this.#parts.get("kind").textContent = say(this.#studio.editorOf(draft).page.name);
    this.#parts.get("size").textContent = sizeAndGrade(draft, speaker);
    this.surface.viewport.setAttribute("aria-label", say(MESSAGES.draft, { name }));
    this.surface.show(this.scene = new MarkedScene(scene, draft));
  }

  mark(marks: Marks): void {
    this.scene.marks = marks;
    this.surface.redraw();
  }

  dress(): void {
    this.surface.show(this.scene);
  }
}
