import type { Puzzle } from "../kinds/mod.ts";
import { type Block, overlay, type Panel, shifted, space, stack } from "../shapes/blocks.ts";
import type { View } from "../shapes/drawing.ts";
import { figurePanel, labelledPanel } from "../shapes/figure.ts";
import { INK, MUTED_INK, PENCIL_PALETTE } from "../shapes/palette.ts";
import { paragraph, printable } from "../shapes/paragraph.ts";
import { roundedRectangle } from "../shapes/paths.ts";
import { CAP_HEIGHT, centredText, inked, MM, text } from "../shapes/shapes.ts";
import { GRADES } from "../text/grades.ts";
import type { Message } from "../text/messages.ts";
import { drawingOf, type Entry, type Job } from "./job.ts";
import { type Card, COMFORTABLE_ZOOM } from "./layout/arrange.ts";
import type { Density, Leaf } from "./layout/paginate.ts";
import { MESSAGES } from "./messages.ts";

/** A puzzle with the number that it is printed under. */
export interface Numbered extends Entry {
  readonly number: number;
}

/** A puzzle or its answer, with captions. */
export interface PuzzleCard extends Card {
  readonly entry: Numbered;
  readonly view: View;
}

/** The page that holds a puzzle's other half. It is asked for only once all pages are laid out. */
export type PageOf = (entry: Numbered) => number;

interface Captions {
  /** The size of the type above the board, where there is room for it. */
  readonly size: number;
  readonly reference?: { readonly label: Message; readonly pageOf: PageOf };
}

const LARGEST_CELL = 18 * MM;
const LEAST_HEADING = 6.5;
const GAP = 4;
const SMALL_PRINT = { size: 6.5, fill: MUTED_INK };
/** A card grows this wide for the sake of a long id, which then takes several lines. */
const ID_WIDTH = 110;

/** The grade as it is printed. */
export function gradeLabel({ analysis }: Puzzle): Message {
  if (analysis?.difficulty) return GRADES[analysis.difficulty];
  return analysis?.status === "unsolvable" ? MESSAGES.unsolvable : MESSAGES.ungraded;
}

/** A heading this many times as wide as its type holds the usual number, grade and goal. */
const HEADING_WIDTH = 13.2;

/** The number in a badge, then the grade, and at the right the goal. */
function heading({ number, puzzle }: Numbered, goal: string, captions: Captions, job: Job) {
  const { measure, speaker } = job;
  const grade = speaker.say(gradeLabel(puzzle)), bold = { size: 1, bold: true };
  // Lengths here are multiples of the type size, which shrinks on a narrow card.
  const badge = {
    x: 0,
    y: 0,
    width: Math.max(1.55, measure(`${number}`, bold) + 0.7),
    height: 1.55,
  };
  const needed = badge.width + measure(grade, { size: 1 }) + measure(goal, bold) + 1;
  // Headings that need less take as much, so that cards line up.
  const length = Math.max(needed, HEADING_WIDTH);
  return {
    leastWidth: length * LEAST_HEADING,
    across(width: number): Block {
      const size = Math.min(captions.size, width / length);
      const box = { ...badge, width: badge.width * size, height: badge.height * size };
      const plain = { size, fill: INK }, strong = { ...plain, bold: true };
      const baseline = (box.height + size * CAP_HEIGHT) / 2;
      const middle = { x: box.width / 2, y: box.height / 2 };
      return {
        height: box.height + 0.4 * size,
        draw: () => [
          inked(roundedRectangle(box, size / 4), { fill: INK }),
          centredText(`${number}`, middle, { ...strong, fill: PENCIL_PALETTE.paper }),
          text(grade, box.width + size / 2, baseline, plain),
          text(goal, width, baseline, { ...strong, anchor: "end" }),
        ],
      };
    },
  };
}

