import { choiceOption, type Option, shareOption, switchOption } from "../core/options.ts";
import { DIFFICULTIES } from "../core/puzzle.ts";

// The options that several kinds have. Each is one flag, so it has one help and one form.

export const DIFFICULTY: Option = choiceOption("grade", DIFFICULTIES, "the exact grade");

export const WALLS: Option = shareOption(
  "0 to 1: of a wire board's unwired edges, or of a robot board's cells",
);

export const UNIQUE: Option = switchOption(
  "one shortest solution; a random wire board always has one only",
);

/** It changes only how a puzzle is shown, so it is in the recipe but not behind the id. */
export const SOLVED: Option = switchOption("leave the tiles unscrambled");
