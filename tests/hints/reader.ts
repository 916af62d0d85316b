// A reader of `solve --explain`, who believes a step only if its words follow from the steps before.
import assert from "node:assert/strict";
import { wiresOf } from "../lightemall/naive.ts";
import { Board } from "./board.ts";

const CLAUSE_BREAK = /, (?:and )?(?=the tile|the border|a wall|walls|a hole|holes|a wire|pointing)/;

export class Reader extends Board {
  /** The turns left to each tile. */
  told = this.dealt.map(this.geometry.turnsOf);
  #history = [];

  /** Whether the tile at either end of an edge is certain to have a wire there, or none. */
  #isCertain(told, cell, side, isWired) {
    const ends = [[cell, side], [this.across(cell, side), this.geometry.facing[side]]];
    return ends.some(([cell, side]) => told[cell]?.every((tile) => !!(tile & side) === isWired));
  }

  #meets(told, cell, tile) {
    return this.geometry.sides.every((side) =>
      this.barrier(cell, side) ? !(tile & side) : !this.#isCertain(told, cell, side, !(tile & side))
    );
  }

  /** What is wrong around a tile, going by certain wires alone. Each is a test of one cell. */
  #faults(told, first) {
    const isWired = (cell, side) => this.#isCertain(told, cell, side, true);
    const members = [...this.flood(first, isWired).keys()];
    const ends =
      members.flatMap((cell) => this.geometry.sides.filter((side) => isWired(cell, side))).length;
    const stations = members.filter((cell) => this.radii.has(cell));
    const floods = stations.map((
      station,
    ) => [this.radii.get(station), this.flood(station, isWired)]);
    const left = (cell) => floods.map(([radius, flood]) => radius - flood.get(cell));
    return {
      "a loop": () => ends / 2 >= members.length,
      "an island": () =>
        stations.length === 0 && members.length < this.tileCount &&
        ends === members.flatMap((cell) => wiresOf(this.dealt[cell])).length,
      "two stations": () => stations.length > 1,
      "full radius": (cell) => left(cell).includes(0) && !this.isEnd(cell),
      "reach": (cell) =>
        this.radii.size > 0 &&
        this.isOutOfReach(cell, (...edge) => this.#isCertain(told, ...edge, false)),
    };
  }

  /** Whether the plain rules, followed from here, come to a contradiction. */
  #isHopeless(told) {
    const cells = [...told.keys()].filter((cell) => this.dealt[cell] > 0);
    const meets = (cell, tile) => this.#meets(told, cell, tile);
    const isSound = (cell, tile) => {
      const faults = Object.values(this.#faults(told.with(cell, [tile]), cell));
      return !faults.some((fault, at) => at < 3 ? fault() : this.radii.size && cells.some(fault));
    };
    for (let test = meets, isFirst = true;;) {
      const left = told.map((turns, cell) => {
        const isDue = this.dealt[cell] > 0 && (test === meets || turns.length > 1 || isFirst);
        return isDue ? turns.filter((tile) => test(cell, tile)) : turns;
      });
      if (left.some(({ length }) => length === 0)) return true;
      const hasChanged = left.flat().length < told.flat().length;
      if (!hasChanged && test === isSound) return false;
      [told, test, isFirst] = [left, hasChanged ? meets : isSound, test === meets];
    }
  }

  #cellIn(text) {
    const [, row, col] = text.match(/row (\d+), col (\d+)/) ?? [];
    return row && Number(row) * this.puzzle.width + Number(col);
  }

  /** Checks one clause, and returns the test that it puts to a turn. */
  #believe(cell, clause) {
    const { told } = this;
    if (clause.startsWith("pointing")) {
      const [turns, fault] = clause.split(/ would | is ruled out/);
      const struck = turns.split(this.isEnd(cell) ? " or " : ", or ").map((text) =>
        this.sidesIn(text)
      );
      for (const tile of struck.filter((tile) => told[cell].includes(tile))) {
        // More wires can hide a fault, so one counts if it could be seen after any step so far.
        const isSeenIn = (then) =>
          Object.entries(this.#faults(then.with(cell, [tile]), cell))
            .some(([name, holds]) => fault.includes(name) && holds(this.#cellIn(fault) ?? cell));
        assert.ok(this.#history.findLast(isSeenIn), clause);
        const settled = told.map((turns, at) =>
          turns.length === 1 ? turns : this.geometry.turnsOf(this.dealt[at])
        );
        if (this.puzzle.version > 1) {
          assert.ok(this.#meets(settled, cell, tile), `stale: ${clause}`);
        }
      }
      return (tile) => !struck.includes(tile);
    }
    const sides = this.sidesIn(clause);
    const isWired = /(a wire|wires) toward/.test(clause);
    const [barrier] = clause.match(/border|wall|hole|itself|also/) ?? [];
    for (const side of wiresOf(sides)) {
      const theirs = told[this.across(cell, side)];
      if (barrier) assert.equal(this.barrier(cell, side), barrier, clause);
      else {assert.ok(
          theirs.every((tile) => !!(tile & this.geometry.facing[side]) === isWired),
          clause,
        );}
    }
    return (tile) => (tile & sides) === (isWired ? sides : 0);
  }

  /** The turns of one tile that its neighbours allow. */
  fitting(told, cell) {
    return told[cell].filter((tile) => this.#meets(told, cell, tile));
  }

  /** The turns that are left once every wire meets a wire, and no two ends meet. */
  matched(told) {
    const left = told.map((_, cell) => this.fitting(told, cell));
    return left.flat().length < told.flat().length ? this.matched(left) : left;
  }

  /** Holds a nudge's claim that a tile cannot have some wires to the turns that are `told`. */
  refute(cell, wires, words, victim) {
    const turns = this.told[cell].filter((turn) => (turn & wires) === wires);
    assert.ok(turns.length > 0, `ruled out already: ${words}`);
    for (const told of turns.map((turn) => this.told.with(cell, [turn]))) {
      const [, holds] = Object.entries(this.#faults(told, cell))
        .find(([name]) => words.replace("too far", "full radius").includes(name)) ?? [];
      assert.ok(words.startsWith("Suppose") ? this.#isHopeless(told) : holds(victim), words);
    }
  }

  read({ row, col, tile, level, reason }) {
    const cell = row * this.puzzle.width + col;
    const { told } = this;
    this.#history.push([...told]);
    assert.equal(this.#cellIn(reason), cell, reason);
    this.assertNamed(cell, reason);
    if (level === "hard") {
      const supposed = this.sidesIn(reason.split(".")[0]);
      assert.ok(this.#isHopeless(told.with(cell, [supposed])), reason);
      told[cell] = told[cell].filter((turn) => turn !== supposed);
      return;
    }
    assert.equal(level === "medium", (this.radii.size ? /reach/ : /loop|island/).test(reason));
    const [claim, because] = reason.split(": ");
    const tests = because?.split(CLAUSE_BREAK).map((clause) => this.#believe(cell, clause)) ?? [];
    const left = this.geometry.turnsOf(this.dealt[cell]).filter((turn) =>
      tests.every((test) => test(turn))
    );
    if (tile) assert.deepEqual(left, [parseInt(tile, 16)], reason);
    const [wired, bare] = claim.split("cannot").map((text) => this.sidesIn(text));
    assert.ok(tile || wired || bare, `says nothing: ${reason}`);
    const fits = (turn) => (turn & (wired | bare)) === wired;
    assert.ok(left.every(fits), reason);
    told[cell] = told[cell].filter(fits);
  }
}

/** The turns that the steps leave to the tiles, all in one list. */
export function readSceptically(puzzle, steps) {
  const reader = new Reader(puzzle);
  for (const step of steps) reader.read(step);
  return reader.told.flat();
}