/** The id, and at the right the page of the puzzle's other half. */
function footing(entry: Numbered, { reference }: Captions, { measure, speaker, warnings }: Job) {
  const id = printable(entry.puzzle.id ?? "");
  const idWidth = measure(id.slice(0, ID_WIDTH), SMALL_PRINT);
  const referenceWidth = reference
    ? measure(speaker.say(reference.label, { page: "0000" }), SMALL_PRINT)
    : 0;
  const idLines = (width: number): Block => {
    if (id === "") return space(0);
    const lines = paragraph(id, { ...SMALL_PRINT, width, mostLines: 3 }, measure);
    return {
      height: lines.height,
      draw() {
        if (lines.isCut) warnings.add("the id is too long, so it is cut short", entry.name);
        return lines.draw();
      },
    };
  };
  const referenceLine = (width: number): Block =>
    !reference ? space(0) : {
      height: 1.32 * SMALL_PRINT.size,
      draw() {
        const link = reference.pageOf(entry), style = { ...SMALL_PRINT, anchor: "end" } as const;
        return [{
          ...text(speaker.say(reference.label, { page: link }), width, SMALL_PRINT.size, style),
          link,
        }];
      },
    };
  return {
    leastWidth: Math.max(Math.min(idWidth, ID_WIDTH), referenceWidth),
    across(width: number): Block {
      const parts = [idLines(width), referenceLine(width)];
      return idWidth + GAP + referenceWidth <= width ? overlay(parts) : stack(parts);
    },
  };
}

function captioned(entry: Numbered, view: View, captions: Captions, job: Job): PuzzleCard {
  const head = heading(entry, view.goal, captions, job);
  const foot = footing(entry, captions, job);
  return {
    entry,
    view,
    leastCell: view.leastCell,
    largestCell: LARGEST_CELL,
    span: Math.max(view.outline.width, view.outline.height),
    at(cell: number): Panel {
      const board = (view.hasLabels ? labelledPanel : figurePanel)(view, cell);
      const width = Math.max(board.width, head.leastWidth, foot.leastWidth);
      const parts = [
        head.across(width),
        shifted(board, (width - board.width) / 2),
        view.below?.(width, job.measure) ?? space(0),
        shifted(foot.across(width), 0, 1.5),
      ];
      return { ...stack(parts), width };
    },
  };
}

export function questionCard(entry: Numbered, job: Job, answerPage?: PageOf): PuzzleCard {
  const view = drawingOf(entry.puzzle).question(entry.puzzle, job);
  const reference = answerPage && { label: MESSAGES.answerPage, pageOf: answerPage };
  return captioned(entry, view, { size: 10, reference }, job);
}

export function answerCard(entry: Numbered, job: Job, puzzlePage?: PageOf): PuzzleCard {
  const view = drawingOf(entry.puzzle).answer(entry.puzzle, job);
  const reference = puzzlePage && { label: MESSAGES.puzzlePage, pageOf: puzzlePage };
  return captioned(entry, view, { size: 7.5, reference }, job);
}

/** An answer that stays smaller than its puzzle, and so goes more to a page. */
function smallerThan(puzzleCell: number, answer: PuzzleCard): PuzzleCard {
  return {
    ...answer,
    leastCell: Math.min(answer.leastCell, 0.58 * puzzleCell / COMFORTABLE_ZOOM),
    // Cells that are already hard to read shrink less.
    largestCell: (puzzleCell < answer.leastCell ? 0.95 : 0.75) * puzzleCell,
  };
}

/** How many puzzles go on a page. */
export function puzzleDensity({ perPage }: Job): Density {
  return { perPage, most: 12 };
}

/** How many answers go on a page that follows the puzzles. */
export function answerDensity({ perPage = 0 }: Job): Density {
  return { most: Math.max(30, 2 * perPage) };
}

/** The answers to the puzzles on some pages, each smaller than its puzzle. */
export function answersTo(
  leaves: readonly Leaf<PuzzleCard>[],
  job: Job,
  puzzlePage?: PageOf,
): PuzzleCard[] {
  return leaves.flatMap(({ cards, arrangement }) =>
    cards.map(({ entry }, i) =>
      smallerThan(arrangement.cells[i], answerCard(entry, job, puzzlePage))
    )
  );
}
