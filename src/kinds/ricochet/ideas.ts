// The plan behind a solution, which hints and explanations tell before any move.
import { oneLine } from "../../core/error_wording.ts";
import type { Direction } from "../../grid/direction.ts";
import type { Position } from "../../grid/position.ts";
import type { Message, Speaker } from "../../toolkit/i18n/messages.ts";
import { aheadOf, assistsIn, type Slide, traceMoves } from "./explain.ts";
import { MESSAGES } from "./messages.ts";
import type { Move, RicochetPuzzle } from "./model.ts";

/** Which robots take part. */
export interface TeamIdea {
  readonly about: "team";
  /** Those that move or stop another, in the puzzle's order. */
  readonly robots: readonly string[];
  /** Those of them that never move. */
  readonly standing: readonly string[];
  /** The one that arrives, unless the board shows that. */
  readonly runner?: string;
}

/** A cell where a stop is needed, and the way that the runner slides there. */
export interface StopIdea {
  readonly about: "stop";
  /** A robot must be brought to the cell, or stay on it, or else the runner itself rests there. */
  readonly need: "bring" | "stay" | "rest";
  readonly cell: Position;
  readonly direction: Direction;
  /** Its name, unless it is the only robot. */
  readonly runner?: string;
}

export type Idea = TeamIdea | StopIdea;

function teamIdea({ robots, target }: RicochetPuzzle, slides: readonly Slide[]): TeamIdea {
  const moves = (name: string): boolean => slides.some(({ robot }) => robot === name);
  const team = robots.map(({ name }) => name)
    .filter((name) => moves(name) || slides.some(({ blocker }) => blocker === name));
  const runner = target.robot === undefined ? slides.at(-1)!.robot : undefined;
  return { about: "team", robots: team, standing: team.filter((name) => !moves(name)), runner };
}

/** The runner's last stop against a robot, best one that is moved there, or else its halfway stop. */
function stopIdea({ robots }: RicochetPuzzle, slides: readonly Slide[]): StopIdea | undefined {
  const runs = slides.filter(({ robot }) => robot === slides.at(-1)!.robot);
  const assisted = assistsIn(slides).findLast((slide) => runs.includes(slide));
  const blocked = assisted ?? runs.findLast(({ blocker }) => blocker !== undefined);
  const slide = blocked ?? runs[Math.floor(runs.length / 2) - 1];
  if (!slide) return undefined;
  const { robot, direction, to } = slide;
  return {
    about: "stop",
    need: assisted ? "bring" : blocked ? "stay" : "rest",
    cell: blocked ? aheadOf(to, direction) : to,
    direction,
    runner: robots.length > 1 ? robot : undefined,
  };
}

/**
 * The ideas of a shortest solution, the broadest first. None is what the board shows already, so a
 * robot alone has no team, and no idea at all for a last move.
 */
export function ideasOf(puzzle: RicochetPuzzle, moves: readonly Move[]): Idea[] {
  if (moves.length === 0) return [];
  const slides = traceMoves(puzzle, moves);
  const stop = stopIdea(puzzle, slides);
  return [...puzzle.robots.length > 1 ? [teamIdea(puzzle, slides)] : [], ...stop ? [stop] : []];
}

/** An idea as sentences. Its cell is given by row and column, unless a picture `isMarked` with it. */
export function tellIdea(idea: Idea, speaker: Speaker, isMarked: boolean = false): string {
  const nameOf = (robot: string): string => speaker.say(MESSAGES.name, { robot: oneLine(robot) });
  if (idea.about === "stop") {
    const { need, cell, direction, runner } = idea;
    const message = need === "rest" && runner === undefined ? MESSAGES.restAlone : MESSAGES[need];
    return speaker.say(message, { ...cell, isMarked, direction, robot: nameOf(runner ?? "") });
  }
  const { robots, standing, runner } = idea;
  const sayOf = (message: Message, names: readonly string[]): string =>
    speaker.say(message, { count: names.length, robots: speaker.list(names.map(nameOf), "and") });
  return [
    sayOf(MESSAGES.team, robots),
    ...standing.length > 0 ? [sayOf(MESSAGES.standing, standing)] : [],
    ...runner && robots.length > 1
      ? [speaker.say(MESSAGES.arrives, { robot: nameOf(runner) })]
      : [],
  ].join(" ");
}

/** All the ideas of a shortest solution, each as sentences. */
export function tellPlan(
  puzzle: RicochetPuzzle,
  moves: readonly Move[],
  speaker: Speaker,
): string[] {
  return ideasOf(puzzle, moves).map((idea) => tellIdea(idea, speaker));
}
