import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { element, type Parts, showDialog } from "../../../toolkit/ui/dom.ts";
import type { KindPages } from "../../../toolkit/ui/view.ts";
import { sizeAndGrade } from "../../board/help.ts";
import type { GameSet } from "../game_set.ts";
import { MESSAGES } from "../messages.ts";

/** Opens the dialog that lists the set. */
export function showSetList(
  parts: Parts,
  set: GameSet,
  kinds: KindPages,
  speaker: Speaker,
  open: (index: number) => void,
): void {
  const dialog = parts.get<HTMLDialogElement>("set");
  const list = parts.get("set-list");
  let solved = 0;
  list.replaceChildren();
  for (let index = 0; index < set.size; index++) {
    const { puzzle } = set.at(index).game;
    const progress = set.progress(index);
    const button = element(
      "button",
      element("b", String(index + 1)),
      element("span", speaker.say(kinds[puzzle.kind].name)),
      element("span", sizeAndGrade(puzzle, speaker)),
      element("span", speaker.say(MESSAGES.progress, { progress })),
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
  parts.get("set-progress").textContent = speaker.say(MESSAGES.solvedInSet, {
    solved,
    count: set.size,
  });
  showDialog(dialog);
}
