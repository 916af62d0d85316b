import { createGrid } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import type { Way } from "../../../grid/tiling.ts";
import type { Action } from "../../../toolkit/game/game.ts";
import type { Rules } from "../../../toolkit/game/history.ts";
import { distancesFrom } from "../../wires/joins.ts";
import {
  type Lighting,
  type PlayedTiles,
  type TileAction,
  tileRules,
  WiresGame,
  type WiresState,
} from "../../wires/play/game.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { radiusInPlay, walkStation } from "../rules.ts";
import { winningStations } from "../stations.ts";

/** Walks a LightEmAll's station one step along a join. */
export interface WalkAction {
  /** Tells the actions apart. */
  readonly type: "walk";
  /** On hexagons there is no `up` or `down`, but four ways such as `up-left`. */
  readonly direction: Way;
}

/** A LightEmAll as it stands. */
export interface LightEmAllState extends WiresState {
  /** Where the power station stands. */
  readonly station: Position;
}

interface State extends PlayedTiles {
  station: number;
}

type Walk = readonly [verb: "walk", ...route: Way[]];

function rulesOf(puzzle: LightEmAllPuzzle): Rules<State, TileAction | Walk> {
  const grid = createGrid(puzzle);
  const tiles = tileRules(puzzle);
  return {
    start: () => ({ ...tiles.start(), station: cellAt(grid, puzzle.station) }),
    apply(state, action) {
      if (action[0] !== "walk") return tiles.apply(state, action);
      const [, ...route] = action;
      const from = state.station;
      for (const way of route) {
        state.station = walkStation(grid, state.tiles, state.station, grid.tiling.sideOf(way));
      }
      if (state.station === from) return false;
      state.moves++;
      return true;
    },
    isAction: (data): data is TileAction | Walk =>
      Array.isArray(data) && data[0] === "walk"
        ? data.slice(1).every((way) => grid.tiling.ways.includes(way))
        : tiles.isAction(data),
  };
}

/** A LightEmAll in play: tiles to turn, and a station that walks. */
export class LightEmAllGame extends WiresGame<LightEmAllPuzzle, State, Walk> {
  constructor(puzzle: LightEmAllPuzzle) {
    super(puzzle, rulesOf(puzzle));
  }

  protected lighting(): Lighting {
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

  override state(): LightEmAllState {
    return super.state() as LightEmAllState;
  }

  override actions(): Action[] {
    const { station } = this.history.state;
    const ways = this.grid.tiling.ways.filter((way) => this.#step(station, way) !== station);
    return [...super.actions(), ...ways.map((direction) => ({ type: "walk", direction }))];
  }

  protected override entryOf(action: Action): TileAction | Walk | undefined {
    const { type, direction } = action as WalkAction;
    const isWalk = type === "walk" && this.grid.tiling.ways.includes(direction);
    return isWalk ? ["walk", direction] : super.entryOf(action);
  }

  protected override actionOf(entry: TileAction | Walk): Action | WalkAction {
    return entry[0] === "walk" ? { type: "walk", direction: entry[1] } : super.actionOf(entry);
  }

  #step(from: number, way: Way): number {
    return walkStation(this.grid, this.history.state.tiles, from, this.grid.tiling.sideOf(way));
  }

  /** The shortest walk of the station to a tile. It is empty when no wires lead there. */
  routeTo(cell: number): Way[] {
    const { tiles, station } = this.history.state;
    const left = distancesFrom(this.grid, tiles, cell);
    const route: Way[] = [];
    for (let at = station; left[at] > 0;) {
      const way = this.grid.tiling.ways.find((way) => left[this.#step(at, way)] < left[at])!;
      route.push(way);
      at = this.#step(at, way);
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
