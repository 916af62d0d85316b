import { choiceOf, type Option, SHARE, SWITCH } from "../core/options.ts";
import { DIFFICULTIES } from "../core/puzzle.ts";

// The options that several kinds have. Each is one flag, so it has one help and one form.

export const DIFFICULTY: Option = {
  ...choiceOf(DIFFICULTIES),
  value: "grade",
  help: "the exact grade",
};

export const WALLS: Option = {
  ...SHARE,
  help: "0 to 1: of a wire board's unwired edges, or of a robot board's cells",
};

export const UNIQUE: Option = {
  ...SWITCH,
  help: "one shortest solution; a random wire board always has one only",
};

/** It changes only how a puzzle is shown, so it is in the recipe but not behind the id. */
export const SOLVED: Option = { ...SWITCH, help: "leave the tiles unscrambled" };

/** How many solutions `solve` lists when it is asked for them all. */
export const MOST_LISTED = 100;

export const ALL: Option = {
  ...SWITCH,
  help: `list the rival solutions, or the different shortest ones, up to ${MOST_LISTED}`,
};
