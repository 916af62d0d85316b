// Squares and hexagons for the naive solvers, from angles and lengths alone. It shares no table, and
// no arithmetic of rows and columns, with src/.

function geometry(count: number, wallNames: Record<string, number>) {
  const sides = Array.from({ length: count }, (_, place) => 2 ** place);
  const stagger = count === 6 ? 0.5 : 0;
  const rowStep = Math.sqrt(1 - stagger ** 2);
  const wiresOf = (tile: number) => sides.filter((side) => tile & side);
  /** A tile with each wire moved from one angle, in steps anticlockwise from the right, to another. */
  const moved = (tile: number, to: (angle: number) => number) =>
    wiresOf(tile).reduce((sum, side) => sum + sides[(to(Math.log2(side)) + 2 * count) % count], 0);
  const centreOf = ({ row, col }) => ({ x: col + stagger * Math.abs(row % 2), y: row * rowStep });
  const placeAt = ({ x, y }) => {
    const row = Math.round(y / rowStep) + 0;
    return { row, col: Math.round(x - stagger * Math.abs(row % 2)) + 0 };
  };
  const digitsOf = (tile: number) => tile.toString(16).padStart(stagger ? 2 : 1, "0");
  const gap = stagger ? " " : "";
  return {
    sides,
    all: 2 ** count - 1,
    wallNames,
    facing: Object.fromEntries(sides.map((side) => [side, moved(side, (at) => at + count / 2)])),
    moved,
    centreOf,
    placeAt,
    digitsOf,
    /** The place one step away, which may be off the board. */
    step(from, side: number) {
      const { x, y } = centreOf(from);
      const angle = 2 * Math.PI * Math.log2(side) / count;
      return placeAt({ x: x + Math.cos(angle), y: y - Math.sin(angle) });
    },
    turnsOf(tile: number) {
      const turns = new Set<number>();
      for (; !turns.has(tile); tile = moved(tile, (at) => at - 1)) turns.add(tile);
      return [...turns];
    },
    flat: (rows: readonly string[]) =>
      rows.flatMap((row) => row.split(gap)).map((digits) => parseInt(digits, 16)),
    rowsOf: (tiles: number[], width: number) =>
      Array.from(
        { length: tiles.length / width },
        (_, row) => tiles.slice(row * width, (row + 1) * width).map(digitsOf).join(gap),
      ),
  };
}

export const SQUARES = geometry(4, { right: 1, bottom: 8 });
export const HEXAGONS = geometry(6, { "right": 1, "bottom-left": 16, "bottom-right": 32 });

export const geometryOf = ({ grid }: { grid?: string }) => grid === "hex" ? HEXAGONS : SQUARES;

/** For each cell and side, the cell that a wire could reach; and the board's geometry. */
export function neighboursOf(board) {
  const { width, height, wrap, walls = [], holes = [] } = board;
  const geometry = geometryOf(board);
  const { sides, facing, step, wallNames } = geometry;
  const neighbours: Record<number, number | undefined>[] = Array.from(
    { length: width * height },
    () => ({}),
  );
  neighbours.forEach((around, cell) => {
    const from = { row: Math.floor(cell / width), col: cell % width };
    for (const side of Object.values(wallNames)) {
      let to = step(from, side);
      if (!wrap && (to.row === height || to.col < 0 || to.col === width)) continue;
      // The last row joins the first as if it were even.
      if (to.row === height) to = { row: 0, col: step({ ...from, row: 0 }, side).col };
      const other = to.row * width + (to.col + width) % width;
      if (other !== cell) [around[side], neighbours[other][facing[side]]] = [other, cell];
    }
  });
  const close = ({ row, col }, side: number) => {
    const cell = row * width + col;
    const other = neighbours[cell][side];
    if (other !== undefined) neighbours[cell][side] = neighbours[other][facing[side]] = undefined;
  };
  for (const wall of walls) close(wall, wallNames[wall.side]);
  for (const hole of holes) for (const side of sides) close(hole, side);
  return Object.assign(neighbours, { geometry, sides, facing });
}
