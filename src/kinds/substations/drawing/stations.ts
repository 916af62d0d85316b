// Stations and their power in the game's look, which the page draws too.

import type { Geometry } from "../../../toolkit/graphics/geometry.ts";
import { blend, letteringOn, type Palette } from "../../../toolkit/graphics/palette.ts";
import { circle } from "../../../toolkit/graphics/paths.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { type TileLook, tileLook } from "../../wires/drawing/wires.ts";
import { isLit } from "../../wires/joins.ts";
import type { Station } from "../model.ts";

const ON_LIGHT = ["#c2570a", "#1668b8", "#c22a63", "#1c7d45", "#7440bd", "#0b7c86", "#8a6d00"];
const ON_DARK = ["#ffc531", "#4cc3ff", "#ff6b9a", "#5fe394", "#bb9bff", "#ff8a47", "#a9f0ea"];

/** The colours repeat, so nothing may rest on them alone. */
export function stationColour(index: number, { isDark }: Palette): string {
  const colours = isDark ? ON_DARK : ON_LIGHT;
  return colours[index % colours.length];
}

/** How many earlier stations a colour is chosen against: a few rows of them, on any board. */
const RIVALS = 200;

/**
 * A number for `stationColour` for each station, such that those of one colour stand far apart.
 * It goes by their places alone, and so gives nothing away.
 */
export function spreadShades(stations: readonly Station[]): number[] {
  const shades: number[] = [];
  stations.forEach(({ row, col }, index) => {
    const nearest = ON_LIGHT.map(() => Infinity);
    for (let rival = Math.max(0, index - RIVALS); rival < index; rival++) {
      const gap = Math.abs(stations[rival].row - row) + Math.abs(stations[rival].col - col);
      nearest[shades[rival]] = Math.min(nearest[shades[rival]], gap);
    }
    shades.push(nearest.indexOf(Math.max(...nearest)));
  });
  return shades;
}

/** The look of a tile at a distance from a station: as in any wire puzzle, but lit in its colour. */
export function fedLook(
  distance: number,
  radius: number,
  colour: string,
  palette: Palette,
): TileLook {
  const look = tileLook(distance, radius, palette);
  if (!isLit(distance, radius)) {
    return look.core ? { ...look, colour: blend(colour, "#ffffff", 0.4) } : look;
  }
  return { ...look, colour, background: blend(palette.paper, colour, palette.isDark ? 0.3 : 0.16) };
}

/** The usual size of a station's number, in the units of its cell. */
const NUMBER_SIZE = 44;

/**
 * A station: its radius on a disc, small enough to show how its tile is turned. Where no type may
 * be smaller than `leastSize`, the disc grows with its number.
 */
export function substationShapes(
  geometry: Geometry,
  station: Station,
  colour: string,
  { paper }: Palette,
  leastSize: number = 0,
): Shape[] {
  const centre = geometry.centreOf(station);
  const number = `${station.radius}`;
  const size = Math.max(leastSize, NUMBER_SIZE * Math.min(1, 1.7 / number.length));
  const radius = Math.max(29, size * (0.3 + 0.23 * number.length));
  return [
    inked(circle(centre, radius + 3), { fill: paper }),
    inked(circle(centre, radius), { fill: colour }),
    centredText(number, centre, { size, bold: true, fill: letteringOn(colour) }),
  ];
}
