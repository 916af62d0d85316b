import { tilingOf } from "../grid/tiling.ts";
import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import {
  type Block,
  overlay,
  type Panel,
  shifted,
  space,
  stack,
} from "../toolkit/graphics/blocks.ts";
import type { TextSetter, View } from "../toolkit/graphics/drawing.ts";
import { extentOf, figurePanel } from "../toolkit/graphics/figure.ts";
import { INK, MUTED_INK } from "../toolkit/graphics/palette.ts";
import { paragraph, printable } from "../toolkit/graphics/paragraph.ts";
import { CAP_HEIGHT, MM, text, type TextStyle } from "../toolkit/graphics/shapes.ts";
import { GRADES, type Message } from "../toolkit/i18n/messages.ts";
import { type Entry, type Job, viewOf } from "./job.ts";
import type { Captions, Card, Density, Leaf } from "./layout.ts";
import { MESSAGES } from "./messages.ts";

/** A puzzle with the number that it is printed under. */
export interface Numbered extends Entry {
  readonly number: number;
}

/** A puzzle or its answer, with captions. */
export interface PuzzleCard extends Card {
  readonly entry: Numbered;
  readonly view: View;
  readonly isAnswer: boolean;
}

/** The page that holds a puzzle's other half. It is asked for only once all pages are laid out. */
export type PageOf = (entry: Numbered) => number;

/** What a card says beyond its number and goal. */
export interface CardOptions {
  /** Makes the number a link. */
  readonly pageOf?: PageOf;
  /** Whether the kind is named, for pages that mix kinds and have no rules on them. */
  readonly namesKind?: boolean;
}

/** Under a board that fills a page, this is still a cell and no longer a poster. */
const LARGEST_CELL = 40 * MM;
/** A pencil is cramped in the least cell, while an answer is only looked at. */
const PENCIL_COMFORT = 1.28;
/** With large print, the least cell of an answer. */
const LARGE_ANSWER_CELL = 6 * MM;

/** The grade as it is printed. */
export function gradeLabel({ analysis }: Puzzle): Message {
  if (analysis?.difficulty) return GRADES[analysis.difficulty];
  return analysis?.status === "unsolvable" ? MESSAGES.unsolvable : MESSAGES.ungraded;
}

/** The same in words, unless the publisher has given a label in its place. */
export function gradeText({ puzzle, label }: Entry, { speaker }: Job): string {
  return label ?? speaker.say(gradeLabel(puzzle));
}

/** A caption that can be set at any width from its least. */
interface Caption {
  readonly leastWidth: number;
  across(width: number): Block;
}

/** What a card's captions speak of. */
interface Subject extends CardOptions {
  readonly entry: Numbered;
  readonly goal: string;
  readonly isAnswer: boolean;
}

/** The number, the grade, and at the right the goal, which goes below where there is no room. */
function heading(
  { entry, goal, isAnswer, pageOf, namesKind }: Subject,
  scale: number,
  job: Job,
): Caption {
  const { measure, speaker, type } = job;
  const numeral = {
    size: scale * (isAnswer ? type.body : 1.25 * type.heading),
    heavy: true,
    fill: INK,
  };
  const plain = { size: scale * (isAnswer ? type.small : type.note), fill: MUTED_INK };
  const strong = { ...plain, ...!isAnswer && { bold: true, fill: INK }, anchor: "end" } as const;
  const baseline = numeral.size * 0.76;
  const gap = 0.6 * plain.size;
  const grade = isAnswer && !job.showsIds ? "" : gradeText(entry, job);
  const kind = namesKind ? speaker.say(drawingOf(entry.puzzle).name) : "";
  const aim = [kind, goal].filter(Boolean).join(" · ");

  // Room is judged by the widest that neighbours could need, so that they are all set alike.
  const numberRoom = measure("0".repeat(`${job.entries.length}`.length), numeral) + gap;
  const rivals = grade && entry.label === undefined ? Object.values(GRADES) : [];
  const grades = [grade, ...rivals.map((word) => speaker.say(word))];
  const gradeRoom = grade ? Math.max(...grades.map((word) => measure(word, plain))) + gap : 0;
  const aimRoom = measure(aim.replace(/\d+/g, "00"), strong);
  // A longer text may take several lines.
  const least = (room: number): number => Math.min(room, 9 * plain.size);
  const lines = (words: string, style: TextStyle, left: number, width: number): Block =>
    shifted(paragraph(words, { ...style, width: width - left, leading: 1.1 }, measure), left);
  return {
    leastWidth: grade && !isAnswer
      ? Math.max(numberRoom + least(gradeRoom), least(aimRoom))
      : numberRoom + least(aimRoom),
    across(width) {
      const start = measure(`${entry.number}`, numeral) + gap;
      const fitsBeside = numberRoom + gradeRoom + aimRoom <= width;
      // An answer has little room, and its puzzle has given the grade.
      const parts = !grade || isAnswer && !fitsBeside
        ? lines(aim, strong, numberRoom, width)
        : fitsBeside
        ? overlay([
          lines(grade, plain, start, width),
          lines(aim, strong, numberRoom + gradeRoom, width),
        ])
        : stack([
          lines(grade, plain, start, width),
          lines(aim, { ...strong, anchor: "start" }, 0, width),
        ]);
      const words = shifted(parts, 0, baseline - plain.size * (1.1 + CAP_HEIGHT) / 2);
      return {
        height: Math.max(baseline, words.height - 0.21 * plain.size) + 0.42 * plain.size,
        draw: () => [
          { ...text(`${entry.number}`, 0, baseline, numeral), link: pageOf?.(entry) },
          ...words.draw(),
        ],
      };
    },
  };
}

