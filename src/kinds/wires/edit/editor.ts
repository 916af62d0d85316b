// The parts of an editor that are the same for every wire kind.
import type { SearchLimits, Solved } from "../../../core/solving.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { createGrid } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf, type Size } from "../../../grid/position.ts";
import type { Rivalry } from "../../../toolkit/ui/editor.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { EDIT_MESSAGES } from "../../edit_messages.ts";
import type { Editor } from "../../editing.ts";
import { explain } from "../explain/explain.ts";
import { Wording } from "../explain/wording.ts";
import type { WireAnalysis, WireStep } from "../model.ts";
import type { WiresGame } from "../play/game.ts";
import { WiresScene } from "../play/scene.ts";
import type { PowerStyle } from "../play/tile_stamps.ts";
import type { WinSearch } from "../search/wins.ts";
import { settleWires, type WireOptions } from "../settings.ts";
import { outlineOf, statedOutline } from "../shape.ts";
import { decodeTiles, encodeTiles, type WireBoard } from "../tiles.ts";
import { LABELS, MESSAGES } from "./messages.ts";

/** Steps are told as for the puzzles of this version, which leave out stale reasons. */
const WORDING_VERSION = 2;

interface WireDraft extends WireBoard {
  readonly solution?: Pick<WireBoard, "tiles"> | null;
  readonly analysis?: WireAnalysis;
}

export const WIRE_LABELS: Readonly<Record<string, Message>> = {
  ...EDIT_MESSAGES,
  ...LABELS,
  wrap: MESSAGES.wrap,
};

/** A board with no wire, in the outline that some options ask for. */
export function blankWires(options: WireOptions, assertSize: (size: Size) => void): WireBoard {
  const settings = settleWires({ ...options, depth: undefined }, assertSize);
  const { width, height } = settings;
  const grid = createGrid(outlineOf(settings));
  const tiles = encodeTiles(new Uint8Array(width * height), grid);
  return { width, height, ...statedOutline(grid), tiles };
}

/** The depth, where the board has one. */
export function depthFigures({ depth }: WireAnalysis): (readonly [Message, number])[] {
  return depth === undefined ? [] : [[MESSAGES.depth, depth]];
}

/** The key, and the solution that is most like it. */
function rivalryIn<Draft extends WireDraft>(solved: Solved<Draft>): Rivalry<Draft> | undefined {
  const { arrangements, moreArrangements = false }: WireAnalysis = solved.analysis;
  if (!arrangements) return undefined;
  const key = decodeTiles(solved.solution!.tiles, solved);
  const others = arrangements.map(({ tiles }) => {
    const other = decodeTiles(tiles, solved);
    return { tiles, cells: [...key.keys()].filter((cell) => key[cell] !== other[cell]) };
  }).filter(({ cells }) => cells.length > 0).sort((a, b) => a.cells.length - b.cells.length);
  const placed = (cells: Iterable<number>): Position[] =>
    Array.from(cells, (cell) => positionOf(solved, cell));
  const first = { ...solved, tiles: solved.solution!.tiles };
  return {
    count: [MESSAGES.solutions, { count: arrangements.length, isMore: moreArrangements }],
    rivals: [first, { ...first, tiles: others[0].tiles }],
    differences: placed(others[0].cells),
    doubts: placed(new Set(others.flatMap(({ cells }) => cells))),
  };
}

/** How a wire kind's drafts, solutions and rivals are shown, given its search, game and look. */
export function wireShowing<Draft extends WireDraft>(
  KindSearch: new (puzzle: Draft, limits: SearchLimits, workspace: Workspace) => WinSearch,
  gameOf: (draft: Draft) => WiresGame,
  styleOf: (draft: Draft) => PowerStyle,
): Pick<Editor<Draft>, "scene" | "rivalryIn" | "explain" | "steps" | "sceneAfter"> {
  const scene = (draft: Draft): WiresScene => new WiresScene(gameOf(draft), styleOf(draft));
  return {
    scene,
    rivalryIn,
    explain(solved, limits, { workspace, speaker }) {
      const search = new KindSearch(solved, limits, workspace);
      const wording = new Wording(search.grid, speaker, "placed", workspace);
      const { solutions }: WireAnalysis = solved.analysis;
      const key = { tiles: decodeTiles(solved.solution!.tiles, solved), isUnique: solutions === 1 };
      const steps: WireStep[] = [];
      explain(search, key, WORDING_VERSION, (step) => steps.push(wording.word(step)));
      return { ...solved, analysis: { ...solved.analysis, steps } };
    },
    steps: ({ analysis }: WireDraft) =>
      (analysis?.steps ?? []).map(({ row, col, reason }) => ({
        text: reason,
        cells: [{ row, col }],
      })),
    sceneAfter(solved, count) {
      const { steps = [] }: WireAnalysis = solved.analysis;
      if (count >= steps.length) return scene({ ...solved, ...solved.solution });
      const game = gameOf(solved);
      for (const { tile, ...at } of steps.slice(0, count)) {
        if (tile !== undefined) game.settle(cellAt(solved, at), parseInt(tile, 16));
      }
      return new WiresScene(game, styleOf(solved));
    },
  };
}
