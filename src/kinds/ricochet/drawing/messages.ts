import { defineMessages } from "../../../text/messages.ts";

/** What sheets and books say of a Ricochet. */
export const MESSAGES = defineMessages("ricochet.print", {
  name: { en: "Ricochet" },
  goal: { en: "{count, plural, one {{count} move} other {{count} moves}}" },
  robot: { en: "robot" },
  star: { en: "star" },
  block: { en: "block" },
  wall: { en: "wall" },
  move: { en: "{direction, select, up {up} down {down} left {left} other {right}}" },
  robotMove: {
    en: "{direction, select, up {{robot} up} down {{robot} down} left {{robot} left} other " +
      "{{robot} right}}",
  },
  slideTask: {
    en: "A robot slides up, down, left or right until a wall, a block, another robot or the " +
      "edge stops it.",
  },
  starTask: {
    en: "Bring the robot with the star's letter to rest on the star, in the number of moves " +
      "given.",
  },
  helperRule: { en: "Any robot may move, and every move counts." },
  blankStarRule: { en: "A blank star takes any robot." },
  otherRoutes: {
    en: "The moves are numbered in order. Any other route that is as short is right too.",
  },
  slideLesson: {
    en: "A robot (a lettered disc) moves up, down, left or right, and has no brakes. It " +
      "slides until a thick wall, a dark block, another robot or the edge of the board " +
      "stops it. Each slide is one move, however long.",
  },
  starLesson: {
    en: "Bring the robot with the star's letter to rest on the star, in the number of moves " +
      "given above the board. Write your moves on the line below it.",
  },
  findTitle: { en: "Find the robot and its star" },
  findStep: { en: "Robot R must come to rest on the star marked R, in 3 moves." },
  passTitle: { en: "Passing over is not enough" },
  passStep: {
    en: "Going right looks quick, but nothing stops R on the star. It slides on to the edge.",
  },
  backwardTitle: { en: "Work backward from the star" },
  backwardStep: {
    en: "The wall under the star stops a robot that comes from above, and the block at the " +
      "top stops one in that column. So the answer is up, right, down. Any route as short " +
      "is right too.",
  },
  helperTitle: { en: "Use the other robots" },
  helperStep: {
    en: "On this board nothing stands beside the star, so R needs help. G goes up and stops " +
      "at the block. Then R goes right and stops against G. That is 2 moves.",
  },
});
