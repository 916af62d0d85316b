import type { Published } from "../../toolkit/game/game.ts";
import { GRADES, type Message, type Speaker } from "../../toolkit/i18n/messages.ts";
import { element, hasKeyboard, hasTouchScreen } from "../../toolkit/ui/dom.ts";
import { legendItems } from "../../toolkit/ui/panel.ts";
import type { HelpRow, TitledLegend } from "../../toolkit/ui/view.ts";
import { MESSAGES } from "./messages.ts";

/** The help that every kind has. */
export const COMMON_HELP: readonly HelpRow[] = [
  { does: MESSAGES.helpZoom, pointer: MESSAGES.howZoom, keys: "+ \u2212" },
  { does: MESSAGES.helpPan, pointer: MESSAGES.howPan },
  { does: MESSAGES.helpUndo, keys: "Z Y" },
  { does: MESSAGES.restart, keys: "R" },
  { does: MESSAGES.helpHint, keys: "H" },
];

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

export function legendSection([title, legend]: TitledLegend, speaker: Speaker): HTMLElement {
  const list = Object.assign(element("ul", ...legendItems(legend)), { className: "legend" });
  return element("div", element("h3", speaker.say(title)), list);
}

/** The controls that this device has: no keys for a phone, and no gestures for a mouse. */
export function helpTable(rows: readonly HelpRow[], speaker: Speaker): HTMLElement {
  const touch = hasTouchScreen();
  const columns = hasKeyboard() ? 3 : 2;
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
