import { FIRST_CELL, type Geometry } from "../../../toolkit/graphics/geometry.ts";
import { type TileLook, wireColours, wireShapes } from "../drawing/wires.ts";
import { blend, letteringOn } from "../../../toolkit/graphics/palette.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Stamp } from "../../../toolkit/ui/sprites.ts";
import { CORNERS, inCorner, lockShape, ORIGIN } from "../../../toolkit/ui/marks.ts";
import type { Theme } from "../../../toolkit/ui/theme.ts";
import type { Station } from "./game.ts";

/** A tile's look, with a number to stand in its corner. */
export interface NotedLook extends TileLook {
  readonly note?: string;
}

/** How a kind shows its power. `index` tells its stations apart. */
export interface PowerStyle {
  tile(distance: number, station: Station, index: number, theme: Theme): NotedLook;
  station(geometry: Geometry, station: Station, index: number, theme: Theme): Shape[];
}

/** Stands for a tile whose wires are drawn apart from it, as they are while they turn. */
export const BARE = 255;

/** The stamps of a board's tiles, each worked out once. */
export class TileStamps {
  /** A hole shows what lies behind the board. */
  readonly hole: Stamp;

  readonly #geometry: Geometry;
  readonly #style: PowerStyle;
  readonly #theme: Theme;
  readonly #stations: readonly Station[];
  /** For each station, by a code for all else that a stamp depends on. */
  readonly #stamps: Map<number, Stamp>[];

  constructor(geometry: Geometry, stations: readonly Station[], style: PowerStyle, theme: Theme) {
    this.#geometry = geometry;
    this.#stations = stations;
    this.#style = style;
    this.#theme = theme;
    this.#stamps = stations.map(() => new Map());
    this.hole = {
      key: theme.paper,
      draw: () => [inked(geometry.cellPath(FIRST_CELL), { fill: theme.paper })],
    };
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
      stamp = this.inLook(tile, this.look(feeder, distance), locked);
      this.#stamps[feeder].set(code, stamp);
    }
    return stamp;
  }

  inLook(tile: number, look: NotedLook, locked: boolean): Stamp {
    const key = [...Object.values(look), tile, locked, this.#theme.paper].join();
    return { key, draw: () => this.#shapes(tile, look, locked) };
  }

  /** A tile that fills its cell. A locked one is tinted and has a padlock. */
  #shapes(tile: number, look: NotedLook, locked: boolean): Shape[] {
    const geometry = this.#geometry;
    const contrast = letteringOn(look.background);
    const ground = blend(look.background, contrast, locked ? 0.13 : 0);
    const grout = blend(look.background, wireColours(this.#theme).cutOffWire, 0.35);
    const lettering = { size: 25, bold: true, fill: blend(ground, contrast, 0.7) };
    const note = look.note ? [centredText(look.note, ORIGIN, lettering)] : [];
    return [
      inked(geometry.cellPath(FIRST_CELL), { fill: grout }),
      inked(geometry.cellPath(FIRST_CELL, 1.5), { fill: ground }),
      ...tile === BARE ? [] : wireShapes(geometry, [{ ...FIRST_CELL, tile }], look),
      inCorner(geometry, FIRST_CELL, CORNERS.number, note),
      ...locked ? [lockShape(geometry, blend(ground, contrast, 0.6))] : [],
    ];
  }
}
