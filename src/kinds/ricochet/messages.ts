import { defineMessages, type Messages } from "../../text/messages.ts";

/** What the solver tells a reader about a Ricochet. */
export const MESSAGES: Messages<"slide"> = defineMessages("ricochet", {
  slide: {
    en: "The {robot} robot slides " +
      "{direction, select, up {up} right {right} down {down} other {left}} " +
      "to row {row}, col {col}, where {stoppedBy, select, edge {the edge} wall {a wall} " +
      "block {a block} other {the {blocker} robot}} stops it.",
  },
});
