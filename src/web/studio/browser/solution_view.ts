import type { Solved } from "../../../core/solving.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import { element, Parts } from "../../../toolkit/ui/dom.ts";
import { MESSAGES } from "../messages.ts";
import { button } from "./fields.ts";
import { Stage, stageMarkup } from "./stage.ts";
import type { Studio, View } from "./studio.ts";

/** The solved board beside its explanation, each step of which shows the board at that point. */
export async function showSolution(
  root: HTMLElement,
  studio: Studio,
  puzzle: Solved<Puzzle>,
  closed: AbortSignal,
): Promise<View> {
  const { html } = studio;
  const editor = studio.editorOf(puzzle);
  const solved = await studio.run("explain", puzzle, closed);
  root.innerHTML = `<div class="desk explaining">${stageMarkup(studio)}
<section class="explanation" aria-labelledby="steps-heading">
<h3 id="steps-heading">${html(MESSAGES.steps)}</h3><p>${html(MESSAGES.stepsAdvice)}</p>
<ol id="steps"></ol></section></div>`;
  const stage = new Stage(root, studio, closed);
  const steps = editor.steps(solved, studio.speaker);
  const buttons = steps.map(({ text }, index) => button(() => showStep(index), text));
  let shown = steps.length - 1;

  function showStep(index: number): void {
    buttons[shown].removeAttribute("aria-current");
    buttons[shown = index].setAttribute("aria-current", "step");
    stage.show(solved, editor.sceneAfter(solved, index + 1));
    const { cells } = steps[index];
    stage.mark({ cells, colour: "hint" });
    if (cells.length > 0) stage.surface.reveal(cells[0]);
  }

  const list = new Parts(root).get("steps");
  steps.forEach(({ isAside }, index) => {
    list.append(Object.assign(element("li", buttons[index]), isAside && { className: "aside" }));
  });
  list.onkeydown = (event) => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = way && buttons[buttons.indexOf(event.target as HTMLButtonElement) + way];
    if (!next) return;
    next.focus();
    next.click();
    event.preventDefault();
  };
  stage.show(solved, editor.sceneAfter(solved, steps.length));
  return stage;
}
