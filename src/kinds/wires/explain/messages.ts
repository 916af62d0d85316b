// The sentences of an explanation. Each clause can stand alone. All but `direction` are given the
// `shape` of their tile, so that a translation can make articles and pronouns agree.
import { defineMessages } from "../../../text/messages.ts";

const TILE = "{shape, select, end {end} straight {straight} corner {corner} tee {tee} " +
  "cross {cross} other {blank}} at row {row}, col {col}";

/** The start of a look-ahead, up to its contradiction. */
const SUPPOSE = `Suppose that the ${TILE} points {directions}. Then ` +
  "{count, plural, =0 {} other {{forced}; {rest, plural, =0 {} other {{rest} more follow; }}and }}";

export const MESSAGES = defineMessages("wires.explain", {
  direction: { en: "{direction, select, up {up} right {right} down {down} other {left}}" },
  beside: {
    en:
      "{direction, select, up {above it} right {on its right} down {below it} other {on its left}}",
  },

  // Steps. `causes` is a list of the clauses below.
  settled: { en: `The ${TILE} must point {wired}: {causes}.` },
  hasWire: { en: `The ${TILE} must have a wire {wired}: {causes}.` },
  hasNoWire: { en: `The ${TILE} cannot point {bare}: {causes}.` },
  hasSomeWire: { en: `The ${TILE} must have a wire {wired} and cannot point {bare}: {causes}.` },
  unturnable: { en: `The ${TILE} looks the same however it is turned.` },
  searched: {
    en: `No rule settles the ${TILE}, but a search shows that it must point {directions}.`,
  },
  chosen: {
    en: `No rule settles the ${TILE}. Let it point {directions}, which leads to a solution.`,
  },
  corrected: { en: `No solution has the ${TILE} as it is settled. Turn it to point {directions}.` },

  // Look-aheads. `forced` lists `count` of the clause of that name, and leaves out `rest`.
  forced: { en: "({row},{col}) points {directions}" },
  supposeStuck: {
    en: SUPPOSE + "the tile at ({endRow},{endCol}) has no turn left. So that turn is ruled out.",
  },
  supposeLoop: {
    en: SUPPOSE + "the wires at ({endRow},{endCol}) close a loop. So that turn is ruled out.",
  },
  supposeIsland: {
    en: SUPPOSE + "the wires at ({endRow},{endCol}) seal off an island. So that turn is ruled out.",
  },

  // Causes on `count` sides, which `sides` lists with `beside`.
  border: { en: "the border is {sides}" },
  wall: { en: "{count, plural, =1 {a wall is {sides}} other {walls are {sides}}}" },
  itself: { en: "a wire {directions} would only wrap round to itself" },
  end: {
    en: "{count, plural, =1 {the tile {sides} is also an end} " +
      "other {the tiles {sides} are also ends}}",
  },
  wired: {
    en: "{count, plural, =1 {the tile {sides} has a wire toward it} " +
      "other {the tiles {sides} have wires toward it}}",
  },
  bare: {
    en: "{count, plural, =1 {the tile {sides} has no wire toward it} " +
      "other {the tiles {sides} have no wire toward it}}",
  },

  // Causes that strike `turns`.
  loop: { en: "pointing {turns} would close a loop" },
  island: { en: "pointing {turns} would seal off an island" },
  ruledOut: { en: "pointing {turns} is ruled out" },

  // Lists whose items may hold an "and" of their own, and so need more than `Speaker.list` gives.
  nextCause: { en: "{list}, {item}" },
  lastCause: { en: "{list}, and {item}" },
  nextTurn: { en: "{shape, select, end {{list} or {item}} other {{list}, or {item}}}" },
});
