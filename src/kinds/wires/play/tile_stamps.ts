import { cellBox } from "../../../shapes/cells.ts";
import { type TileLook, tileLook, wireColours, wireShapes } from "../drawing/wires.ts";
import { blend, letteringOn } from "../../../shapes/palette.ts";
import { rectangle } from "../../../shapes/paths.ts";
import { inked, type Shape } from "../../../shapes/shapes.ts";
import { LEFT, RIGHT } from "../../../grid/direction.ts";
import type { Position } from "../../../grid/position.ts";
import { CUT_OFF } from "../joins.ts";
import type { Stamp } from "../../../screen/brush.ts";
import { lockShapes } from "../../../screen/marks.ts";
import { cellIcon } from "../../../screen/paint.ts";
import { currentTheme, type Theme } from "../../../screen/theme.ts";

/** Stands for a tile whose wires are drawn apart from it, as they are while they turn. */
export const BARE = 16;

const ORIGIN: Position = { row: 0, col: 0 };

/** A tile that fills its cell. A locked one is tinted and has a padlock. */
function cellShapes(tile: number, look: TileLook, locked: boolean, theme: Theme): Shape[] {
  const contrast = letteringOn(look.background);
  const ground = blend(look.background, contrast, locked ? 0.13 : 0);
  return [
    inked(rectangle(cellBox(ORIGIN)), {
      fill: blend(look.background, wireColours(theme).cutOffWire, 0.35),
    }),
    inked(rectangle(cellBox(ORIGIN, 1.5)), { fill: ground }),
    ...tile === BARE ? [] : wireShapes([{ ...ORIGIN, tile }], look),
    ...locked ? lockShapes(blend(ground, contrast, 0.6)) : [],
  ];
}

/** The stamps of a board's tiles, each worked out once. */
export class TileStamps {
  readonly radius: number;
  readonly #theme: Theme;
  readonly #stamps = new Map<number, Stamp>();

  constructor(radius: number, theme: Theme) {
    this.radius = radius;
    this.#theme = theme;
  }

  of(tile: number, distance: number, locked: boolean): Stamp {
    const code = 2 * ((BARE + 1) * distance + tile) + Number(locked);
    let stamp = this.#stamps.get(code);
    if (!stamp) {
      const look = tileLook(distance, this.radius, this.#theme);
      const key = [...Object.values(look), tile, locked].join();
      this.#stamps.set(
        code,
        stamp = { key, draw: () => cellShapes(tile, look, locked, this.#theme) },
      );
    }
    return stamp;
  }
}

/** A tile that is lit, one that is out of range, and one that is cut off. */
export function legendPictures(): HTMLElement[] {
  const stamps = new TileStamps(1, currentTheme());
  return [0, 2, CUT_OFF].map((distance) =>
    cellIcon(stamps.of(LEFT | RIGHT, distance, false).draw(), 26)
  );
}
