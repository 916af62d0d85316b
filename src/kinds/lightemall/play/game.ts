import { type Direction, DIRECTIONS, isDirection, SIDE } from "../../../grid/direction.ts";
import { createGrid } from "../../../grid/grid.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import type { Rules } from "../../../toolkit/game/history.ts";
import { distancesFrom } from "../../wires/joins.ts";
import {
  type Lighting,
  type TileAction,
  tileRules,
  type TilesState,
  WiresGame,
} from "../../wires/play/game.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { radiusInPlay, walkStation } from "../rules.ts";
import { winningStations } from "../stations.ts";

interface State extends TilesState {
  station: number;
}

type Walk = readonly [verb: "walk", ...route: Direction[]];

function rulesOf(puzzle: LightEmAllPuzzle): Rules<State, TileAction | Walk> {
  const grid = createGrid(puzzle), tiles = tileRules(puzzle);
  return {
    start: () => ({ ...tiles.start(), station: cellAt(grid, puzzle.station) }),
    apply(state, action) {
      if (action[0] !== "walk") return tiles.apply(state, action);
      const [, ...route] = action, from = state.station;
      for (const way of route) {
        state.station = walkStation(grid, state.tiles, state.station, SIDE[way]);
      }
      return state.station !== from;
    },
    isAction: (data): data is TileAction | Walk =>
      Array.isArray(data) && data[0] === "walk"
        ? data.slice(1).every((way) => typeof way === "string" && isDirection(way))
        : tiles.isAction(data),
  };
}

/** A LightEmAll in play: tiles to turn, and a station that walks. */
export class LightEmAllGame extends WiresGame<LightEmAllPuzzle, State, Walk> {
  constructor(puzzle: LightEmAllPuzzle) {
    super(puzzle, rulesOf(puzzle));
  }

  protected supply(): Lighting {
    const { tiles, station } = this.history.state;
    const radius = radiusInPlay(this.puzzle.radius, this.grid, tiles, station);
    return {
      stations: [{ ...positionOf(this.grid, station), radius }],
      feeders: new Int32Array(tiles.length),
      distances: distancesFrom(this.grid, tiles, station),
    };
  }

  override answer(): LightEmAllSolution {
    return { ...super.answer(), station: positionOf(this.grid, this.history.state.station) };
  }

  /** The shortest walk of the station to a tile. It is empty when no wires lead there. */
  routeTo(cell: number): Direction[] {
    const { tiles, station } = this.history.state;
    const left = distancesFrom(this.grid, tiles, cell);
    const route: Direction[] = [];
    for (let at = station; left[at] > 0;) {
      const steps = DIRECTIONS.map((way) => walkStation(this.grid, tiles, at, SIDE[way]));
      const best = steps.findIndex((next) => left[next] < left[at]);
      route.push(DIRECTIONS[best]);
      at = steps[best];
    }
    return route;
  }

  /** The nearest tile from which the station would light the board as it is now wired. */
  nearestWinningStation(): number | undefined {
    const { distances, stations: [{ radius }] } = this.power();
    return winningStations(this.grid, this.history.state.tiles, radius)
      .sort((a, b) => distances[a] - distances[b])[0];
  }
}
