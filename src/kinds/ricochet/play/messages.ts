import { defineMessages } from "../../../text/messages.ts";

const WAY = "{direction, select, up {up} right {right} down {down} other {left}}";
const MOVES = "{moves, plural, one {{moves} move} other {{moves} moves}}";
const RESTS =
  "It rests against {stoppedBy, select, edge {the edge} wall {a wall} block {a block} other {another robot}}";

/** What the page says of a Ricochet. */
export const MESSAGES = defineMessages("ricochet.play", {
  aim: { en: "Stop on the target in the fewest moves." },
  rules: {
    en:
      "A robot slides until a wall, a block, another robot or the edge stops it. Any robot may move, and sliding over the target does not count.",
  },
  moves: { en: "Moves" },
  fewest: { en: "Fewest" },
  moving: { en: "Moving: {robot}" },
  arrows: { en: "Slide the robot" },
  task: {
    en:
      "Stop {who, select, named {the {robot} robot} any {any robot} other {the robot}} on the star",
  },
  pickAdvice: {
    en: "Pick a robot, then {touch, select, true {swipe} other {use the arrow keys}}.",
  },
  slideAdvice: { en: "To slide it, {touch, select, true {swipe} other {use the arrow keys}}." },
  cannotGo: { en: `The {robot} robot cannot go ${WAY}.` },
  robotAt: {
    en: "{robot} is at row {row}, col {col}. The target is at row {targetRow}, col {targetCol}.",
  },
  wonAtOnce: { en: "The robot starts on the target, so it needs no move." },
  wonInFewest: { en: `${MOVES}: the fewest possible.` },
  wonInMore: { en: `${MOVES}. It can be done in {fewest}.` },

  hintRobot: { en: "Move the {robot} robot" },
  hintLength: { en: `A shortest way from here takes ${MOVES} and starts with it.` },
  whichWay: { en: "Which way?" },
  hintWay: { en: `Slide it ${WAY}` },
  restsOnTarget: { en: `${RESTS}, on the target.` },
  restsToStop: { en: `${RESTS}, where it will stop {stopped}, with ${MOVES} to go.` },
  rests: { en: `${RESTS}, with ${MOVES} to go.` },
  slideIt: { en: "Slide it" },
  deadEnd: { en: "No way to the target from here" },
  goBack: { en: "Undo a move, or restart." },
  noHint: { en: "No hint found" },
  tooFar: {
    en:
      `Any way from here takes more than ${MOVES}, and the search could go no further. Undo a move, or restart.`,
  },

  showSolution: { en: "Show solution" },
  solution: { en: "Solution" },
  theSolution: { en: "The solution" },
  solutionLength: { en: `It takes ${MOVES}.` },
  moveOf: { en: "Move {number} of {moves}" },
  slide: { en: `Slide {robot} ${WAY}.` },
  previousMove: { en: "Previous move" },
  nextMove: { en: "Next move" },
  close: { en: "Close" },

  helpHeading: { en: "Robots" },
  howPick: { en: "Click, tap or [1] to [5]" },
  helpPick: { en: "Pick a robot" },
  howPickNext: { en: "[Space]" },
  helpPickNext: { en: "Pick the next robot" },
  howSlide: { en: "Swipe or [\u2190][\u2191][\u2193][\u2192]" },
  howSolution: { en: "[V]" },
  helpSolution: { en: "Show the solution" },
});
