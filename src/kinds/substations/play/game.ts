import { type Lighting, tileRules, WiresGame } from "../../wires/play/game.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { feedingOf } from "../rules.ts";

/** A Substations board in play, whose stations stay where they are. */
export class SubstationsGame extends WiresGame<SubstationsPuzzle> {
  constructor(puzzle: SubstationsPuzzle) {
    super(puzzle, tileRules(puzzle));
  }

  protected lighting(): Lighting {
    const { stations } = this.puzzle;
    return { stations, ...feedingOf(this.grid, this.history.state.tiles, stations) };
  }
}
