// How a book helps with any wire kind. A lesson is worked out from its board, by the rules that grade.

import type { Difficulty } from "../../../core/puzzle.ts";
import type { SearchLimits } from "../../../core/solving.ts";
import { Workspace } from "../../../core/workspace.ts";
import { createGrid, isHole } from "../../../grid/grid.ts";
import { type TilingName, tilingOf } from "../../../grid/tiling.ts";
import type {
  Drawing,
  Lesson,
  LessonStep,
  Look,
  Teaching,
} from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { Fault, Trouble } from "../deduction/deduction.ts";
import { keyTile, rulesUsed, stallAt, SUPPOSING } from "../explain/stall.ts";
import { CUT_OFF, distancesFrom } from "../joins.ts";
import type { WinSearch } from "../search/wins.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { MESSAGES } from "./messages.ts";
import { pointToAnswer, pointToMistake, pointToStep, wordNudge } from "./nudge.ts";
import { certainShapes, countShapes, crossedEdges, mistakeShapes, wiresDrawn } from "./pictures.ts";

interface WirePuzzle extends WireBoard {
  readonly solution?: { readonly tiles: readonly string[] } | null;
  readonly analysis?: { readonly difficulty?: Difficulty };
}

type Caption = Pick<LessonStep, "title" | "words">;

/** Rules that are taught together. */
export interface WireTechnique<Puzzle> {
  readonly title: Message;
  /** The paragraph that opens its lesson. */
  readonly idea: Message;
  readonly rules: readonly Fault[];
  /** The troubles that its lesson shows, each with its words. */
  readonly shown: Readonly<Record<Trouble, Caption>>;
  /** Boards that lie solved. Where wires alone run out, each has all those troubles to show. */
  readonly boards: Readonly<Record<TilingName, Puzzle>>;
}

export const LOOP: Caption = { title: MESSAGES.loopTitle, words: MESSAGES.loopStep };
export const ISLAND: Caption = { title: MESSAGES.islandTitle, words: MESSAGES.islandStep };

/** The look-ahead, but for a kind's boards. */
export const SUPPOSING_A_TURN: Omit<WireTechnique<never>, "boards"> = {
  title: MESSAGES.supposingTitle,
  idea: MESSAGES.supposingLesson,
  rules: [SUPPOSING],
  shown: { stuck: { title: MESSAGES.stuckTitle, words: MESSAGES.stuckStep } },
};

/** The cells that lead from its anchor to a tile of a solved board, which is the last of them. */
function routeTo({ grid, tiles, known }: WinSearch, end: number): number[] {
  const back = distancesFrom(grid, tiles, end);
  const anchor = known!.anchors.find((cell) => back[cell] !== CUT_OFF)!;
  const out = distancesFrom(grid, tiles, anchor);
  return [...tiles.keys()].filter((cell) => cell !== anchor && out[cell] + back[cell] === out[end])
    .sort((a, b) => out[a] - out[b]);
}

/** A board where it stalls, with each trouble in turn, and solved. `blank` is the board as it is set. */
function exampleOf(
  { rules, shown }: WireTechnique<unknown>,
  search: WinSearch,
  blank: Figure,
): LessonStep[] {
  const { grid, tiles } = search;
  const { turns, mistakes } = stallAt(search, rules)!;
  const examples = Object.keys(shown).map((sort) =>
    mistakes.find(({ trouble }) => trouble === sort)!
  );
  const [{ victim, forced }] = examples;
  const route = victim === undefined || forced ? [] : routeTo(search, victim);
  const step = (caption: Caption, work: readonly Shape[]): LessonStep => ({
    ...caption,
    values: { crosses: crossedEdges(grid, turns).length },
    figure: { ...blank, shapes: (cell) => [...blank.shapes(cell), ...work] },
  });
  const finish = route.length > 0 ? MESSAGES.countedFinishStep : MESSAGES.finishStep;
  return [
    step({ title: MESSAGES.stallTitle, words: MESSAGES.stallStep }, certainShapes(grid, turns)),
    ...examples.map((mistake) => step(shown[mistake.trouble], mistakeShapes(grid, turns, mistake))),
    step({ title: MESSAGES.finishTitle, words: finish }, [
      ...wiresDrawn(grid, tiles),
      ...countShapes(grid, tiles, route),
    ]),
  ];
}

