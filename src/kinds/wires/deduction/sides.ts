import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import type { Size } from "../../../grid/position.ts";
import type { Links } from "../links.ts";
import { isEnd } from "../tiles.ts";
import {
  allTurns,
  bareSides,
  CERTAIN,
  isStuck,
  SHAPE_BITS,
  TURN_BITS,
  turnsWith,
  wiredSides,
} from "./turns.ts";

// A fact about one tile, as one integer: the cell, then five bits of claim. Claims 0 to 7 are the
// bits of `CERTAIN`: a wire on one side, or none. A claim of 16 or more lists the turns to keep.
const CLAIM_BITS = 31;
const KEEP = 16;

/** The fact that a tile takes one of these turns. */
function keepFact(cell: number, turns: number): number {
  return cell << 5 | KEEP | turns & TURN_BITS;
}

/** What a tile's `CERTAIN` bits tell the neighbour across one side, if they cover that side. */
function sideFact(neighbour: number, place: number, certain: number): number {
  return neighbour << 5 | certain >> (place + 2) & 4 | place ^ 2;
}

/** The tile that a fact is about. */
export function cellOf(fact: number): number {
  return fact >> 5;
}

/** The bit of `CERTAIN` that a fact states, or 0 if it lists turns. */
export function certainBy(fact: number): number {
  return 1 << (fact & CLAIM_BITS) & 0xff;
}

const ALLOWED = new Uint8Array(16 << 5).map((_, index) => {
  const turns = cellOf(index) << 4 | TURN_BITS, certain = certainBy(index);
  if (certain === 0) return turns & (SHAPE_BITS | index);
  return turnsWith(turns, certain & ALL_SIDES, certain >> 4);
});

/** Those of a tile's turns that agree with a fact about it. */
export function narrow(turns: number, fact: number): number {
  return turns & ALLOWED[turns >> 4 << 5 | fact & CLAIM_BITS];
}

/** The turns of a tile (high four bits of the index) that avoid some sides (low four bits). */
const AVOIDING = new Uint8Array(256).map((_, i) => turnsWith(allTurns(i >> 4), 0, i & ALL_SIDES));

/** The sides on which a one-wire tile would face another. */
export function sidesFacingEnds(links: Links, tiles: Uint8Array, cell: number): number {
  const { steps } = links, at = links.rims[cell];
  return isEnd(tiles[cell]) * 0x0f & (
    isEnd(tiles[cell + steps[at]]) | isEnd(tiles[cell + steps[at | 1]]) << 1 |
    isEnd(tiles[cell + steps[at | 2]]) << 2 | isEnd(tiles[cell + steps[at | 3]]) << 3
  );
}

/** The sides on which a tile of a wrapping strip is its own neighbour, so a wire joins nothing. */
export function sidesFacingSelf({ width, height }: Size): number {
  return (width === 1 ? LEFT | RIGHT : 0) | (height === 1 ? UP | DOWN : 0);
}

/** Lists new bits of a tile's `CERTAIN`, unless there are none, and returns the list's length. */
function noteNews(news: Int32Array, count: number, cell: number, certain: number): number {
  news[count] = cell << 8 | certain;
  return count + (certain + 0xff >> 8);
}

/**
 * The easy rules: a wire meets a wire, never a border or a wall; two ends never face each other.
 *
 * A tile that becomes certain of a side tells the neighbour there. The facts told form one list,
 * which is the queue of work, the trail for taking a supposition back, and the record that
 * explanations are written from.
 */
export class Sides {
  /** The turns that each tile may still take. */
  readonly turns: Uint8Array;
  readonly links: Links;
  readonly facts: Int32Array;
  /** For each fact applied, the turns that its tile had before. */
  readonly before: Uint8Array;
  /** How many facts there are. */
  told = 0;
  /** How many of them have been applied. */
  applied = 0;
  /**
   * How many waves have changed something. A wave applies all that the one before found, so what is
   * known after it does not depend on the order of the queue.
   */
  waves = 0;
  /** What tiles have become certain of in one wave. */
  readonly #news: Int32Array;
  /** The tiles, with those that may face an end left blank. */
  #ends: Uint8Array;
  #spareEnds?: Uint8Array;

  constructor(links: Links) {
    const cells = links.cells;
    this.turns = new Uint8Array(cells);
    this.#ends = this.turns;
    this.links = links;
    this.#news = new Int32Array(4 * cells + 1);
    // A tile tells each of its four sides once, and loses at most four turns.
    this.facts = new Int32Array(8 * cells);
    this.before = new Uint8Array(8 * cells);
  }

  /**
   * Starts on a board with what each tile shows alone. False if one is left with no turn. Two ends
   * may face each other only if they are the whole board, or if one is among the `sources`.
   */
  start(grid: Grid, tiles: Uint8Array, sources: readonly number[]): boolean {
    this.#ends = tiles;
    if (countTiles(grid) === 2) this.#ends = new Uint8Array(tiles.length);
    else if (sources.length > 0) {
      this.#ends = this.#spareEnds ??= new Uint8Array(tiles.length);
      this.#ends.set(tiles);
      for (const cell of sources) this.#ends[cell] = 0;
    }
    this.#barFacingEnds(this.#ends, this.#barClosedSides(grid, this.#ends));
    const news = this.#turnFromBarredSides(tiles);
    this.applied = 0;
    this.told = this.#tell(0, news);
    this.waves = 1;
    return news >= 0;
  }

