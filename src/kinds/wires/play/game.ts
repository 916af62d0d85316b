import { type Direction, DIRECTIONS, isDirection, SIDE } from "../../../grid/direction.ts";
import { createGrid, type Grid } from "../../../grid/grid.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import type { SettledTile } from "../../lightemall/hint.ts";
import type { LightEmAllSolution } from "../../lightemall/model.ts";
import {
  allLit,
  CUT_OFF,
  distancesFrom,
  isLit,
  radiusInPlay,
  walkStation,
} from "../../lightemall/rules.ts";
import { winningStations } from "../../lightemall/stations.ts";
import { decodeTiles, encodeTiles, turn } from "../tiles.ts";
import type { PageLightEmAll } from "../../../play/page_data.ts";
import { History, isIndex, type Rules } from "../../../screen/history.ts";

export interface WiresState {
  readonly tiles: Uint8Array;
  /** For each tile, 1 if it is locked. */
  readonly locked: Uint8Array;
  station: number;
}

/** `lock` also unlocks. `settle` takes a hint: it turns a tile and leaves it locked. */
export type WiresAction =
  | readonly [verb: "turn" | "settle", cell: number, quarters: number]
  | readonly [verb: "lock", ...cells: number[]]
  | readonly [verb: "walk", ...route: Direction[]];

/** A LightEmAll as the player has it, in the form that a search takes. */
export interface WiresPosition {
  readonly puzzle: PageLightEmAll;
  readonly tiles: readonly string[];
  readonly locked: readonly SettledTile[];
}

/** How far the power gets. */
export interface Power {
  readonly distances: Int32Array;
  readonly radius: number;
  readonly lit: number;
  readonly cutOff: number;
}

function wiresRules(puzzle: PageLightEmAll, grid: Grid): Rules<WiresState, WiresAction> {
  const cells = grid.open.length;
  return {
    start: () => ({
      tiles: decodeTiles(puzzle.tiles),
      locked: new Uint8Array(cells),
      station: cellAt(grid, puzzle.station),
    }),
    apply(state, action) {
      const { tiles, locked, station } = state;
      if (action[0] === "walk") {
        const [, ...route] = action;
        for (const way of route) state.station = walkStation(grid, tiles, state.station, SIDE[way]);
        return state.station !== station;
      }
      if (action[0] === "lock") {
        const [, ...chosen] = action;
        for (const cell of chosen) locked[cell] ^= 1;
        return true;
      }
      const [verb, cell, quarters] = action;
      if (verb === "settle") locked[cell] = 1;
      else if (locked[cell]) return false;
      tiles[cell] = turn(tiles[cell], quarters);
      return true;
    },
    isAction(data): data is WiresAction {
      if (!Array.isArray(data)) return false;
      const [verb, ...rest] = data;
      if (verb === "walk") return rest.every((way) => typeof way === "string" && isDirection(way));
      if (verb === "lock") return rest.every((cell) => isIndex(cell, cells));
      const turns = verb === "turn" || verb === "settle";
      return turns && isIndex(rest[0], cells) && Number.isInteger(rest[1]);
    },
  };
}

/** A LightEmAll in play. It knows nothing of the browser. */
export class WiresGame {
  readonly puzzle: PageLightEmAll;
  readonly grid: Grid;
  readonly history: History<WiresState, WiresAction>;

  constructor(puzzle: PageLightEmAll) {
    this.puzzle = puzzle;
    this.grid = createGrid(puzzle);
    this.history = new History(wiresRules(puzzle, this.grid));
  }

  power(): Power {
    const { tiles, station } = this.history.state;
    const distances = distancesFrom(this.grid, tiles, station);
    const radius = radiusInPlay(this.puzzle.radius, this.grid, tiles, station);
    let lit = 0, cutOff = 0;
    for (const distance of distances) {
      if (isLit(distance, radius)) lit++;
      else if (distance === CUT_OFF) cutOff++;
    }
    return { distances, radius, lit, cutOff };
  }

  isWon(): boolean {
    const { distances, radius } = this.power();
    return allLit(distances, radius);
  }

  /** The present position, in the form that `check --answers` judges. */
  answer(): LightEmAllSolution {
    const { tiles, station } = this.history.state;
    return { tiles: encodeTiles(tiles, this.grid.width), station: positionOf(this.grid, station) };
  }

  position(): WiresPosition {
    const { tiles, locked } = this.history.state;
    const settled = [...locked.keys()].filter((cell) => locked[cell]).map((cell) => ({
      ...positionOf(this.grid, cell),
      tile: tiles[cell].toString(16),
    }));
    return { puzzle: this.puzzle, tiles: this.answer().tiles, locked: settled };
  }

  /** Gives a tile the turn that a hint names, and locks it. */
  settle(cell: number, tile: number): void {
    const present = this.history.state.tiles[cell];
    const quarters = [0, 1, 2, 3].findIndex((count) => turn(present, count) === tile);
    this.history.act(["settle", cell, quarters]);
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
    const { distances, radius } = this.power();
    return winningStations(this.grid, this.history.state.tiles, radius)
      .sort((a, b) => distances[a] - distances[b])[0];
  }
}
