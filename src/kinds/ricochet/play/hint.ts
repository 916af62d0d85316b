import type { Position } from "../../../grid/position.ts";
import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { type Slide, traceMoves } from "../explain.ts";
import { type Idea, ideasOf, tellIdea } from "../ideas.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";

/** One stage of a hint: a heading, the reason for it, and what to show on the board. */
export interface HintStage {
  readonly title: string;
  readonly text: string;
  /** What the player presses to go on. */
  readonly next: string;
  readonly marked: readonly Position[];
  /** The robot that the stage tells to move. */
  readonly robot?: string;
  /** The last stage has the move. */
  readonly step?: Slide;
}

/** A robot's name for the player: a colour in their language, and any other as it was typed. */
export function nameOf(robot: string, speaker: Speaker): string {
  return speaker.say(MESSAGES.robotName, { robot });
}

/** What stops the first step, and what it is good for. */
export function purposeOf(
  [{ robot, stoppedBy }, ...rest]: readonly Slide[],
  speaker: Speaker,
): string {
  if (rest.length === 0) return speaker.say(MESSAGES.restsOnTarget, { stoppedBy });
  const next = rest.find((step) => step.robot === robot || step.blocker === robot);
  const values = { stoppedBy, moves: rest.length };
  return next?.blocker === robot
    ? speaker.say(MESSAGES.restsToStop, { ...values, stopped: nameOf(next.robot, speaker) })
    : speaker.say(MESSAGES.rests, values);
}

function ideaStage({ robots }: RicochetPuzzle, idea: Idea, speaker: Speaker): HintStage {
  return {
    title: speaker.say(idea.about === "team" ? MESSAGES.hintTeam : MESSAGES.hintStop),
    text: tellIdea(idea, speaker, true),
    next: speaker.say(MESSAGES.tellMore),
    marked: idea.about === "team"
      ? robots.filter(({ name }) => idea.robots.includes(name))
      : [idea.cell],
  };
}

/**
 * The hint that a shortest solution gives, a stage at a time: its ideas, unless the player knows
 * them, then which robot moves, unless that is plain by then, and last the move. The board has no
 * row numbers, so the words use none.
 */
export function hintStages(
  puzzle: RicochetPuzzle,
  plan: readonly Move[],
  speaker: Speaker,
  knowsIdeas: boolean = false,
): HintStage[] {
  const steps = traceMoves(puzzle, plan);
  const [step] = steps;
  const { robot, direction, from } = step;
  const ideas = knowsIdeas ? [] : ideasOf(puzzle, plan);
  const hasOneMover = steps.every((other) => other.robot === robot);
  const isPlainWho = puzzle.robots.length === 1 || (hasOneMover && !knowsIdeas);
  const who = {
    title: speaker.say(MESSAGES.hintRobot, { robot: nameOf(robot, speaker) }),
    text: speaker.say(MESSAGES.hintLength, { moves: plan.length }),
    next: speaker.say(MESSAGES.whichWay),
    marked: [from],
    robot,
  };
  const way = {
    title: speaker.say(MESSAGES.hintWay, { direction }),
    text: purposeOf(steps, speaker),
    next: speaker.say(MESSAGES.slideIt),
    marked: [from],
    robot,
    step,
  };
  return [
    ...ideas.map((idea) => ideaStage(puzzle, idea, speaker)),
    ...isPlainWho ? [] : [who],
    way,
  ];
}
