/**
 * Makes, solves, checks and prints grid puzzles: LightEmAll, Substations and Ricochet. Nothing here
 * touches the system, so it needs no permissions and runs in a browser.
 *
 * @example
 * ```ts
 * import { check, generate, renderSvg } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 9, seed: 42 });
 * assert.equal(check(puzzle, { unique: true }).outcome, "pass");
 * assert.equal(renderSvg([puzzle]).pages.length, 1);
 * ```
 *
 * @module
 */

export { generate, generateSet, type PuzzleOf } from "./src/puzzles/generate.ts";
export { mend } from "./src/puzzles/mend.ts";
export { remake } from "./src/puzzles/remake.ts";
export { scramble, type ScrambleOptions } from "./src/puzzles/scramble.ts";
export { solve, type SpokenSolveOptions } from "./src/puzzles/solve.ts";
export { check, type CheckOptions, type Verdict } from "./src/puzzles/check.ts";
export { findMistakes, nextStep, type SpokenHintOptions } from "./src/puzzles/hints.ts";
export {
  createGame,
  type CreateGameOptions,
  type GameHint,
  type PictureOptions,
  type PuzzleGame,
} from "./src/puzzles/game.ts";
export type { SavedGame } from "./src/puzzles/saved_game.ts";
export type { HistoryAction } from "./src/toolkit/game/game.ts";
export type { HintOptions, NextStep, SettledTile } from "./src/core/solving.ts";

export { parsePuzzles } from "./src/formats/read.ts";
export { parseAnswers } from "./src/formats/answers.ts";
export { validatePuzzle } from "./src/formats/json/read.ts";
export { convert, type Converted, type ConvertOptions } from "./src/formats/convert.ts";

export type { SheetOptions } from "./src/print/options.ts";
export { renderSvg, type SvgSheets } from "./src/print/render_svg.ts";
export type { Fonts } from "./src/toolkit/graphics/shapes.ts";
export { type PdfFile, type PdfOptions, renderPdf } from "./src/print/render_pdf.ts";
export { type PlayOptions, renderPlayPage } from "./src/web/page/render_page.ts";
export { catalogueOf, parseCatalogue } from "./src/catalogues.ts";
export type { Catalogue, Lang, LanguageCode } from "./src/toolkit/i18n/messages.ts";

export { type BuildOptions, buildPlan, type Built } from "./src/plan/build.ts";

export { GamePiece } from "./src/kinds/lightemall/classes/game_piece.ts";
export { type GameOptions, LightEmAll } from "./src/kinds/lightemall/classes/light_em_all.ts";
export { Ricochet } from "./src/kinds/ricochet/ricochet_class.ts";

export { GaveUpError, GridpressError, InputError, UnsolvableError } from "./src/core/errors.ts";

export type { Direction } from "./src/grid/direction.ts";
export type { SideName, TilingName, Way } from "./src/grid/tiling.ts";
export type { SquareSide, Wall } from "./src/grid/grid.ts";
export type { Position, Size } from "./src/grid/position.ts";
export type { AnalysisBase, Difficulty, PuzzleBase, Recipe, Status } from "./src/core/puzzle.ts";
export type { Finding, SearchLimits, Solved, SolveOptions } from "./src/core/solving.ts";
export type {
  Layout,
  LightEmAllAnalysis,
  LightEmAllOptions,
  LightEmAllPuzzle,
  LightEmAllSolution,
  LightEmAllStep,
} from "./src/kinds/lightemall/model.ts";
export type {
  Answer,
  DefaultKind,
  GameAction,
  GameStates,
  GenerateOptions,
  KindName,
  KindSolveOptions,
  OutputFormat,
  Puzzle,
  Puzzles,
  Solution,
} from "./src/kinds/mod.ts";
export type {
  Station,
  SubstationsOptions,
  SubstationsPuzzle,
  SubstationsSolution,
} from "./src/kinds/substations/model.ts";
export type { WireOptions } from "./src/kinds/wires/settings.ts";
export type { WireAnalysis, WireSolveOptions, WireStep } from "./src/kinds/wires/model.ts";
export type { TurnAction, WiresState } from "./src/kinds/wires/play/game.ts";
export type { LightEmAllState, WalkAction } from "./src/kinds/lightemall/play/game.ts";
export type { RicochetState, SlideAction } from "./src/kinds/ricochet/play/game.ts";
export type { TypedMoves } from "./src/kinds/ricochet/formats/typed_moves.ts";
export type {
  Move,
  MoveRange,
  RicochetAnalysis,
  RicochetOptions,
  RicochetPuzzle,
  RicochetSolution,
  RicochetSolveOptions,
  RicochetStep,
  Robot,
  Target,
} from "./src/kinds/ricochet/model.ts";
