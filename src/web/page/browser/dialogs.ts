import { byId, element, hasKeyboard, hasTouchScreen, onClick } from "../../../toolkit/ui/dom.ts";
import type { Published } from "../../../toolkit/game/game.ts";
import type { HelpRow, KindPage } from "../../../toolkit/ui/view.ts";
import { GRADES, type Message, type Speaker } from "../../../toolkit/i18n/messages.ts";
import { MESSAGES } from "../messages.ts";
import type { GameSet } from "../game_set.ts";

/** Each kind by its name. */
export type KindPages = Readonly<Record<string, KindPage>>;

/** A row that names a `button` is left out where the page does not show that. */
const COMMON_HELP: readonly (HelpRow & { readonly button?: string })[] = [
  { does: MESSAGES.helpZoom, pointer: MESSAGES.howZoom, keys: "+ \u2212" },
  { does: MESSAGES.helpPan, pointer: MESSAGES.howPan },
  { does: MESSAGES.helpUndo, keys: "Z Y" },
  { does: MESSAGES.restart, keys: "R" },
  { does: MESSAGES.helpHint, keys: "H" },
  { does: MESSAGES.helpMove, keys: "P N", button: "set-nav" },
  { does: MESSAGES.export, keys: "E", button: "export" },
];

/** Lets each dialog be closed by its button or its backdrop. */
export function connectDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    onClick(`close-${dialog.id}`, () => dialog.close());
    // Only the backdrop is the dialog itself: its content fills the rest.
    dialog.onclick = ({ target }) => target === dialog && dialog.close();
  }
}

/** A puzzle's size and grade, as `9×9 · Easy`. */
export function sizeAndGrade({ width, height, difficulty }: Published, speaker: Speaker): string {
  const grade = difficulty ? ` \u00b7 ${speaker.say(GRADES[difficulty])}` : "";
  return `${width}\u00d7${height}${grade}`;
}

export function ruleParagraphs(rules: readonly Message[], speaker: Speaker): HTMLElement[] {
  return rules.map((rule) => {
    const parts = speaker.say(rule).split("*");
    return element("p", ...parts.map((part, i) => i % 2 === 1 ? element("b", part) : part));
  });
}

/** The controls that this device has: no keys for a phone, and no gestures for a mouse. */
function helpTable(rows: readonly HelpRow[], speaker: Speaker): HTMLElement {
  const touch = hasTouchScreen(), columns = hasKeyboard() ? 3 : 2;
  const line = (cells: HTMLElement[]): HTMLElement => element("tr", ...cells.slice(0, columns));
  const headings = [MESSAGES.helpTo, MESSAGES.helpPointer, MESSAGES.helpKeys]
    .map((heading) => element("th", speaker.say(heading, { touch })));
  const lines = rows.filter(({ pointer }) => pointer || columns === 3).map((
    { does, pointer, keys },
  ) =>
    line([
      element("td", speaker.say(does)),
      element("td", pointer ? speaker.say(pointer, { touch }) : ""),
      element(
        "td",
        ...keys?.split(" ").map((key) => element("kbd", speaker.say(MESSAGES.key, { key }))) ?? [],
      ),
    ])
  );
  return element("table", element("thead", line(headings)), element("tbody", ...lines));
}

/** Opens the dialog with the rules of a puzzle and its controls. */
export function showHelp(kind: KindPage, puzzle: Published, speaker: Speaker): void {
  const common = COMMON_HELP.filter(({ button }) => !button || byId(button).offsetParent);
  byId("help-text").replaceChildren(
    ...ruleParagraphs(kind.rules(puzzle), speaker),
    helpTable([...kind.help, ...common], speaker),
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
    const { puzzle } = set.at(index).game, progress = set.progress(index);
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
