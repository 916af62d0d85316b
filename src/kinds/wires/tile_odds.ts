// A guess at each tile of a board from those before it, by which a link is kept short. A board that
// can be solved has tiles that fit their walls and each other, and any other merely takes more room.
// Links are stored, so the guess never changes, and uses only arithmetic that is the same everywhere.
import { type Grid, neighbour } from "../../grid/grid.ts";
import { countSides, placeOf } from "../../grid/tiling.ts";
import { Odds } from "../../toolkit/notation/packing.ts";

/** The chance that is left for what should not happen, such as a wire that points at a wall. */
const DOUBT = 1 / 256;
/** The weight of a tile that is certain. */
const CERTAINTY = 1 << 16;

export class TileOdds {
  readonly #grid: Grid;
  /** For each side of each cell, the odds that it has a wire once the board is solved. */
  readonly #wired: Float32Array;
  /** For each way that the tile in hand could lie when solved, its chance. */
  readonly #chances: Float64Array;
  /** For each number of wires: how many tiles have had it, and how many would have by sides alone. */
  readonly #seen: number[];
  readonly #expected: number[];
  /** The distinct turns of each tile. */
  readonly #turns: number[][];
  #learnt = 0;
  /** How many tiles were all but ruled out. The more there are, the less a guess is trusted. */
  #surprises = 0;

  constructor(grid: Grid) {
    const { tiling, open } = grid;
    this.#grid = grid;
    this.#wired = new Float32Array(open.length * tiling.sideCount).fill(1);
    this.#chances = new Float64Array(tiling.allSides + 1);
    this.#seen = [DOUBT, ...tiling.sides.map(() => 2)];
    this.#expected = this.#seen.map(() => 2);
    this.#turns = Array.from(this.#chances, (_, tile) => tiling.turnsOf(tile));
  }

  /** The odds of each tile in a cell, as dealt. Follow it with {@linkcode learn}. */
  guess(cell: number): Odds {
    const { tiling: { sides }, open } = this.#grid;
    const chances = this.#chances;
    chances[0] = 1;
    sides.forEach((side, place) => {
      const wired = open[cell] & side ? this.#wired[cell * sides.length + place] : DOUBT;
      for (let tile = 0; tile < side; tile++) chances[tile | side] = chances[tile] * wired;
    });
    const shares = this.#seen.map((seen, wires) => seen / this.#expected[wires]);
    const total = chances.reduce((sum, chance, tile) => sum + chance * shares[countSides(tile)], 0);
    chances.forEach((chance, tile) => {
      this.#expected[countSides(tile)] += chance / total;
      chances[tile] = chance / total * shares[countSides(tile)];
    });
    const least = this.#surprises / (this.#learnt - this.#surprises + 1) / chances.length;
    const weightOf = (turns: number[]): number =>
      1 + Math.floor(CERTAINTY * (Math.min(least, 1) + this.#chanceOf(turns) / turns.length));
    return new Odds(this.#turns.map(weightOf));
  }

  /** Passes on to a cell's neighbours what its tile tells of the wires that lead to them. */
  learn(cell: number, tile: number): void {
    const { tiling } = this.#grid;
    const turns = this.#turns[tile];
    const total = this.#chanceOf(turns);
    this.#seen[countSides(tile)]++;
    this.#learnt++;
    if (total < 2 * DOUBT) this.#surprises++;
    for (const side of tiling.sides) {
      const wired = this.#chanceOf(turns, side) / total;
      const across = neighbour(this.#grid, cell, side) * tiling.sideCount;
      this.#wired[across + placeOf(tiling.opposite(side))] = (wired + DOUBT) / (1 - wired + DOUBT);
    }
  }

  /** The chance that the tile in hand lies in one of these ways, and has a wire on those sides. */
  #chanceOf(turns: readonly number[], sides: number = 0): number {
    let chance = 0;
    for (const tile of turns) if ((tile & sides) === sides) chance += this.#chances[tile];
    return chance;
  }
}
