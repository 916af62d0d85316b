import { placeOf } from "../../../grid/tiling.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import type { Links } from "../links.ts";
import { isEnd } from "../tiles.ts";
import {
  allTurns,
  bareSides,
  CERTAIN,
  isStuck,
  SHAPE_BITS,
  TURN_BITS,
  TURNS_LIMIT,
  turnsAvoiding,
  turnsWith,
  wiredSides,
} from "./turns.ts";

// A fact about one tile, as one integer: the cell, then seven bits of claim. Claims 0 to 15 are the
// bits of `CERTAIN`: a wire on one side, or none. A claim of 64 or more lists the turns to keep.
const CLAIM_BITS = 127;
const KEEP = 64;

/** The fact that a tile takes one of these turns. */
function keepFact(cell: number, turns: number): number {
  return cell << 7 | KEEP | turns & TURN_BITS;
}

/** The fact that a tile has a wire on one side, or has none. */
export function sideFact(cell: number, side: number, isWired: boolean): number {
  return cell << 7 | (isWired ? 0 : 8) | placeOf(side);
}

/** The tile that a fact is about. */
export function cellOf(fact: number): number {
  return fact >> 7;
}

/** The bit of `CERTAIN` that a fact states, or 0 if it lists turns. */
export function certainBy(fact: number): number {
  return (~fact >> 6 & 1) << (fact & 15);
}

/** The side that a fact is about, if it does not list turns. */
export function sideIn(fact: number): number {
  return 1 << (fact & 7);
}

/** By a shape and a claim, the turns that agree with it. */
const ALLOWED = new Uint16Array(2 * TURNS_LIMIT).map((_, index) => {
  const turns = cellOf(index) << 6 | TURN_BITS;
  if (index & KEEP) return turns & (SHAPE_BITS | index);
  return turnsWith(turns, certainBy(index) & 63, certainBy(index) >> 8 & 63);
});

/** Those of a tile's turns that agree with a fact about it. */
export function narrow(turns: number, fact: number): number {
  return turns & ALLOWED[turns >> 6 << 7 | fact & CLAIM_BITS];
}

/** The sides on which a one-wire tile would face another. */
export function sidesFacingEnds(links: Links, tiles: Uint8Array, cell: number): number {
  const { steps, tiling: { sideCount } } = links;
  const at = links.rims[cell];
  let sides = isEnd(tiles[cell + steps[at]]) | isEnd(tiles[cell + steps[at | 1]]) << 1 |
    isEnd(tiles[cell + steps[at | 2]]) << 2 | isEnd(tiles[cell + steps[at | 3]]) << 3;
  for (let place = 4; place < sideCount; place++) {
    sides |= isEnd(tiles[cell + steps[at | place]]) << place;
  }
  return sides & -isEnd(tiles[cell]);
}

