/** A place on a board. Rows and columns count from 0 at the top left. */
export interface Position {
  /** Counted from 0 at the top. */
  readonly row: number;
  /** Counted from 0 at the left. */
  readonly col: number;
}

/** The extent of a board, in cells. */
export interface Size {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** The index of a position in a flat, row-major array. Engines call such an index a cell. */
export function cellAt({ width }: Size, { row, col }: Position): number {
  return row * width + col;
}

/** The inverse of {@linkcode cellAt}. */
export function positionOf({ width }: Size, cell: number): Position {
  return { row: Math.floor(cell / width), col: cell % width };
}

/** Whether two positions are the same place. */
export function samePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.col === b.col;
}

export function isAmong(places: readonly Position[], at: Position): boolean {
  return places.some((place) => samePosition(place, at));
}

/** The middle of a board, or the cell below and to the right of it. */
export function centreOf({ width, height }: Size): Position {
  return { row: Math.floor(height / 2), col: Math.floor(width / 2) };
}
