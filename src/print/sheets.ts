import { type Block, overlay, rule, shifted, space, stack } from "../toolkit/graphics/blocks.ts";
import { INK, MUTED_INK } from "../toolkit/graphics/palette.ts";
import { paragraph } from "../toolkit/graphics/paragraph.ts";
import { type Extent, INCH, type Page } from "../toolkit/graphics/shapes.ts";
import {
  answerCard,
  answerDensity,
  answersTo,
  numberAlone,
  type Numbered,
  type PuzzleCard,
  puzzleDensity,
  questionCard,
} from "./cards.ts";
import { noteSetter, titleLines } from "./headings.ts";
import { hintLeaves, hintsFor } from "./hints.ts";
import type { Job } from "./job.ts";
import { type Density, paginate, type RoomFor, tryToPaginate } from "./layout.ts";
import { MESSAGES } from "./messages.ts";
import { warnOfSmallCells } from "./small_cells.ts";

const MARGIN = 0.45 * INCH;

const RULES_LEFT_OUT =
  "The rules leave no room for the boards, so they are left out; a larger paper would hold both";

const CAPTIONS_LEFT_OUT =
  "The captions leave no room for the boards, so each has only its number; put fewer on a page";

/** What stands at the head of a sheet with some cards on it. */
export type HeaderFor = (cards: readonly PuzzleCard[]) => Block;

/** The width between a sheet's margins. */
export function sheetWidth(paper: Extent): number {
  return paper.width - 2 * MARGIN;
}

/** The room for boards between a sheet's header and its foot. */
export function roomUnder(header: HeaderFor, paper: Extent, { type }: Job): RoomFor<PuzzleCard> {
  return (cards) => ({
    width: sheetWidth(paper),
    height: paper.height - 2 * MARGIN - 2.4 * type.note - header(cards).height,
  });
}

/** A block within a sheet's margins, and a line at its foot. */
export function sheetPage(content: Block, foot: string, title: string, job: Job): Page {
  const { width, height } = job.paper;
  const style = { size: job.type.note, fill: MUTED_INK, anchor: "middle", mostLines: 1 } as const;
  const line = paragraph(foot, { ...style, width: sheetWidth(job.paper) }, job.measure);
  const whole = overlay([content, shifted(line, 0, height - 2 * MARGIN - line.height)]);
  return { width, height, title, draw: shifted(whole, MARGIN, MARGIN).draw };
}

/** The title with any `tag` beside it, a rule, any lines `under` that, and what the cards need said. */
export function sheetHeader(
  paper: Extent,
  job: Job,
  tag: string = "",
  under: Block = space(0),
): HeaderFor {
  const { measure, type } = job;
  const width = sheetWidth(paper);
  const tagStyle = { size: type.heading, bold: true, fill: MUTED_INK, anchor: "end" } as const;
  const tagWidth = tag ? Math.min(0.45 * width, measure(tag, tagStyle) + type.heading) : 0;
  const setting = { width: width - tagWidth, size: 0.85 * type.title, fill: INK, mostLines: 1 };
  // A title takes more lines only when one would make it small.
  const leastSize = Math.max(type.body, 0.7 * setting.size);
  const fitsLine = !paragraph(job.title, { ...setting, heavy: true, leastSize }, measure).isCut;
  const title = titleLines(
    job.title,
    fitsLine ? setting : { ...setting, size: leastSize, mostLines: 3 },
    job,
  );
  const tagLines = paragraph(tag, { ...tagStyle, width: tagWidth }, measure);
  const top = overlay([
    title,
    shifted(tagLines, width - tagWidth, Math.max(0, title.height - tagLines.height)),
  ]);
  const notesFor = noteSetter(width, job, job.title);
  return (cards) =>
    stack([top, space(3), rule(width, 1.5), under, space(6), notesFor(cards), space(14)]);
}

function hintSheets(entries: readonly Numbered[], job: Job) {
  const header = sheetHeader(job.paper, job, job.speaker.say(MESSAGES.hints));
  const room = roomUnder(header, job.paper, job)([]);
  return hintLeaves(hintsFor(entries, job), [], room, job)
    .map(({ body }) => ({ header: header([]), body, name: MESSAGES.hintSheetName }));
}

/** Loose sheets: each has the title, the rules that it needs, its boards and its number. */
export function sheetPages(job: Job): Page[] {
  const { paper, solutions, speaker, title } = job;
  const headerOn = (paper: Extent, holdsAnswers: boolean): HeaderFor =>
    sheetHeader(paper, job, holdsAnswers ? speaker.say(MESSAGES.answers) : "");
  const sheetsOf = (cards: PuzzleCard[], density: Density, holdsAnswers: boolean) => {
    const full = headerOn(paper, holdsAnswers);
    const titleAlone = (): Block => full([]);
    const withRules = tryToPaginate(cards, roomUnder(full, paper, job), density);
    if (!withRules) job.warnings.add(RULES_LEFT_OUT);
    const header = withRules ? full : titleAlone;
    const room = roomUnder(header, paper, job);
    const withCaptions = withRules ?? tryToPaginate(cards, room, density);
    if (!withCaptions) job.warnings.add(CAPTIONS_LEFT_OUT);
    return (withCaptions ?? paginate(cards.map((card) => numberAlone(card, job)), room, density))
      .map((leaf) => ({
        ...leaf,
        header: header(leaf.cards),
        name: holdsAnswers ? MESSAGES.answerSheetName : MESSAGES.sheetName,
      }));
  };

  const answersOnly = solutions === "only";
  const cards = job.entries.map((entry, i) =>
    (answersOnly ? answerCard : questionCard)({ ...entry, number: i + 1 }, job)
  );
  const density = answersOnly
    ? { ...answerDensity(job), perPage: job.perPage }
    : puzzleDensity(job);
  const first = sheetsOf(cards, density, answersOnly);
  warnOfSmallCells(first, (other) => roomUnder(headerOn(other, answersOnly), other, job), job);
  const hints = job.hints ? hintSheets(cards.map(({ entry }) => entry), job) : [];
  const answers = solutions === "append"
    ? sheetsOf(answersTo(first, job), answerDensity(job), true)
    : [];
  const sheets = answersOnly ? [...hints, ...first] : [...first, ...hints, ...answers];

  return sheets.map(({ header, body, name }, i) => {
    const place = { title, page: i + 1, count: sheets.length };
    const foot = speaker.say(MESSAGES.pageOf, place);
    return sheetPage(stack([header, body]), foot, speaker.say(name, place), job);
  });
}
