import { kindOf, type Puzzle } from "../../../kinds/mod.ts";
import { EDIT_MESSAGES } from "../../../kinds/edit_messages.ts";
import { GRADES } from "../../../toolkit/i18n/messages.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import type { Rivalry } from "../../../toolkit/ui/editor.ts";
import type { Verdict } from "../jobs.ts";
import { MESSAGES } from "../messages.ts";
import type { Card } from "./card.ts";
import { button } from "./fields.ts";
import { type Marks, NO_MARKS, pictureOf } from "./marked_scene.ts";
import type { Studio } from "./studio.ts";

function rivalPictures({ rivals, differences }: Rivalry<Puzzle>, studio: Studio): HTMLElement {
  const pictures = rivals.map((rival, index) => {
    const picture = pictureOf(studio.editorOf(rival).scene(rival), rival, {
      cells: differences,
      colour: "hint",
    });
    const caption = studio.say(index === 0 ? MESSAGES.meant : MESSAGES.rival);
    return element("figure", picture, element("figcaption", caption));
  });
  return Object.assign(element("div", ...pictures), { className: "rivals" });
}

/** Puts a verdict on a card, and gives the marks that go with it on the board. */
export function showVerdict(
  verdict: Verdict,
  draft: Puzzle,
  { card, studio, mend }: { card: Card; studio: Studio; mend(): void },
): Marks {
  const { say } = studio;
  if (card.showIfUnfit(verdict)) return { cells: verdict.flaw.cells, colour: "mistake" };
  if (verdict.outcome === "ambiguous") {
    const { rivalry } = verdict;
    card.show(
      "doubt",
      say(...rivalry.count),
      element("p", say(MESSAGES.rivals)),
      rivalPictures(rivalry, studio),
      Object.assign(button(mend, say(MESSAGES.mend)), { className: "main", id: "mend" }),
    );
    return { cells: rivalry.doubts, colour: "hint" };
  }
  const { grade, figures } = verdict;
  const notes = [
    ...studio.editorOf(draft).rivalryIn ? [MESSAGES.oneSolution] : [],
    ...kindOf(draft).isDealtSolved?.(draft) ? [MESSAGES.dealtSolved] : [],
  ];
  const digits = new Intl.NumberFormat(studio.speaker.language, { maximumFractionDigits: 2 });
  const graded: typeof figures = grade ? [[EDIT_MESSAGES.difficulty, [GRADES[grade]]]] : [];
  const rows = [...graded, ...figures].map(([name, figure]) =>
    element(
      "div",
      element("dt", say(name)),
      element("dd", typeof figure === "number" ? digits.format(figure) : say(...figure)),
    )
  );
  const text = element("p", notes.map((note) => say(note)).join(" "));
  card.show("good", say(MESSAGES.fair), text, element("dl", ...rows));
  return NO_MARKS;
}
