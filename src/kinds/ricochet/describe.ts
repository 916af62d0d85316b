import { oneLine } from "../../core/error_wording.ts";
import type { Speaker } from "../../toolkit/i18n/messages.ts";
import { tellPlan } from "./ideas.ts";
import { MESSAGES } from "./messages.ts";
import type { RicochetPuzzle, RicochetSolution } from "./model.ts";

/** The lines that tell a person the key, with its plan and its rivals where those were asked for. */
export function describeSolution(
  puzzle: RicochetPuzzle,
  key: RicochetSolution,
  speaker: Speaker,
): string[] {
  const { robots, analysis = {} } = puzzle;
  const plan = analysis.steps ? tellPlan(puzzle, key.moves, speaker) : [];
  const message = robots.length > 1 ? MESSAGES.robotMove : MESSAGES.move;
  const routeOf = ({ moves }: RicochetSolution): string =>
    moves.map(({ robot, direction }) => speaker.say(message, { robot: oneLine(robot), direction }))
      .join(", ");
  // A key that an unfinished search has kept has no grade.
  const { difficulty: grade = "none", shortest, moreShortest } = analysis;
  const line = speaker.say(MESSAGES.solution, {
    moves: key.moves.length,
    grade,
    route: routeOf(key),
  });
  if (!shortest) return [...plan, line];
  const heading = moreShortest ? MESSAGES.someShortest : MESSAGES.allShortest;
  const routes = shortest.length > 1 ? shortest.map((solution) => `  ${routeOf(solution)}`) : [];
  return [...plan, line, speaker.say(heading, { count: shortest.length }), ...routes];
}