/** A larger outline would make too fine a picture. */
const LARGEST_LIKENESS = 15;

/** Small boards with the tiling, wrapping and walls of this one, and if it can be, its outline. */
function likenesses(board: WireBoard): object[] {
  const { grid: tiling, width, height, wrap, walls = [], holes = [] } = board;
  const grid = createGrid(board);
  const alike = { grid: tiling, wrap, walls: walls.length > 0 ? 0.25 : undefined };
  const small = { ...alike, size: 5, round: grid.tiling.isStaggered && !wrap || undefined };
  if (holes.length === 0 || Math.max(width, height) > LARGEST_LIKENESS) return [small];
  const signs = Array.from(grid.open, (_, cell) => isHole(grid, cell) ? "." : "#").join("");
  const shape = Array.from(
    { length: height },
    (_, row) => signs.slice(row * width, (row + 1) * width),
  );
  return [{ ...alike, shape }, small];
}

/** A wire kind's teaching, from its search, its drawing, and its techniques from the simplest up. */
export function wireTeaching<Puzzle extends WirePuzzle>(
  KindSearch: new (puzzle: Puzzle, limits: SearchLimits, workspace: Workspace) => WinSearch,
  drawing: Drawing<Puzzle>,
  techniques: readonly WireTechnique<Puzzle>[],
): Omit<Teaching<Puzzle>, "messages"> {
  // Only graded boards are reasoned on, and their grading took more work than this.
  const searchOf = (puzzle: Puzzle): WinSearch =>
    new KindSearch(puzzle, { timeout: Infinity }, new Workspace());

  /** Each technique builds on those before it, so a board needs all up to its strongest. */
  function neededBy(puzzle: Puzzle): WireTechnique<Puzzle>[] {
    if (!puzzle.analysis?.difficulty) return [];
    const used = rulesUsed(searchOf(puzzle));
    const last = techniques.findLastIndex(({ rules }) => rules.some((rule) => used.has(rule)));
    return techniques.slice(0, last + 1);
  }

  function lessonOn(technique: WireTechnique<Puzzle>, board: Puzzle, look: Look): Lesson {
    const pencil = { ...look, style: "pencil" } as const;
    return {
      rules: [look.speaker.say(technique.idea)],
      // A book in the game's look has not shown the pencil's marks.
      legend: look.style === "pencil" ? [] : drawing.legend!([board], pencil),
      example: exampleOf(technique, searchOf(board), drawing.question(board, pencil)),
      variants: [],
    };
  }

  function pointerFor(puzzle: Puzzle, search: WinSearch) {
    const key = decodeTiles(puzzle.solution!.tiles, puzzle);
    const grade = puzzle.analysis?.difficulty;
    if (!grade || !search.known) return pointToAnswer(search.grid, key);
    if (grade === "expert") return pointToAnswer(search.grid, key, keyTile(search, key));
    const strongest = neededBy(puzzle).at(-1);
    return strongest ? pointToMistake(search, strongest.rules) : pointToStep(search, key);
  }

  return {
    techniquesFor: (puzzle) =>
      neededBy(puzzle).map((technique) => ({
        title: technique.title,
        lesson: (look) => lessonOn(technique, technique.boards[tilingOf(puzzle).name], look),
      })),
    nudge(puzzle, { speaker }) {
      const search = searchOf(puzzle);
      return wordNudge(pointerFor(puzzle, search), search.grid, speaker);
    },
    likenesses,
  };
}
