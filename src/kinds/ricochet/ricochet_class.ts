import type { Direction } from "../../grid/direction.ts";
import { GaveUpError, InputError } from "../../core/errors.ts";
import { Workspace } from "../../core/workspace.ts";
import { describePosition, whyOffBoard } from "../../core/error_wording.ts";
import { cellAt, type Position, samePosition, type Size } from "../../grid/position.ts";
import { findKey } from "./key.ts";
import { assertBoardSize, type RicochetPuzzle, ROBOT_NAMES } from "./model.ts";

/**
 * The basic Ricochet, built step by step: one robot among blocks.
 *
 * @example
 * ```ts
 * import { Ricochet } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = new Ricochet();
 * puzzle.newPuzzle(3, 3);
 * puzzle.setBlock(0, 2);
 * puzzle.setRobot(2, 0);
 * puzzle.setTarget(0, 1);
 * assert.deepEqual(puzzle.solve(), ["up", "right"]);
 * ```
 */
export class Ricochet {
  #size?: Size;
  readonly #blocks = new Map<number, Position>();
  readonly #pieces = new Map<"robot" | "target", Position>();

  /** Starts afresh with an empty board. */
  newPuzzle(rows: number, columns: number): void {
    const size = { width: columns, height: rows };
    assertBoardSize(size, 1);
    this.#size = size;
    this.#blocks.clear();
    this.#pieces.clear();
  }

  /** Puts a block on a cell that holds neither the robot nor the target. */
  setBlock(row: number, col: number): void {
    const block = { row, col };
    const cell = this.#cellFor("block", block);
    for (const [piece, position] of this.#pieces) {
      if (samePosition(position, block)) refuse("block", block, `the ${piece} is there`);
    }
    this.#blocks.set(cell, block);
  }

  /** Puts the robot on a cell, or moves it there. */
  setRobot(row: number, col: number): void {
    this.#place("robot", { row, col });
  }

  /** Puts the target on a cell, or moves it there. */
  setTarget(row: number, col: number): void {
    this.#place("target", { row, col });
  }

  /** The shortest list of moves, or `null` when there is none. */
  solve(): Direction[] | null {
    const [robot, target] = [this.#pieces.get("robot"), this.#pieces.get("target")];
    if (!this.#size || !robot || !target) {
      const missing = !this.#size ? "newPuzzle" : !robot ? "setRobot" : "setTarget";
      throw new InputError(`Cannot solve yet: call ${missing} first`);
    }
    const puzzle: RicochetPuzzle = {
      version: 1,
      kind: "ricochet",
      ...this.#size,
      blocks: [...this.#blocks.values()],
      walls: [],
      robots: [{ name: ROBOT_NAMES[0], ...robot }],
      target,
    };
    const { solution, analysis } = findKey(puzzle, {}, new Workspace());
    if (solution === undefined) throw new GaveUpError(`Cannot solve: ${analysis.reason}`);
    return solution && solution.moves.map(({ direction }) => direction);
  }

  #place(piece: "robot" | "target", position: Position): void {
    const isBlocked = this.#blocks.has(this.#cellFor(piece, position));
    if (isBlocked) refuse(piece, position, "there is a block there");
    this.#pieces.set(piece, position);
  }

  #cellFor(piece: string, position: Position): number {
    if (!this.#size) refuse(piece, position, "call newPuzzle first");
    const cause = whyOffBoard(this.#size, position);
    if (cause) refuse(piece, position, cause);
    return cellAt(this.#size, position);
  }
}

function refuse(piece: string, position: Position, cause: string): never {
  throw new InputError(`Cannot place ${piece} at ${describePosition(position)}: ${cause}`);
}
