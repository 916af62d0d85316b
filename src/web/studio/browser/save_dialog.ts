import { stringifyPuzzle } from "../../../formats/json/write.ts";
import { writeLink } from "../../../formats/link.ts";
import type { Puzzle } from "../../../kinds/mod.ts";
import { download, element } from "../../../toolkit/ui/dom.ts";
import { MESSAGES } from "../messages.ts";
import { Dialog } from "./dialog.ts";
import type { Studio } from "./studio.ts";

function markup({ html }: Studio): string {
  const isLocal = location.protocol === "file:";
  return `<div class="report"></div><div id="outputs" class="outputs" hidden>
<section><h3 id="link-heading">${html(MESSAGES.link)}</h3><p>${
    html(MESSAGES.linkAbout, { isLocal })
  }</p>
<div><input id="link" readonly aria-labelledby="link-heading">
<button id="copy" class="main" aria-live="polite">${html(MESSAGES.copy)}</button></div></section>
<section><h3>${html(MESSAGES.sheet)}</h3><div><select id="paper" aria-label="${
    html(MESSAGES.paper)
  }">
<option value="a4">A4</option><option value="letter">Letter</option></select>
<button id="puzzle-sheet">${html(MESSAGES.puzzleSheet)}</button>
<button id="answer-sheet">${html(MESSAGES.answerSheet)}</button></div></section>
<section><h3>${html(MESSAGES.file)}</h3><p>${html(MESSAGES.fileAbout)}</p>
<div><button id="json">${html(MESSAGES.saveJson)}</button></div></section></div>`;
}

function offer({ parts, card }: Dialog, studio: Studio, puzzle: Puzzle): void {
  // The browser makes a name safe for a file.
  const name = puzzle.id ?? "puzzle";
  const link = parts.get<HTMLInputElement>("link");
  link.value = location.href.split("#")[0] + writeLink(puzzle);
  link.onfocus = () => link.select();
  parts.onClick("copy", async () => {
    // Where there is no clipboard, the link is left selected for the user's own keys.
    link.select();
    await navigator.clipboard?.writeText(link.value)
      .then(() => parts.get("copy").textContent = studio.say(MESSAGES.copied), () => {});
  });
  const print = (file: string, solutions: "none" | "only") => (): void =>
    void card.attend(async (stop) => {
      const paper = parts.get<HTMLSelectElement>("paper").value;
      const sheet = await studio.run("print", [puzzle, { paper, solutions }], stop);
      card.clear();
      download(file, sheet, "image/svg+xml");
    });
  parts.onClick("puzzle-sheet", print(`${name}.svg`, "none"));
  parts.onClick("answer-sheet", print(`${name}-answer.svg`, "only"));
  parts.onClick("json", () => download(`${name}.json`, `${stringifyPuzzle(puzzle)}\n`));
  parts.get("outputs").hidden = false;
}

/** Offers a draft as a link, a sheet and a file, or says why it is no puzzle yet. */
export function showSaveDialog(root: HTMLElement, studio: Studio, draft: Puzzle): void {
  const dialog = new Dialog(root, studio, MESSAGES.saveAndShare, markup(studio));
  const { card } = dialog;
  const { say } = studio;
  dialog.show();
  card.attend(async (stop) => {
    const dealt = await studio.run("deal", draft, stop);
    if (card.showIfUnfit(dealt, draft)) return;
    // A board that is too hard for a browser can still be taken to the commands.
    offer(dialog, studio, { ...dealt, meta: draft.meta });
    const { reason, solutions = 1 }: { reason?: string; solutions?: number } = dealt.analysis;
    if (reason) card.showGaveUp();
    else if (solutions === 1) card.clear();
    else card.show("doubt", say(MESSAGES.notUnique), element("p", say(MESSAGES.mendFirst)));
  });
}
