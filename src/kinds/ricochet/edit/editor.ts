import { positionOf } from "../../../grid/position.ts";
import type { Phrase } from "../../../toolkit/ui/editor.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { EDIT_MESSAGES } from "../../edit_messages.ts";
import type { Editor } from "../../editing.ts";
import { explainMoves } from "../explain.ts";
import { ideasOf, tellIdea } from "../ideas.ts";
import { LIMITS, type RicochetOptions, type RicochetPuzzle, ROBOT_NAMES } from "../model.ts";
import { RobotsGame } from "../play/game.ts";
import { MESSAGES as PLAY } from "../play/messages.ts";
import { PAGE } from "../play/page.ts";
import { RobotsScene } from "../play/scene.ts";
import { SEARCHES } from "../play/searches.ts";
import { createProblem } from "../rules.ts";
import { timedBudget } from "../search/budget.ts";
import { findShortest, type Unsolvable } from "../search/shortest.ts";
import { settle } from "../settings.ts";
import { LABELS, MESSAGES } from "./messages.ts";
import { settings, tools } from "./tools.ts";

/** The robots wait in the first cells and the target in the last, where no long search is needed. */
function blank(options: RicochetOptions): RicochetPuzzle {
  const { robots: count, width, height } = settle({
    robots: options.robots,
    width: options.width,
    height: options.height,
  });
  const robots = ROBOT_NAMES.slice(0, count)
    .map((name, cell) => ({ name, ...positionOf({ width, height }, cell) }));
  const target = { row: height - 1, col: width - 1, robot: robots[0].name };
  const board = { width, height, blocks: [], walls: [], robots, target };
  return { version: 1, kind: "ricochet", ...board, mustTurn: options.mustTurn };
}

export const EDITOR: Editor<RicochetPuzzle> = {
  page: PAGE,
  searches: SEARCHES,
  labels: { ...EDIT_MESSAGES, ...LABELS },
  blank,
  tools,
  settings,
  scene: (draft) => new RobotsScene(draft, draft.robots),

  flawIn(draft) {
    const side = LIMITS.severalRobotsSide;
    if (draft.robots.length > 1 && Math.max(draft.width, draft.height) > side) {
      return { why: [MESSAGES.tooLarge, { side }], cells: [] };
    }
    return new RobotsGame(draft).isWon()
      ? { why: [PLAY.wonAtOnce], cells: [draft.target] }
      : undefined;
  },
  whyUnsolvable(puzzle, limits, workspace) {
    const outcome = findShortest(createProblem(puzzle), timedBudget(limits), workspace);
    const values = { proof: (outcome as Unsolvable).proof, mustTurn: puzzle.mustTurn ?? false };
    return { why: [MESSAGES.unsolvable, values], cells: [puzzle.target] };
  },
  figures({ robots, analysis: { optimal, movers, decoys, assists, shortest, moreShortest } }) {
    const ways: Phrase = [MESSAGES.wayCount, { count: shortest!.length, isMore: !!moreShortest }];
    const figures: [Message, number | Phrase | undefined][] = [
      [LABELS.moves, optimal],
      [MESSAGES.ways, ways],
      [LABELS.movers, robots.length > 1 ? movers : undefined],
      [LABELS.decoys, decoys],
      [LABELS.assists, assists],
    ];
    return figures.flatMap(([name, figure]) => figure === undefined ? [] : [[name, figure]]);
  },

  explain(solved, _limits, { speaker }) {
    const steps = explainMoves(solved, solved.solution!.moves, speaker);
    return { ...solved, analysis: { ...solved.analysis, steps } };
  },
  steps: (solved, speaker) => [
    ...ideasOf(solved, solved.solution!.moves).map((idea) => ({
      text: tellIdea(idea, speaker, true),
      cells: idea.about === "stop" ? [idea.cell] : [],
      isAside: true,
    })),
    ...solved.analysis.steps!.map(({ reason }) => ({ text: reason, cells: [] })),
  ],
  sceneAfter(solved, count) {
    const { moves } = solved.solution!;
    const scene = new RobotsScene(solved, solved.robots);
    const made = moves.slice(0, Math.max(0, count - ideasOf(solved, moves).length));
    return {
      outline: solved,
      dress(theme) {
        scene.dress(theme);
        scene.showMoves(made, true);
      },
      paint: (brush) => scene.paint(brush),
    };
  },
};
