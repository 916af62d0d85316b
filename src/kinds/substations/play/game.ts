import { neighbour } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import { CUT_OFF, isJoined } from "../../wires/joins.ts";
import { type Lighting, tileRules, WiresGame } from "../../wires/play/game.ts";
import type { Station, SubstationsPuzzle } from "../model.ts";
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

  /** The stations that wires join to another, as the tiles lie and are lit. */
  joinedStations({ feeders, distances }: Lighting): Station[] {
    const { grid, puzzle: { stations } } = this;
    const joined = new Set<number>();
    const meet = (one: number, other: number): unknown =>
      one !== other && joined.add(one).add(other);
    stations.forEach((station, index) => meet(index, feeders[cellAt(grid, station)]));
    distances.forEach((distance, cell) => {
      for (const side of distance === CUT_OFF ? [] : grid.tiling.wallSides) {
        if (!isJoined(grid, this.history.state.tiles, cell, side)) continue;
        meet(feeders[cell], feeders[neighbour(grid, cell, side)]);
      }
    });
    return stations.filter((_, index) => joined.has(index));
  }
}
