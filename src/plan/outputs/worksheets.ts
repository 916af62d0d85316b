import { counted, listed, quoted } from "../../core/error_wording.ts";
import { safeStem } from "../../core/file_names.ts";
import { nameKey } from "../../core/names.ts";
import { STRING, SWITCH } from "../../core/options.ts";
import { grouped } from "../../print/job.ts";
import { SHEET_OPTIONS } from "../../print/options.ts";
import { parsePaper } from "../../print/paper.ts";
import { openFonts } from "../../print/render_pdf.ts";
import {
  printWorksheets,
  settleWorksheets,
  sheetLabel,
  type Worksheet,
} from "../../print/worksheets.ts";
import type { Vetted } from "../../puzzles/vet.ts";
import { playPage, settlePlay } from "../../web/page/render_page.ts";
import {
  FONT_KEYS,
  type Heading,
  type Host,
  type Output,
  type Placed,
  readFonts,
  vettedOf,
} from "../output.ts";
import { describePupils, type Pupil, PUPIL_KEYS, readPupils } from "./pupils.ts";

const KEYS = {
  ...PUPIL_KEYS,
  byName: SWITCH,
  paper: STRING,
  perPage: SHEET_OPTIONS.perPage,
  largePrint: SHEET_OPTIONS.largePrint,
  example: SWITCH,
  play: SWITCH,
  ...FONT_KEYS,
};

const PAGES_FOLDER = "pages";

/** Only their order tells such pupils apart, here and when their answers come back. */
function warnOfNamesakes(pupils: readonly Pupil[], host: Host): void {
  for (const [, alike] of grouped(pupils.flatMap(({ name }) => name ?? []), nameKey)) {
    if (alike.length === 1) continue;
    const names = listed([...new Set(alike)].map(quoted), "or");
    host.warn(`${alike.length} pupils are named ${names}: add an initial to tell them apart`);
  }
}

/** Sheets that are drawn by name know nothing of each other, so on small boards two may meet. */
function warnOfSharedPuzzles(puzzles: readonly Placed[], host: Host): void {
  const sheetsOf = grouped(puzzles, ({ digest }) => digest)
    .map(([, alike]) => ({ alike, sheets: new Set(alike.map(({ copy }) => `${copy + 1}`)) }));
  // A guest is one puzzle on many sheets, as it is meant to be.
  const shared = sheetsOf.filter(({ alike, sheets }) =>
    sheets.size > 1 && new Set(alike.map((placed) => vettedOf(placed).puzzle.id)).size > 1
  );
  if (shared.length === 0) return;
  const others = shared.length > 1 ? `, and ${shared.length - 1} more are shared` : "";
  host.warn(
    `sheets ${listed([...shared[0].sheets], "and")} have a puzzle in common${others}; ` +
      "use larger boards, or leave out byName",
  );
}

/** Without the grade, which may tell a level, or the sheet's number, on which saved progress would rest. */
function forHomework({ puzzle }: Vetted): Vetted {
  const analysis = { ...puzzle.analysis, difficulty: undefined };
  return { puzzle: { ...puzzle, analysis, meta: undefined } as Vetted["puzzle"] };
}

/** Writes a page to play for each sheet. Its answers are exported under the page's own name. */
function writePages(sheets: readonly Worksheet[], plan: Heading, host: Host): void {
  const { title, subtitle, lang, speaker } = plan;
  sheets.forEach(({ name, puzzles }, index) => {
    const number = `${index + 1}`.padStart(Math.max(2, `${sheets.length}`.length), "0");
    const stem = name ? `${number}-${safeStem(name)}` : number;
    const heading = [name ?? sheetLabel(index + 1, speaker), title, subtitle].filter(Boolean);
    const settings = settlePlay({ title: heading.join(" · "), lang });
    host.write(
      `${PAGES_FOLDER}/${stem}.html`,
      playPage(puzzles.map(forHomework), settings, `${stem}.json`),
    );
  });
}

function describeSheets(sheets: readonly Worksheet[]): string {
  const lengths = sheets.map(({ puzzles }) => puzzles.length);
  const [fewest, most] = [Math.min(...lengths), Math.max(...lengths)];
  const each = `${fewest < most ? `${fewest} to ` : ""}${counted(most, "puzzle")}`;
  return `${counted(sheets.length, "sheet")} of ${each}`;
}

/** A different sheet for each pupil, and one key to them all. */
export const worksheets: Output = {
  keys: KEYS,
  unused: ["author"],

  async prepare(table, plan, host) {
    const { title, subtitle, speaker } = plan;
    const pupils = readPupils(table, plan, host);
    const { byName, paper, perPage, largePrint, example, play } = table.read(KEYS);
    if (paper !== undefined) table.within("paper", () => parsePaper(paper));
    const hidesGrades = pupils.some(({ level }) => level);
    const options = { title, subtitle, paper, perPage, largePrint, example, hidesGrades };
    const settings = settleWorksheets(options, speaker);
    const fonts = await openFonts(await readFonts(table, host));
    if (byName) warnOfNamesakes(pupils, host);
    return {
      copies: pupils.map(({ name, level }, copy) => ({
        meta: { sheet: copy + 1, name, ...level && { level } },
        level,
        owner: byName ? nameKey(name ?? "") : undefined,
      })),

      async publish(puzzles) {
        if (byName) warnOfSharedPuzzles(puzzles, host);
        const sheets = grouped(puzzles, ({ copy }) => copy)
          .map(([copy, own]) => ({ name: pupils[copy].name, puzzles: own.map(vettedOf) }));
        host.announce("setting the pages");
        const made = await printWorksheets(sheets, settings, fonts);
        made.warnings.forEach((warning) => host.warn(warning));
        host.write("worksheets.pdf", made.worksheets);
        host.write("key.pdf", made.key);
        if (play) writePages(sheets, plan, host);
        return [
          describeSheets(sheets),
          made.pagesPerSheet > 1 && "to print on both sides",
          play && `each with a page to play in ${PAGES_FOLDER}/`,
          describePupils(pupils),
        ].filter(Boolean).join(", ");
      },
    };
  },
};
