import { counted } from "../../grid/words.ts";
import { traceMoves } from "../../ricochet/explain.ts";
import type { Move, RicochetPuzzle } from "../../ricochet/puzzle.ts";

/** A heading and the reason for it. */
export interface HintWords {
  readonly title: string;
  readonly text: string;
}

/** The two stages of a hint: the robot, then its direction. `plan` is a shortest solution. */
export function wordRobotsHint(
  puzzle: RicochetPuzzle,
  plan: readonly Move[],
): { robot: HintWords; direction: HintWords } {
  const [{ robot, direction, reason }] = traceMoves(puzzle, plan);
  const rest = plan.length === 1
    ? "That is the target."
    : `Then ${counted(plan.length - 1, "move is", "moves are")} left.`;
  return {
    robot: {
      title: `Move the ${robot} robot`,
      text: `A shortest way from here takes ${counted(plan.length, "move")} and starts with it.`,
    },
    direction: { title: `Slide it ${direction}`, text: `${reason} ${rest}` },
  };
}
