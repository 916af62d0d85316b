import { cellBox } from "../../../toolkit/graphics/cells.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { type TileLook, wireColours, wireShapes } from "../drawing/wires.ts";
import { blend, letteringOn } from "../../../toolkit/graphics/palette.ts";
import { rectangle } from "../../../toolkit/graphics/paths.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Position } from "../../../grid/position.ts";
import type { Stamp } from "../../../toolkit/ui/brush.ts";
import { lockShapes } from "../../../toolkit/ui/marks.ts";
import type { Theme } from "../../../toolkit/ui/theme.ts";
import type { Station } from "./game.ts";

/** A tile's look, with a number to stand in its corner. */
export interface NotedLook extends TileLook {
  readonly note?: string;
}

/** How a kind shows its power. `index` tells its stations apart. */
export interface PowerStyle {
  tile(distance: number, station: Station, index: number, theme: Theme): NotedLook;
  station(station: Station, index: number, theme: Theme): Shape[];
}

/** Stands for a tile whose wires are drawn apart from it, as they are while they turn. */
export const BARE = 16;

const ORIGIN: Position = { row: 0, col: 0 };

/** A tile that fills its cell. A locked one is tinted and has a padlock. */
function cellShapes(tile: number, look: NotedLook, locked: boolean, theme: Theme): Shape[] {
  const contrast = letteringOn(look.background);
  const ground = blend(look.background, contrast, locked ? 0.13 : 0);
  return [
    inked(rectangle(cellBox(ORIGIN)), {
      fill: blend(look.background, wireColours(theme).cutOffWire, 0.35),
    }),
    inked(rectangle(cellBox(ORIGIN, 1.5)), { fill: ground }),
    ...tile === BARE ? [] : wireShapes(geometryOf({}), [{ ...ORIGIN, tile }], look),
    ...look.note
      ? [
        centredText(look.note, { x: 18, y: 19 }, {
          size: 25,
          bold: true,
          fill: blend(ground, contrast, 0.7),
        }),
      ]
      : [],
    ...locked ? lockShapes(blend(ground, contrast, 0.6)) : [],
  ];
}

export function stampOf(tile: number, look: NotedLook, locked: boolean, theme: Theme): Stamp {
  const key = [...Object.values(look), tile, locked].join();
  return { key, draw: () => cellShapes(tile, look, locked, theme) };
}

/** The stamps of a board's tiles, each worked out once. */
export class TileStamps {
  readonly #style: PowerStyle;
  readonly #theme: Theme;
  readonly #stations: readonly Station[];
  /** For each station, by a code for all else that a stamp depends on. */
  readonly #stamps: Map<number, Stamp>[];

  /** A hole shows what lies behind the board. */
  readonly hole: Stamp = {
    key: "hole",
    draw: () => [inked(rectangle(cellBox(ORIGIN)), { fill: this.#theme.paper })],
  };

  constructor(stations: readonly Station[], style: PowerStyle, theme: Theme) {
    this.#stations = stations;
    this.#style = style;
    this.#theme = theme;
    this.#stamps = stations.map(() => new Map());
  }

  /** Whether these stamps still hold. They depend on the stations' radii, and not on their places. */
  suit(stations: readonly Station[]): boolean {
    return stations.every(({ radius }, index) => radius === this.#stations[index].radius);
  }

  look(feeder: number, distance: number): NotedLook {
    return this.#style.tile(distance, this.#stations[feeder], feeder, this.#theme);
  }

  of(tile: number, feeder: number, distance: number, locked: boolean): Stamp {
    const code = 2 * ((BARE + 1) * distance + tile) + Number(locked);
    let stamp = this.#stamps[feeder].get(code);
    if (!stamp) {
      stamp = stampOf(tile, this.look(feeder, distance), locked, this.#theme);
      this.#stamps[feeder].set(code, stamp);
    }
    return stamp;
  }
}
