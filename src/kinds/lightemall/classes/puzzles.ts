// The puzzles that the LightEmAll class starts from. Each states its radius.
import { within } from "../../../core/errors.ts";
import { objectOf, oneOf, WHOLE } from "../../../core/fields.ts";
import { conform, schemaOf } from "../../../core/validator.ts";
import { Workspace } from "../../../core/workspace.ts";
import { createSpeaker } from "../../../toolkit/i18n/speaker.ts";
import { drawPuzzle, settleSet } from "../../making.ts";
import { fromJson } from "../formats/validate.ts";
import { lightEmAllMaker } from "../maker.ts";
import { FIELDS, type LightEmAllOptions, type LightEmAllPuzzle } from "../model.ts";
import { radiusWith } from "../rules.ts";
import { solve } from "../solve.ts";

export function dealtPuzzle(
  width: number,
  height: number,
  { layout = "fractal", ...rest }: LightEmAllOptions,
): LightEmAllPuzzle {
  const wanted = { ...rest, width, height, layout };
  return drawPuzzle(lightEmAllMaker, settleSet(lightEmAllMaker, wanted), 0, new Workspace());
}

/** A program's own puzzle. If it states no radius, it gets that of a solution. */
export function givenPuzzle(given: LightEmAllPuzzle): LightEmAllPuzzle {
  const fields = { kind: oneOf(["lightemall"]), width: WHOLE, height: WHOLE, ...FIELDS.board };
  const puzzle = within("Cannot use that puzzle", () => {
    const { kind, ...board } = conform<LightEmAllPuzzle>(
      schemaOf(objectOf(fields), "calling"),
      given,
    );
    return fromJson({ ...board, version: 1, kind });
  });
  if (puzzle.radius !== undefined) return puzzle;
  const context = { workspace: new Workspace(), speaker: createSpeaker() };
  return { ...puzzle, radius: radiusWith(solve(puzzle, {}, context)) };
}
