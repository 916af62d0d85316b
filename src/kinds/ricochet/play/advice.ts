import { GaveUpError, UnsolvableError } from "../../../core/errors.ts";
import type { SearchLimits } from "../../../core/solving.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { Advice } from "../../../toolkit/game/game.ts";
import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { replay } from "../check.ts";
import { traceMoves } from "../explain.ts";
import { tellPlan } from "../ideas.ts";
import { findKey } from "../key.ts";
import type { RicochetAnalysis, RicochetPuzzle, RicochetSolution } from "../model.ts";
import type { RobotsGame, SlideAction } from "./game.ts";
import { nameOf, purposeOf } from "./hint.ts";
import { MESSAGES } from "./messages.ts";

/** The first move of a shortest way home or, where none is found, the way back to one. */
export function advise(
  game: RobotsGame,
  limits: SearchLimits,
  workspace: Workspace,
  speaker: Speaker,
): Advice<SlideAction> {
  const failure = findPlan(game, limits, workspace);
  if (!failure) return adviseSlide(game, speaker);
  const moves = movesToTakeBack(game, failure, limits, workspace);
  return {
    actions: Array.from({ length: moves }, () => ({ type: "undo" })),
    text: speaker.say(MESSAGES.takeBack, { moves, proved: failure.status === "unsolvable" }),
  };
}

/** Has the game learn a shortest way home from where it stands, or gives why it could not. */
function findPlan(
  game: RobotsGame,
  limits: SearchLimits,
  workspace: Workspace,
): RicochetAnalysis | undefined {
  if (game.knownPlan()) return undefined;
  const { axes } = game.history.state;
  const { solution, analysis } = findKey(game.fromHere(), limits, workspace, axes);
  const plan = solution ?? (game.history.started ? undefined : storedKey(game.puzzle));
  if (!plan) return analysis;
  game.learnPlan(plan.moves);
}

/** A key that wins may not be shortest, but it serves where the search finds none. */
function storedKey(puzzle: RicochetPuzzle): RicochetSolution | undefined {
  const { solution: key } = puzzle;
  return key && replay(puzzle, key).outcome === "pass" ? key : undefined;
}

function adviseSlide(game: RobotsGame, speaker: Speaker): Advice<SlideAction> {
  const plan = game.knownPlan()!;
  const [{ robot, direction }] = plan;
  const puzzle = game.fromHere();
  const move = puzzle.robots.length > 1 ? MESSAGES.slide : MESSAGES.slideAlone;
  const sentences = [
    ...tellPlan(puzzle, plan, speaker),
    speaker.say(move, { robot: nameOf(robot, speaker), direction }),
    purposeOf(traceMoves(puzzle, plan), speaker),
  ];
  return { actions: [{ type: "slide", robot, direction }], text: sentences.join(" ") };
}

/** How far back the last position lies from which a way home is found. It leaves the game as it was. */
function movesToTakeBack(
  game: RobotsGame,
  here: RicochetAnalysis,
  limits: SearchLimits,
  workspace: Workspace,
): number {
  const { history } = game;
  let failure: RicochetAnalysis | undefined = here;
  let moves = 0;
  while (failure && history.started) {
    history.undo();
    moves++;
    // A search that has given up would take as long at each step back, so only the deal gets another.
    const isTooHard: boolean = failure.status === "unknown" && history.started && !game.knownPlan();
    if (!isTooHard) failure = findPlan(game, limits, workspace);
  }
  for (let redone = 0; redone < moves; redone++) history.redo();
  if (!failure) return moves;
  const Failure = failure.status === "unknown" ? GaveUpError : UnsolvableError;
  throw new Failure(`Cannot give a hint: ${failure.reason}`);
}
