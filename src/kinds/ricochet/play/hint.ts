import type { Speaker } from "../../../toolkit/i18n/messages.ts";
import { type Slide, traceMoves } from "../explain.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";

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

/** A robot's name for the player: a colour in their language, and any other as it was typed. */
export function nameOf(robot: string, speaker: Speaker): string {
  return speaker.say(MESSAGES.robotName, { robot });
}

/** What stops the first step, and what it is good for. */
function purposeOf([{ robot, stoppedBy }, ...rest]: readonly Slide[], speaker: Speaker): string {
  if (rest.length === 0) return speaker.say(MESSAGES.restsOnTarget, { stoppedBy });
  const next = rest.find((step) => step.robot === robot || step.blocker === robot);
  const values = { stoppedBy, moves: rest.length };
  return next?.blocker === robot
    ? speaker.say(MESSAGES.restsToStop, { ...values, stopped: nameOf(next.robot, speaker) })
    : speaker.say(MESSAGES.rests, values);
}

/** The hint that a shortest solution gives. The board has no row numbers, so the words use none. */
export function explainFirstMove(
  puzzle: RicochetPuzzle,
  plan: readonly Move[],
  speaker: Speaker,
): RobotsHint {
  const steps = traceMoves(puzzle, plan), [step] = steps;
  return {
    step,
    robot: {
      title: speaker.say(MESSAGES.hintRobot, { robot: nameOf(step.robot, speaker) }),
      text: speaker.say(MESSAGES.hintLength, { moves: plan.length }),
    },
    direction: {
      title: speaker.say(MESSAGES.hintWay, { direction: step.direction }),
      text: purposeOf(steps, speaker),
    },
  };
}
