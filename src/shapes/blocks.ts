import { type Extent, group, type Shape } from "./shapes.ts";

/** A strip of a page. Its height is known at once; its shapes are made only if it is printed. */
export interface Block {
  readonly height: number;
  /** Its shapes, with its top left corner at the origin. */
  draw(): Shape[];
}

/** A block that is also limited in width. */
export interface Panel extends Block, Extent {}

export function space(height: number): Block {
  return { height, draw: () => [] };
}

/** A block moved to the right and down. */
export function shifted(block: Block, x: number, y: number = 0): Block {
  if (x === 0 && y === 0) return block;
  return {
    height: y + block.height,
    draw() {
      const shapes = block.draw();
      return shapes.length === 0 ? [] : [group(shapes, { x, y })];
    },
  };
}

/** Blocks that start at the same corner. */
export function overlay(blocks: readonly Block[]): Block {
  return {
    height: blocks.reduce((tallest, { height }) => Math.max(tallest, height), 0),
    draw: () => blocks.flatMap((block) => block.draw()),
  };
}

/** Blocks one below another. */
export function stack(blocks: readonly Block[], gap: number = 0): Block {
  let top = 0;
  return overlay(blocks.map((block) => {
    const placed = shifted(block, 0, top);
    top = placed.height + gap;
    return placed;
  }));
}

/** Stacks blocks, in order, into as many columns of one height as they need. */
export function pour(blocks: readonly Block[], height: number, gap: number): Block[] {
  const columns: Block[][] = [];
  for (const block of blocks) {
    const last = columns.at(-1);
    if (last && stack([...last, block], gap).height <= height) last.push(block);
    else columns.push([block]);
  }
  return columns.map((column) => stack(column, gap));
}
