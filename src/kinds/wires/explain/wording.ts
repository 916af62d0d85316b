// The sentences of an explanation.
import { countSides, type Direction, directionsOf, opposite } from "../../../grid/direction.ts";
import { describePosition, positionOf, type Size } from "../../../grid/position.ts";
import { listed } from "../../../core/words.ts";
import type { Flaw } from "../deduction/groups.ts";

const BESIDE: Readonly<Record<Direction, string>> = {
  up: "above it",
  right: "on its right",
  down: "below it",
  left: "on its left",
};

const FLAWS: Readonly<Record<Flaw, string>> = {
  loop: "close a loop",
  island: "seal off an island",
};

/** A supposition names at most this many of the tiles that it forces. */
const MOST_FORCED = 40;

function shapeName(tile: number): string {
  const twoWires = tile === opposite(tile) ? "straight" : "corner";
  return ["blank", "end", twoWires, "tee", "cross"][countSides(tile)];
}

/** Where a tile's wires point: `up and left`. */
export function pointing(tile: number): string {
  return listed(directionsOf(tile), "and");
}

/** A tile by its shape and place, without an article: `corner at row 2, col 0`. */
export function tileName(size: Size, cell: number, tile: number): string {
  return `${shapeName(tile)} at ${describePosition(positionOf(size, cell))}`;
}

/** What a neighbouring thing is, or does, that decides a side of a tile. */
export type Circumstance = "border" | "wall" | "itself" | "end" | "wired" | "bare";

/** The clause for one circumstance on some sides of a tile. */
export function sidesClause(circumstance: Circumstance, sides: number): string {
  const beside = listed(directionsOf(sides).map((direction) => BESIDE[direction]), "and");
  const [one, several] = {
    border: [`the border is ${beside}`],
    wall: [`a wall is ${beside}`, `walls are ${beside}`],
    itself: [`a wire ${listed(directionsOf(sides), "or")} would only wrap round to itself`],
    end: [`the tile ${beside} is also an end`, `the tiles ${beside} are also ends`],
    wired: [`the tile ${beside} has a wire toward it`, `the tiles ${beside} have wires toward it`],
    bare: [
      `the tile ${beside} has no wire toward it`,
      `the tiles ${beside} have no wire toward it`,
    ],
  }[circumstance];
  return countSides(sides) > 1 && several ? several : one;
}

function pointingAny(tiles: readonly number[]): string {
  return `pointing ${tiles.map(pointing).join(countSides(tiles[0]) > 1 ? ", or " : " or ")}`;
}

/** The clause for turns that a medium rule strikes. */
export function wouldCause(tiles: readonly number[], flaw: Flaw): string {
  return `${pointingAny(tiles)} would ${FLAWS[flaw]}`;
}

/** The clause for a turn that an earlier step struck. */
export function ruledOut(tile: number): string {
  return `${pointingAny([tile])} is ruled out`;
}

/** A tile that has one turn only. */
export function unturnable(name: string): string {
  return `The ${name} looks the same however it is turned.`;
}

/** What follows for a tile, and why. */
export function conclusion(name: string, claim: string, clauses: readonly string[]): string {
  if (clauses.length === 0) return unturnable(name);
  const first = clauses.slice(0, -1).map((clause) => `${clause}, `).join("");
  return `The ${name} ${claim}: ${first}${first && "and "}${clauses.at(-1)}.`;
}

/** The claim that a tile has wires on some sides and none on others. */
export function sideClaim(wired: number, bare: number): string {
  const claims = [
    ...(wired ? [`must have a wire ${pointing(wired)}`] : []),
    ...(bare ? [`cannot point ${listed(directionsOf(bare), "or")}`] : []),
  ];
  return claims.join(" and ");
}

/** How a supposition ends. */
export interface Refutation {
  /** The cells that it settles, with their tiles, in order. */
  readonly forced: readonly (readonly [cell: number, tile: number])[];
  readonly trouble: Flaw | "stuck";
  readonly troubleAt: number;
}

/** A supposition followed to its contradiction. */
export function supposition(size: Size, cell: number, tile: number, end: Refutation): string {
  const place = (cell: number): string => {
    const { row, col } = positionOf(size, cell);
    return `(${row},${col})`;
  };
  const moves = end.forced.slice(0, MOST_FORCED)
    .map(([cell, tile]) => `${place(cell)} points ${pointing(tile)}; `);
  const rest = end.forced.length - moves.length;
  const outcome = end.trouble === "stuck"
    ? `the tile at ${place(end.troubleAt)} has no turn left`
    : `the wires at ${place(end.troubleAt)} ${FLAWS[end.trouble]}`;
  return `Suppose that the ${tileName(size, cell, tile)} points ${pointing(tile)}. Then ` +
    `${moves.join("")}${rest > 0 ? `${rest} more follow; ` : ""}${moves.length > 0 ? "and " : ""}` +
    `${outcome}. So that turn is ruled out.`;
}

/** A turn that no rule gives. */
export function searched(name: string, tile: number, isUnique: boolean): string {
  return isUnique
    ? `No rule settles the ${name}, but a search shows that it must point ${pointing(tile)}.`
    : `No rule settles the ${name}. Let it point ${pointing(tile)}, which leads to a solution.`;
}

/** The mending of a mistake. */
export function corrected(name: string, tile: number): string {
  return `No solution has the ${name} as it is settled. Turn it to point ${pointing(tile)}.`;
}
