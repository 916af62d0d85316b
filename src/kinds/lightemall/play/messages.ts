import { defineMessages } from "../../../text/messages.ts";

/** What the page says of a LightEmAll alone. */
export const MESSAGES = defineMessages("lightemall.play", {
  rules: {
    en:
      "Turn the tiles until all their wires join up. Power travels only so many joins from the station, so walk the station along the wires to where it reaches them all.",
  },
  range: { en: "Range" },
  walk: { en: "Walk" },
  walkTitle: { en: "Walk the station to the tile" },
  walkAdvice: {
    en: "{touch, select, true {Tap} other {Click}} any joined tile, and the station walks there.",
  },
  arrows: { en: "Walk the station" },
  arrowsAdvice: { en: "The arrows walk the station." },
  noWire: {
    en:
      "The station walks only along joined wires, and none leads {direction, select, up {up} right {right} down {down} left {left} other {there}}.",
  },
  stationAt: { en: "Station at row {row}, col {col}. {lit} lit." },
  joined: { en: "Everything is joined" },
  stillDark: {
    en:
      "{dark, plural, one {{dark} tile is} other {{dark} tiles are}} still out of range. Use the arrows to walk the station along the wires.",
  },

  hintWalk: {
    en: "Walk the station {direction, select, up {up} right {right} down {down} other {left}}",
  },
  hintRange: {
    en:
      "Every tile is in range of the marked one, {steps, plural, one {{steps} step} other {{steps} steps}} away.",
  },
  walkThere: { en: "Walk there" },

  helpHeading: { en: "Tiles and the station" },
  howStep: { en: "[\u2190][\u2191][\u2193][\u2192] or swipe it" },
  howWalk: { en: "Walk tool or [G]" },
  helpWalk: { en: "Walk it all the way to a tile" },
});