/** Lists new bits of a tile's `CERTAIN`, unless there are none, and returns the list's length. */
function noteNews(news: Int32Array, length: number, cell: number, certain: number): number {
  news[length] = cell;
  news[length + 1] = certain;
  return length + (-certain >> 31 & 2);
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
  readonly turns: Uint16Array;
  readonly links: Links;
  readonly facts: Int32Array;
  /** For each fact applied, the turns that its tile had before. */
  readonly before: Uint16Array;
  /** How many facts there are. */
  told = 0;
  /** How many of them have been applied. */
  applied = 0;
  /**
   * How many waves have changed something. A wave applies all that the one before found, so what is
   * known after it does not depend on the order of the queue.
   */
  waves = 0;
  /** Each tile that has become certain of something in one wave, followed by what. */
  readonly #news: Int32Array;
  /** The tiles, with those that may face an end left blank. */
  #ends: Uint8Array = new Uint8Array(0);
  #spareEnds?: Uint8Array;
  /** Like `Links.steps`, from a cell as a fact has it to the fact that the neighbour has a wire. */
  readonly #strides: Int32Array;

  constructor(links: Links) {
    const { cells, tiling: { sideCount } } = links;
    this.turns = new Uint16Array(cells);
    this.links = links;
    this.#strides = links.steps.map((step, at) => step << 7 | links.facing[at & 7]);
    this.#news = new Int32Array(2 * (sideCount * cells + 1));
    // A tile tells each of its sides once, and has at most as many turns to lose.
    this.facts = new Int32Array(2 * sideCount * cells);
    this.before = new Uint16Array(2 * sideCount * cells);
  }

  /**
   * Starts on a board with what each tile shows alone. False if one is left with no turn. Two ends
   * may face each other only if they are the whole board, or if one is among the `anchors`.
   */
  start(grid: Grid, tiles: Uint8Array, anchors: readonly number[]): boolean {
    this.#ends = tiles;
    if (countTiles(grid) === 2) this.#ends = new Uint8Array(tiles.length);
    else if (anchors.length > 0) {
      this.#ends = this.#spareEnds ??= new Uint8Array(tiles.length);
      this.#ends.set(tiles);
      for (const cell of anchors) this.#ends[cell] = 0;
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
    const { turns } = this;
    const { open } = grid;
    const ends = this.#news;
    const { selfSides, tiling: { allSides } } = this.links;
    let count = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      turns[cell] = open[cell] & ~selfSides ^ allSides;
      ends[count] = cell;
      count += isEnd(tiles[cell]);
    }
    return count;
  }

  #barFacingEnds(tiles: Uint8Array, count: number): void {
    const { turns, links } = this;
    const ends = this.#news;
    for (let i = 0; i < count; i++) turns[ends[i]] |= sidesFacingEnds(links, tiles, ends[i]);
  }

  /** Returns how much news there is, or -1 as soon as a tile has no turn. */
  #turnFromBarredSides(tiles: Uint8Array): number {
    const { turns, links: { tiling } } = this;
    const news = this.#news;
    let count = 0;
    for (let cell = 0; cell < tiles.length; cell++) {
      const barred = turns[cell];
      const left = turns[cell] = turnsAvoiding(allTurns(tiling, tiles[cell]), barred);
      if (isStuck(left)) return -1;
      count = noteNews(news, count, cell, CERTAIN[left] & ~(barred << 8));
    }
    return count;
  }

  /** Adds so much of the news to the `told` facts, and returns how many there are. */
  #tell(told: number, length: number): number {
    const { facts, links: { rims, tiling: { sideCount } } } = this;
    const strides = this.#strides;
    const news = this.#news;
    for (let i = 0; i < length; i += 2) {
      const own = news[i] << 7;
      const bare = news[i + 1] >> 5;
      const sides = news[i + 1] | bare >> 3;
      const at = rims[news[i]];
      // Each side is written, and kept only if there is news of it. Every tiling has four or more.
      facts[told] = own + strides[at] | bare & 8;
      facts[told += sides & 1] = own + strides[at | 1] | bare >> 1 & 8;
      facts[told += sides >> 1 & 1] = own + strides[at | 2] | bare >> 2 & 8;
      facts[told += sides >> 2 & 1] = own + strides[at | 3] | bare >> 3 & 8;
      told += sides >> 3 & 1;
      for (let place = 4; place < sideCount; place++) {
        facts[told] = own + strides[at | place] | bare >> place & 8;
        told += sides >> place & 1;
      }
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
    const { turns, facts, before, told, waves } = this;
    const news = this.#news;
    let changes = 0;
    let count = 0;
    for (let i = this.applied; i < told; i++) {
      const fact = facts[i];
      const cell = cellOf(fact);
      const had = before[i] = turns[cell];
      const left = turns[cell] = narrow(had, fact);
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
    const side = certainBy(this.facts[index]) & 0xff;
    // A tile that knew of the wire already has told its neighbour too.
    return wiredSides(this.before[index]) & side ? side & this.links.tiling.forwardSides : side;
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
    return turnsWith(allTurns(this.links.tiling, tiles[cell]), wiredSides(had), bare);
  }

  /** Gives a tile its shape in `tiles`. This cannot be taken back. */
  reshape(cell: number, tiles: Uint8Array): void {
    const had = this.turns[cell];
    const left = this.turns[cell] = this.turnsIfReshaped(cell, tiles);
    this.told = this.#tell(this.told, noteNews(this.#news, 0, cell, CERTAIN[left] & ~CERTAIN[had]));
  }
}
