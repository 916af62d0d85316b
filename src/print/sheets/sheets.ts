import { type Block, overlay, shifted, space, stack } from "../../shapes/blocks.ts";
import { type Density, type Leaf, paginate } from "../layout/paginate.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { type Extent, text } from "../../shapes/shapes.ts";
import { answerCard, type PuzzleCard, questionCard } from "./cards.ts";
import { rule, titleLines } from "./furniture.ts";
import type { Job, Page } from "./job.ts";
import { noteSetter } from "./notes.ts";
import { INCH } from "./paper.ts";
import { answerDensity, answersTo, puzzleDensity } from "./runs.ts";
import { warnOfSmallCells } from "./small_cells.ts";

const MARGIN = 0.45 * INCH;
const FOOTER = 15;
const ANSWERS = "Answers";

/** The parts of a sheet around its boards. */
function frameOn(paper: Extent, job: Job, holdsAnswers: boolean) {
  const width = paper.width - 2 * MARGIN;
  const tag = { size: 12, bold: true, fill: MUTED_INK, anchor: "end" } as const;
  const title = titleLines(job, {
    width: holdsAnswers ? width - job.measure(ANSWERS, tag) - 10 : width,
    size: 18,
    leastSize: 8,
    mostLines: 3,
    bold: true,
    fill: INK,
  });
  const tagLine: Block = {
    height: 0,
    draw: () => holdsAnswers ? [text(ANSWERS, width, title.height - 5, tag)] : [],
  };
  const notesFor = noteSetter(width, job.measure, job.title);
  const header = (cards: readonly PuzzleCard[]): Block =>
    stack([overlay([title, tagLine]), rule(width, 1.5), space(4), notesFor(cards), space(9)]);
  const roomFor = (cards: readonly PuzzleCard[]): Extent => {
    return { width, height: paper.height - 2 * MARGIN - FOOTER - header(cards).height };
  };
  return { header, roomFor };
}

/** One sheet, before it has a number. */
interface Sheet extends Leaf<PuzzleCard> {
  readonly header: Block;
  readonly holdsAnswers: boolean;
}

function sheetsOf(cards: PuzzleCard[], job: Job, density: Density, holdsAnswers: boolean): Sheet[] {
  const { header, roomFor } = frameOn(job.paper, job, holdsAnswers);
  return paginate(cards, roomFor, density)
    .map((leaf) => ({ ...leaf, header: header(leaf.cards), holdsAnswers }));
}

/** Loose sheets: each has the title, the rules that it needs, its boards and its number. */
export function sheetPages(job: Job): Page[] {
  const { paper, solutions, title } = job;
  const answersOnly = solutions === "only";
  const cards = job.entries.map((entry, i) =>
    (answersOnly ? answerCard : questionCard)({ ...entry, number: i + 1 }, job)
  );
  const density = answersOnly
    ? { ...answerDensity(job), perPage: job.perPage }
    : puzzleDensity(job);
  const first = sheetsOf(cards, job, density, answersOnly);
  warnOfSmallCells(first, (other) => frameOn(other, job, answersOnly).roomFor, job);
  const sheets = solutions !== "append"
    ? first
    : first.concat(sheetsOf(answersTo(first, job), job, answerDensity(job), true));

  return sheets.map(({ header, arrangement, holdsAnswers }, i): Page => {
    const folio = `Page ${i + 1} of ${sheets.length}`;
    const style = { size: 8, fill: MUTED_INK, anchor: "middle" } as const;
    return {
      width: paper.width,
      height: paper.height,
      title: `${title}${holdsAnswers ? ", answers" : ""}, ${folio.toLowerCase()}`,
      draw: () => [
        ...shifted(stack([header, arrangement]), MARGIN, MARGIN).draw(),
        text(folio, paper.width / 2, paper.height - MARGIN, style),
      ],
    };
  });
}
