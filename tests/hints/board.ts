// A board as its reader sees it, and the English words for what is on it.

import assert from "node:assert/strict";
import { neighboursOf, wiresOf } from "../lightemall/naive.ts";
import { geometryOf, HEXAGONS, SQUARES } from "../wires/geometry.ts";

/** The side that each word means, one turn of each named shape, and the longest step of a hint. */
const ENGLISH = new Map([[SQUARES, {
  ways: { right: 1, up: 2, above: 2, left: 4, down: 8, below: 8 },
  shapes: { tile: 0, end: 1, straight: 5, corner: 3, tee: 7, cross: 15 },
  longest: 160,
}], [HEXAGONS, {
  ways: {
    "up-right": 2,
    "upper right": 2,
    "up-left": 4,
    "upper left": 4,
    "down-left": 16,
    "lower left": 16,
    "down-right": 32,
    "lower right": 32,
    "right": 1,
    "left": 8,
  },
  shapes: {
    "tile": 0,
    "end": 0b1,
    "sharp bend": 0b11,
    "wide bend": 0b101,
    "straight": 0b1001,
    "fan": 0b111,
    // Each on a straight that leads to the right, where up is to the left.
    "left fork": 0b001011,
    "right fork": 0b101001,
    "Y": 0b10101,
    "K": 0b1111,
    "trident": 0b101011,
    "X": 0b11011,
    "hand": 0b11111,
    "star": 0b111111,
  },
  longest: 240,
}]]);
/** What a board shows before any tile is turned. */
export class Board {
  constructor(puzzle) {
    const { width, holes = [], stations = [] } = puzzle;
    this.puzzle = puzzle;
    this.geometry = geometryOf(puzzle);
    this.english = ENGLISH.get(this.geometry);
    this.dealt = this.geometry.flat(puzzle.tiles);
    this.holes = holes.map(({ row, col }) => row * width + col);
    this.radii = new Map(stations.map(({ row, col, radius }) => [row * width + col, radius]));
    this.unwalled = neighboursOf({ ...puzzle, walls: [], holes: [] });
    this.walled = neighboursOf(puzzle);
    this.tileCount = this.dealt.length - holes.length;
  }

  /** The sides that some words name. */
  sidesIn(text = "") {
    const { ways } = this.english;
    const words = text.match(new RegExp(`\\b(${Object.keys(ways).join("|")})\\b(?! fork)`, "g")) ??
      [];
    return words.reduce((sum, word) => sum | ways[word], 0);
  }

  /** Holds the first shape that some words name to the tile in a cell. */
  assertNamed(cell, text) {
    const { shapes } = this.english;
    const [, shape] = text.match(new RegExp(`[Tt]h(?:is|e) (${Object.keys(shapes).join("|")})\\b`));
    assert.ok(this.geometry.turnsOf(this.dealt[cell]).includes(shapes[shape]), text);
  }

  across(cell, side) {
    const other = this.walled[cell][side];
    return this.holes.includes(other) ? undefined : other;
  }

  isEnd(cell) {
    return wiresOf(this.dealt[cell]).length === 1;
  }

  /** Whether one can walk from a hole off the board, by holes alone. */
  #isOutside(hole, seen = new Set()) {
    if (this.puzzle.wrap || seen.has(hole)) return false;
    seen.add(hole);
    return Object.keys(this.geometry.facing).map((side) => this.unwalled[hole][side]).some((next) =>
      next === undefined || this.holes.includes(next) && this.#isOutside(next, seen)
    );
  }

  /** Why no wire can cross a side, in the word that a step must use. */
  barrier(cell, side) {
    const other = this.unwalled[cell][side];
    if (other === undefined) return this.puzzle.wrap ? "itself" : "border";
    if (this.holes.includes(other)) return this.#isOutside(other) ? "border" : "hole";
    if (this.walled[cell][side] === undefined) return "wall";
    const areEnds = [cell, other].every((each) => this.isEnd(each) && !this.radii.has(each));
    return areEnds && this.tileCount > 2 ? "also" : undefined;
  }

  /** One name for an edge, from whichever side it is seen. */
  edge(cell, side) {
    const other = this.across(cell, side);
    return other === undefined || side < this.geometry.facing[side]
      ? `${cell} ${side}`
      : `${other} ${this.geometry.facing[side]}`;
  }

  /** Distances from a cell, over the sides that `passes` lets through. */
  flood(start, passes) {
    const found = new Map([[start, 0]]);
    for (const [cell, distance] of found) {
      for (const side of this.geometry.sides) {
        const other = this.across(cell, side);
        if (other === undefined || found.has(other) || !passes(cell, side)) continue;
        found.set(other, distance + 1);
      }
    }
    return found;
  }

  /** Whether no station has a short enough way to a tile, through no end or other station. */
  isOutOfReach(starved, isGap) {
    return [...this.radii].every(([station, radius]) => {
      const passes = (cell, side) =>
        !isGap(cell, side) && (cell === station || !this.isEnd(cell) && !this.radii.has(cell));
      return !(this.flood(station, passes).get(starved) <= radius);
    });
  }
}