/** A card grows this many times as wide as its type for the sake of an id, which then wraps. */
const ID_WIDTH = 8;

/** The id, and at the right the page of the puzzle's other half. */
function footing({ entry, isAnswer, pageOf }: Subject, job: Job): Caption {
  const reference = isAnswer ? MESSAGES.puzzlePage : MESSAGES.answerPage;
  const { measure, speaker, warnings } = job;
  const style = { size: job.type.small, fill: MUTED_INK };
  if (!job.showsIds) return { leastWidth: 0, across: () => space(0) };
  const id = printable(entry.puzzle.id ?? "");
  const idWidth = measure(id.slice(0, 200), style);
  const referenceWidth = pageOf ? measure(speaker.say(reference, { page: "000" }), style) : 0;
  const idLines = (width: number): Block => {
    const lines = paragraph(id, { ...style, width, mostLines: 3 }, measure);
    return warnings.ifCut(lines, "the id is too long, so it is cut short", entry.name);
  };
  const referenceLine = (width: number): Block => {
    if (!pageOf) return space(0);
    const setting = { ...style, width, anchor: "end", link: () => pageOf(entry) } as const;
    const line = (page: number): Block =>
      paragraph(speaker.say(reference, { page }), setting, measure);
    return { height: line(0).height, draw: () => line(pageOf(entry)).draw() };
  };
  return {
    leastWidth: Math.max(Math.min(idWidth, ID_WIDTH * style.size), referenceWidth),
    across(width) {
      const parts = [idLines(width), referenceLine(width)];
      const fitsBeside = idWidth + style.size + referenceWidth <= width;
      return shifted(fitsBeside ? overlay(parts) : stack(parts), 0, 1.5);
    },
  };
}

/** A heading grows by this much over a board that is this many times as wide as its type. */
const GRAND = { scale: 1.35, from: 30 };

function captioned(entry: Numbered, side: "question" | "answer", options: CardOptions, job: Job) {
  const { kind, width, height } = entry.puzzle;
  const isAnswer = side === "answer";
  const view = viewOf(entry, side, job);
  const subject = { ...options, entry, goal: view.goal, isAnswer };
  const head = heading(subject, 1, job);
  const foot = footing(subject, job);
  const setText: TextSetter = (text, setting) => paragraph(text, setting, job.measure);
  return {
    entry,
    view,
    isAnswer,
    run: `${kind} ${tilingOf(view.outline).name} ${width}x${height}`,
    extent: extentOf(view),
    leastWidth: Math.max(head.leastWidth, foot.leastWidth),
    captions: (width: number): Captions => ({
      above: (width < GRAND.from * job.type.note ? head : heading(subject, GRAND.scale, job))
        .across(width),
      below: stack([view.below?.(width, setText) ?? space(0), foot.across(width)]),
    }),
    board: (cell: number): Panel => figurePanel(view, cell, job),
  };
}

export function questionCard(entry: Numbered, job: Job, options: CardOptions = {}): PuzzleCard {
  const card = captioned(entry, "question", options, job);
  const { leastCell } = card.view;
  return {
    ...card,
    leastCell,
    comfortableCell: PENCIL_COMFORT * leastCell,
    largestCell: LARGEST_CELL,
  };
}

export function answerCard(entry: Numbered, job: Job, options: CardOptions = {}): PuzzleCard {
  const card = captioned(entry, "answer", options, job);
  const { leastCell } = card.view;
  const comfortableCell = Math.max(leastCell, job.largePrint ? LARGE_ANSWER_CELL : 0);
  const fillsPage = job.largePrint || (job.solutions === "only" && job.perPage);
  const largestCell = fillsPage ? LARGEST_CELL : 3 * comfortableCell;
  return { ...card, leastCell, comfortableCell, largestCell };
}

/** The card with no caption but its number, for a page too crowded to hold more. */
export function numberAlone(card: PuzzleCard, job: Job): PuzzleCard {
  const { leastWidth, across } = heading({ entry: card.entry, goal: "", isAnswer: true }, 1, job);
  return { ...card, leastWidth, captions: (width) => ({ above: across(width), below: space(0) }) };
}

/** How many puzzles go on a page. */
export function puzzleDensity({ perPage, largePrint }: Job, most: number = 12): Density {
  return { perPage: perPage ?? (largePrint ? 1 : undefined), most };
}

/** How many answers go on a page that follows the puzzles. */
export function answerDensity({ perPage = 0, largePrint }: Job): Density {
  return { most: Math.max(largePrint ? 6 : 30, 2 * perPage) };
}

/** The answers to the puzzles on some pages, each smaller than its puzzle. */
export function answersTo(
  leaves: readonly Leaf<PuzzleCard>[],
  job: Job,
  options: CardOptions = {},
): PuzzleCard[] {
  return leaves.flatMap(({ cards, cells }) =>
    cards.map(({ entry }, i) => {
      const answer = answerCard(entry, job, options);
      // Cells that are none too easy to read shrink less.
      const limit = Math.max(
        (job.largePrint ? 0.98 : 0.8) * cells[i],
        Math.min(0.98 * cells[i], 1.5 * answer.comfortableCell),
      );
      const largestCell = Math.min(answer.largestCell, limit);
      return {
        ...answer,
        largestCell,
        comfortableCell: Math.min(answer.comfortableCell, 0.9 * largestCell),
      };
    })
  );
}
