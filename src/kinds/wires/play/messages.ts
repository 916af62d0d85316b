import { defineMessages } from "../../../text/messages.ts";

/** What the page says of any wire puzzle. */
export const MESSAGES = defineMessages("wires.play", {
  aim: { en: "Light every tile." },
  wraps: { en: "This board wraps:" },
  wrapsRule: { en: "a wire that leaves one edge comes in at the opposite one." },
  lit: { en: "Lit" },
  outOfRange: { en: "Joined, out of range" },
  cutOff: { en: "Cut off" },

  tools: { en: "A click or tap will" },
  turn: { en: "Turn" },
  turnTitle: { en: "Turn the tile clockwise" },
  turnAdvice: {
    en:
      "{touch, select, true {Tap a tile to turn it; hold it to lock it.} other {Click a tile to turn it; right-click to turn it back.}}",
  },
  lock: { en: "Lock" },
  lockTitle: { en: "Lock or unlock the tile" },
  lockAdvice: {
    en: "{touch, select, true {Tap} other {Click}} a tile to lock it, or to unlock it.",
  },
  scrollAdvice: { en: "Scroll to see the rest of the board." },
  task: { en: "Light every tile" },
  allLit: { en: "All {count} tiles are lit." },
  isLocked: { en: "That tile is locked. Unlock it with the Lock tool or the L key." },
  tileAt: {
    en:
      "row {row}, col {col}: wires {wires}, {state, select, lit {lit} cutOff {cut off} other {out of range}}{locked, select, true {, locked} other {}}.",
  },
  side: { en: "{direction, select, up {up} right {right} down {down} other {left}}" },

  showMistakes: { en: "Show mistakes" },
  noLocks: { en: "No tile is locked" },
  lockFirst: {
    en: "Lock the tiles that you are sure of. Any that cannot be right will be marked.",
  },
  noMistakes: { en: "No mistakes" },
  locksChecked: {
    en: "{count, plural, one {{count} locked tile} other {{count} locked tiles}} checked.",
  },
  mistakes: { en: "{count, plural, one {{count} mistake} other {{count} mistakes}}" },
  crossed: {
    en: "The locked {count, plural, one {tile} other {tiles}} marked with a cross cannot be right.",
  },
  unlock: { en: "Unlock" },
  noHint: { en: "No hint from here" },
  locksClash: { en: "No solution fits all the locked tiles at once. Unlock some, and ask again." },
  turnIt: { en: "Turn it" },
  marked: { en: "Marked: row {row}, col {col}." },

  howTurn: { en: "Click, tap or [Space]" },
  helpTurn: { en: "Turn a tile clockwise" },
  howTurnBack: { en: "Right-click, or add [Shift]" },
  helpTurnBack: { en: "Turn it back" },
  howLock: { en: "Hold, [Ctrl] click or [L]" },
  helpLock: { en: "Lock or unlock a tile" },
  howChoose: { en: "[W][A][S][D] or [Shift] arrows" },
  helpChoose: { en: "Choose a tile" },
  howMistakes: { en: "[M]" },
  helpMistakes: { en: "Show mistakes among locked tiles" },
});
