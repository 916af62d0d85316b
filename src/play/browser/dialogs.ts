import { byId, element, onClick } from "../../screen/dom.ts";
import type { Published } from "../../screen/play.ts";
import type { KindPage, RuleText } from "../../screen/view.ts";
import { GRADES } from "../../text/grades.ts";
import type { Message, Speaker } from "../../text/messages.ts";
import { MESSAGES } from "../messages.ts";
import type { GameSet } from "../progress.ts";

/** Each kind by its name. */
export type KindPages = Readonly<Record<string, KindPage>>;

const COMMON_KEYS: readonly (readonly [keys: string, does: Message])[] = [
  ["[Z] [Y]", MESSAGES.helpUndo],
  ["[R]", MESSAGES.restart],
  ["[H]", MESSAGES.helpHint],
  ["[P] [N]", MESSAGES.helpMove],
  ["[+] [\u2212]", MESSAGES.helpZoom],
  ["[E]", MESSAGES.helpExport],
];

/** Lets each dialog be closed by its button or its backdrop. */
export function connectDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    onClick(`close-${dialog.id}`, () => dialog.close());
    // Only the backdrop is the dialog itself: its content fills the rest.
    dialog.onclick = ({ target }) => target === dialog && dialog.close();
  }
}

/** A puzzle's size and grade, as `9×9 · easy`. */
export function sizeAndGrade({ width, height, difficulty }: Published, speaker: Speaker): string {
  const grade = difficulty ? ` \u00b7 ${speaker.say(GRADES[difficulty]).toLowerCase()}` : "";
  return `${width}\u00d7${height}${grade}`;
}

export function ruleParagraphs(rules: readonly RuleText[], speaker: Speaker): HTMLElement[] {
  return rules.map(([lead, rest]) =>
    element("p", element("b", speaker.say(lead)), " ", speaker.say(rest))
  );
}

function keyTable(rows: readonly (readonly [how: string, does: string])[]): HTMLElement {
  const withKeys = (how: string): (string | Node)[] =>
    how.split(/\[(.+?)\]/).map((part, i) => i % 2 === 1 ? element("kbd", part) : part);
  const cells = rows.flatMap((
    [how, does],
  ) => [element("dt", ...withKeys(how)), element("dd", does)]);
  return Object.assign(element("dl", ...cells), { className: "keys" });
}

/** Opens the dialog with the aim of a puzzle and its controls. */
export function showHelp(kind: KindPage, puzzle: Published, speaker: Speaker): void {
  byId("help-text").replaceChildren(
    ...ruleParagraphs(kind.rules(puzzle).slice(0, 1), speaker),
    element("h3", speaker.say(kind.help.heading)),
    keyTable(kind.help.rows.map(([how, does]) => [speaker.say(how), speaker.say(does)])),
    element("h3", speaker.say(MESSAGES.everyPuzzle)),
    keyTable(COMMON_KEYS.map(([keys, does]) => [keys, speaker.say(does)])),
  );
  byId<HTMLDialogElement>("help").showModal();
}

/** Opens the dialog that lists the set. */
export function showSetList(
  set: GameSet,
  kinds: KindPages,
  speaker: Speaker,
  open: (index: number) => void,
): void {
  const dialog = byId<HTMLDialogElement>("set"), list = byId("set-list");
  let solved = 0;
  list.replaceChildren();
  for (let index = 0; index < set.size; index++) {
    const { puzzle } = set.game(index), progress = set.progress(index);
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
  byId("set-progress").textContent = speaker.say(MESSAGES.solvedInSet, { solved, count: set.size });
  dialog.showModal();
}
