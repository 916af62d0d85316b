import { InputError } from "../../../core/errors.ts";
import { CELL } from "../../../shapes/cells.ts";
import { stationShapes, tileShapes, wireColours } from "../../wires/drawing/wires.ts";
import { GAME_PALETTE } from "../../../shapes/palette.ts";
import { group } from "../../../shapes/shapes.ts";
import { svgDocument } from "../../../shapes/svg.ts";

/** One tile as an SVG document, `size` pixels square. The wire may have any CSS colour. */
export function tileSvg(
  tile: number,
  size: number,
  wireWidth: number,
  wireColor: string,
  hasStation: boolean,
): string {
  for (const [name, pixels] of [["size", size], ["wire width", wireWidth]] as const) {
    if (Number.isFinite(pixels) && pixels > 0) continue;
    throw new InputError(`Cannot draw a tile with ${name} ${pixels}: give a number above 0`);
  }
  const scale = size / CELL;
  const look = {
    background: wireColours(GAME_PALETTE).darkTile,
    colour: wireColor,
    width: wireWidth / scale,
  };
  const shapes = [
    ...tileShapes(tile, look),
    ...hasStation ? stationShapes({ row: 0, col: 0 }, GAME_PALETTE) : [],
  ];
  const title = hasStation ? "Tile with the power station" : "Tile";
  return svgDocument([group(shapes, { x: 0, y: 0 }, scale)], { width: size, height: size, title });
}
