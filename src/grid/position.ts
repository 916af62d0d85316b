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

/** Why the position is not on the board, or `undefined` when it is. */
export function whyOffBoard({ width, height }: Size, { row, col }: Position): string | undefined {
  if (!Number.isInteger(row) || row < 0 || row >= height) {
    return `row ${row} is off the board, whose rows are 0 to ${height - 1}`;
  }
  if (!Number.isInteger(col) || col < 0 || col >= width) {
    return `col ${col} is off the board, whose columns are 0 to ${width - 1}`;
  }
  return undefined;
}

/** A position as messages write it: `row 2, col 4`. */
export function describePosition({ row, col }: Position): string {
  return `row ${row}, col ${col}`;
}

/** Positions as messages list them, cut short when many: `(row, col) (0,1) (2,2) and 9 more`. */
export function describePositions(positions: readonly Position[], most: number = 12): string {
  const shown = positions.slice(0, most).map(({ row, col }) => `(${row},${col})`).join(" ");
  const rest = positions.length - most;
  return `(row, col) ${shown}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** The middle of a board, or the cell below and to the right of it. */
export function centreOf({ width, height }: Size): Position {
  return { row: Math.floor(height / 2), col: Math.floor(width / 2) };
}