  /** The sides on which an end would face an end that it may not. */
  facingEnds(cell: number): number {
    return sidesFacingEnds(this.links, this.#ends, cell);
  }

  // Until the tiles are turned, `turns` holds their barred sides and `#news` lists the ends.
  #barClosedSides(grid: Grid, tiles: Uint8Array): number {
    const { turns } = this, { open } = grid, ends = this.#news;
    let count = 0;
    for (let cell = 0, useful = ALL_SIDES & ~sidesFacingSelf(grid); cell < tiles.length; cell++) {
      turns[cell] = open[cell] & useful ^ 0x0f;
      ends[count] = cell;
      count += isEnd(tiles[cell]);
    }
    return count;
  }

  #barFacingEnds(tiles: Uint8Array, count: number): void {
    const { turns, links } = this, ends = this.#news;
    for (let i = 0; i < count; i++) turns[ends[i]] |= sidesFacingEnds(links, tiles, ends[i]);
  }

  /** Returns how much news there is, or -1 as soon as a tile has no turn. */
  #turnFromBarredSides(tiles: Uint8Array): number {
    const { turns } = this, news = this.#news;
    let count = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      const barred = turns[cell], left = turns[cell] = AVOIDING[tiles[cell] << 4 | barred];
      if (isStuck(left)) return -1;
      count = noteNews(news, count, cell, CERTAIN[left] & ~(barred << 4));
    }
    return count;
  }

  /** Adds the first `count` pieces of news to the `told` facts, and returns how many there are. */
  #tell(told: number, count: number): number {
    const { facts, links: { rims, steps } } = this, news = this.#news;
    for (let i = 0; i < count; i++) {
      const certain = news[i], cell = certain >> 8, at = rims[cell], sides = certain | certain >> 4;
      // Each side is written, and kept only if there is news of it.
      facts[told] = sideFact(cell + steps[at], 0, certain);
      facts[told += sides & 1] = sideFact(cell + steps[at | 1], 1, certain);
      facts[told += sides >> 1 & 1] = sideFact(cell + steps[at | 2], 2, certain);
      facts[told += sides >> 2 & 1] = sideFact(cell + steps[at | 3], 3, certain);
      told += sides >> 3 & 1;
    }
    return told;
  }

  /** Queues the fact that a tile takes one of these turns. */
  keep(cell: number, turns: number): void {
    this.facts[this.told++] = keepFact(cell, turns);
  }

  /** Applies facts until none is left. False if the last one applied left its tile no turn. */
  spread(): boolean {
    while (this.applied < this.told) {
      const news = this.#applyWave();
      if (news < 0) return false;
      this.told = this.#tell(this.told, news);
    }
    return true;
  }

  /** Applies the facts that wait. Returns how much news there is, or -1 if a tile has no turn. */
  #applyWave(): number {
    const { turns, facts, before, told, waves } = this, news = this.#news;
    let changes = 0, count = 0;
    for (let i = this.applied; i < told; i++) {
      const fact = facts[i], cell = cellOf(fact);
      const had = before[i] = turns[cell], left = turns[cell] = narrow(had, fact);
      if (isStuck(left)) {
        this.told = this.applied = i + 1;
        return -1;
      }
      changes |= had ^ left;
      count = noteNews(news, count, cell, CERTAIN[left] & ~CERTAIN[had] & ~certainBy(fact));
    }
    this.applied = told;
    this.waves = waves + (changes + 0xff >> 8);
    return count;
  }

  /** The side on which an applied fact makes a join, or 0. Each join is made by just one fact. */
  joinBy(index: number): number {
    const side = certainBy(this.facts[index]) & ALL_SIDES;
    // A tile that knew of the wire already has told its neighbour too.
    return wiredSides(this.before[index]) & side ? side & (RIGHT | DOWN) : side;
  }

  /** Takes back all but the first `count` facts. */
  undo(count: number): void {
    const { turns, facts, before } = this;
    for (let i = this.applied - 1; i >= count; i--) turns[cellOf(facts[i])] = before[i];
    this.told = this.applied = count;
  }

  /** The turns that a tile would have with its shape in `tiles`, given its known sides. */
  turnsIfReshaped(cell: number, tiles: Uint8Array): number {
    const had = this.turns[cell];
    const bare = bareSides(had) | sidesFacingEnds(this.links, tiles, cell);
    return turnsWith(allTurns(tiles[cell]), wiredSides(had), bare);
  }

  /** Gives a tile its shape in `tiles`. This cannot be taken back. */
  reshape(cell: number, tiles: Uint8Array): void {
    const had = this.turns[cell], left = this.turns[cell] = this.turnsIfReshaped(cell, tiles);
    this.told = this.#tell(this.told, noteNews(this.#news, 0, cell, CERTAIN[left] & ~CERTAIN[had]));
  }
}
