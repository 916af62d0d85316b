// Sets of cells as a table of parents, in which a root is its own parent.

/** Puts every cell in a set of its own. */
export function separate(parent: Int32Array): void {
  for (let cell = 0; cell < parent.length; cell++) parent[cell] = cell;
}

/** Finds a cell's root, and halves the path to it. */
export function flatRoot(parent: Int32Array, cell: number): number {
  while (parent[cell] !== cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

/** Unites the sets of two cells. False if they were one already. */
export function unite(parent: Int32Array, a: number, b: number): boolean {
  const rootA = flatRoot(parent, a), rootB = flatRoot(parent, b);
  parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  return rootA !== rootB;
}
