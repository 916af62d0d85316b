// Sets of cells as a table of parents, in which a root is its own parent.

/** Puts every cell in a set of its own. */
export function separate(parent: Int32Array): void {
  for (let cell = 0; cell < parent.length; cell++) parent[cell] = cell;
}

/** Finds a cell's root, and shortens the path to it. */
export function flatRoot(parent: Int32Array, cell: number): number {
  const above = parent[cell];
  let root = parent[parent[above]];
  while (parent[root] !== root) root = parent[root] = parent[parent[root]];
  return parent[cell] = parent[above] = root;
}

/** Unites the sets of two cells, and returns how many sets fewer there are: 1 or 0. */
export function unite(parent: Int32Array, a: number, b: number): number {
  const rootA = flatRoot(parent, a), rootB = flatRoot(parent, b), gap = rootA - rootB;
  parent[rootA] = parent[rootB] = rootB + (gap & gap >> 31);
  return (gap | rootB - rootA) >>> 31;
}
