import { SIDE } from "../../../grid/direction.ts";
import { neighbour } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import { counted } from "../../../core/words.ts";
import { OBSTACLES, type Slide, traceMoves } from "../explain.ts";
import type { Move, RicochetPuzzle } from "../model.ts";

/** A heading and the reason for it. */
export interface HintWords {
  readonly title: string;
  readonly text: string;
}

/** One move, told in two stages: the robot, then its direction. */
export interface RobotsHint {
  readonly step: Slide;
  readonly robot: HintWords;
  readonly direction: HintWords;
}

/** What the first step is good for. */
function purposeOf(puzzle: RicochetPuzzle, [first, ...rest]: readonly Slide[]): string {
  if (rest.length === 0) return "on the target";
  const leaves = rest.findIndex(({ robot }) => robot === first.robot);
  const stopped = rest.slice(0, leaves < 0 ? undefined : leaves).find((step) =>
    step.stoppedBy === "robot" &&
    neighbour(puzzle, cellAt(puzzle, step.to), SIDE[step.direction]) === cellAt(puzzle, first.to)
  );
  const left = `${counted(rest.length, "move")} to go`;
  return stopped ? `where it will stop ${stopped.robot}, with ${left}` : `with ${left}`;
}

/** The hint that a shortest solution gives. The board has no row numbers, so the words use none. */
export function explainFirstMove(puzzle: RicochetPuzzle, plan: readonly Move[]): RobotsHint {
  const steps = traceMoves(puzzle, plan), [step] = steps;
  return {
    step,
    robot: {
      title: `Move the ${step.robot} robot`,
      text: `A shortest way from here takes ${counted(plan.length, "move")} and starts with it.`,
    },
    direction: {
      title: `Slide it ${step.direction}`,
      text: `It rests against ${OBSTACLES[step.stoppedBy]}, ${purposeOf(puzzle, steps)}.`,
    },
  };
}
