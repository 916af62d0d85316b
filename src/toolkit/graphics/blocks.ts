import { INK } from "./palette.ts";
import { line } from "./paths.ts";
import { type Extent, group, inked, type Shape } from "./shapes.ts";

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

/** Panels from left to right, with their tops level. */
export function row(panels: readonly Panel[], gap: number): Panel {
  let left = 0;
  const placed = panels.map((panel) => {
    left += panel.width + gap;
    return shifted(panel, left - gap - panel.width);
  });
  return { ...overlay(placed), width: Math.max(0, left - gap) };
}

/** A panel in the middle of a width. */
export function centred(panel: Panel, width: number): Block {
  return shifted(panel, (width - panel.width) / 2);
}

/** A level line. */
export function rule(width: number, weight: number, colour: string = INK): Panel {
  const path = line(0, weight / 2, width, weight / 2);
  return { width, height: weight, draw: () => [inked(path, { stroke: colour, width: weight })] };
}

/** A block of running matter, which {@linkcode pour} deals onto pages. */
export interface Flowing extends Block {
  /** The space above it, which is dropped at the top of a page. */
  readonly gap?: number;
  /** Whether it must not end a page, as a heading must not. */
  readonly staysWithNext?: boolean;
}

/** Stacks blocks, in order, into as many pages of one height as they need. */
export function pour(blocks: readonly Flowing[], height: number): Block[] {
  const pages: Block[][] = [];
  let bottom = Infinity;
  blocks.forEach((block, i) => {
    let needed = block.height;
    for (let next = i + 1; blocks[next - 1].staysWithNext && next < blocks.length; next++) {
      const more = (blocks[next].gap ?? 0) + blocks[next].height;
      // What no page could hold together is parted.
      if (needed + more > height) break;
      needed += more;
    }
    let top = bottom + (block.gap ?? 0);
    if (top + needed > height) {
      pages.push([]);
      top = 0;
    }
    pages.at(-1)!.push(shifted(block, 0, top));
    bottom = top + block.height;
  });
  return pages.map(overlay);
}
