import { defineMessages } from "../../../text/messages.ts";

/** What sheets and books say of a LightEmAll. */
export const MESSAGES = defineMessages("lightemall.print", {
  name: { en: "LightEmAll" },
  radius: { en: "Radius {radius}" },
  openRadius: { en: "Radius open" },
  end: { en: "end" },
  straight: { en: "straight" },
  bend: { en: "bend" },
  tee: { en: "T" },
  pencilTask: {
    en: "Each mark gives the shape of a wire, but not its turn. Draw the wires so that all " +
      "the tiles join up.",
  },
  tilesTask: { en: "Work out how to turn the tiles so that their wires all join up." },
  stationTask: {
    en: "Then circle a tile for the power station: no tile may be more steps from it, along " +
      "the wires, than the radius.",
  },
  wallRule: { en: "No wire crosses a thick wall." },
  wrapRule: { en: "A wire that leaves by an arrow comes back on the opposite side." },
  openRadiusRule: { en: "An open radius is half your longest path, rounded down, plus 1." },
  anyRing: { en: "The station wins from every circled tile, so any one of them is right." },
  otherWirings: {
    en: "An ungraded board may have other wirings that light every tile. They are right too.",
  },
  pencilLesson: {
    en: "Every tile holds a piece of wire, and the mark in its corner shows the shape: an " +
      "end with a bulb, a straight, a bend, a T or a cross. It does not show which way the " +
      "piece is turned. Draw each piece full size, so that all the tiles join one network.",
  },
  tilesLesson: {
    en: "Every tile holds a piece of wire: an end with a bulb, a straight, a bend, a T or a " +
      "cross. The tiles have been turned at random. Work out how to turn each, so that all " +
      "the tiles join one network.",
  },
  stationLesson: {
    en: "Then circle a tile for the power station. Its power travels along the wires, but " +
      "only as many steps as the radius above the board. You win when it reaches every " +
      "tile.",
  },
  shapesTitle: { en: "Look at the shapes" },
  shapesStep: {
    en: "This board has radius {radius}. Every wire must meet another, so none may point at " +
      "the border, and two ends never face each other.",
  },
  borderTitle: { en: "Start at the border" },
  borderStep: {
    en: "The bend in the corner, the straight at the top and the T on the left each fit in " +
      "only one way.",
  },
  followTitle: { en: "Follow the wires" },
  followStep: {
    en: "The T in the middle cannot point up, where no wire would meet it. That settles it, " +
      "then the ends, then the last bend. On harder boards, remember that no turn may " +
      "close a loop or seal off an island.",
  },
  stationTitle: { en: "Place the station" },
  stationStep: {
    en: "Look near the middle of the longest path. From the circled tile none is more than " +
      "{radius} steps away, so it wins. A few tiles close by win too, and any of them is " +
      "right.",
  },
});
