import type { GameSet, Progress } from "../game/game_set.ts";
import type { PagePuzzle } from "../page_data.ts";
import { byId, element } from "../../screen/dom.ts";

export const KIND_NAMES: Readonly<Record<PagePuzzle["kind"], string>> = {
  lightemall: "LightEmAll",
  ricochet: "Ricochet",
};

const PROGRESS_WORDS: Readonly<Record<Progress, string>> = {
  new: "New",
  started: "Started",
  solved: "\u2713 Solved",
};

/** A puzzle's size and grade, as `9×9 · easy`. */
export function sizeAndGrade({ width, height, difficulty }: PagePuzzle): string {
  return `${width}\u00d7${height}${difficulty ? ` \u00b7 ${difficulty}` : ""}`;
}

/** Opens the dialog that lists the set. */
export function showSetList(set: GameSet, open: (index: number) => void): void {
  const dialog = byId<HTMLDialogElement>("set"), list = byId("set-list");
  let solved = 0;
  list.replaceChildren();
  for (let index = 0; index < set.size; index++) {
    const { puzzle } = set.game(index), progress = set.progress(index);
    const lines = [KIND_NAMES[puzzle.kind], sizeAndGrade(puzzle), PROGRESS_WORDS[progress]];
    const button = element(
      "button",
      element("b", String(index + 1)),
      ...lines.map((line) => element("span", line)),
    );
    button.dataset.progress = progress;
    button.ariaCurrent = String(button.autofocus = index === set.index);
    button.onclick = () => {
      dialog.close();
      open(index);
    };
    list.append(element("li", button));
    if (progress === "solved") solved++;
  }
  byId("set-progress").textContent = `${solved} of ${set.size} solved`;
  dialog.showModal();
}
