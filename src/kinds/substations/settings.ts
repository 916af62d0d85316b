import { InputError } from "../../core/errors.ts";
import { COUNT, type OptionsOf, refuseOption } from "../../core/options.ts";
import {
  assertClimbable,
  settleWires,
  WIRE_OPTIONS,
  type WireSettings,
} from "../wires/settings.ts";
import { outlineOf } from "../wires/shape.ts";
import { LEAST_RADIUS } from "./generator/districts.ts";
import { assertBoardSize, type SubstationsOptions } from "./model.ts";

/** Validated options. */
export interface SubstationsSettings extends WireSettings {
  readonly stations: number;
}

const TILES_A_STATION = 10;
const LARGEST = 60;

/** What `generate` takes for a Substations board, apart from its size. */
export const OPTIONS: OptionsOf<SubstationsOptions> = {
  stations: {
    ...COUNT,
    help: `how many stations; by default one for ${TILES_A_STATION} tiles`,
    since: 2,
  },
  ...WIRE_OPTIONS,
};

/** Fills in the defaults. It refuses what provably no board can meet. */
export function settle(options: SubstationsOptions): SubstationsSettings {
  const settings = settleWires(options, assertBoardSize);
  assertClimbable(settings, LARGEST, "a Substations board");
  const { width, height, wrap, walls } = settings;
  if (walls === 1 || Math.min(width, height) === 1 && !wrap || width * height === 4) {
    const [what, remedy] = walls === 1
      ? ["with walls 1", "fewer walls"]
      : [`of ${width}x${height}`, "a size of 7x7 or more"];
    throw new InputError(
      `Cannot make a Substations board ${what}: it would not need its radii; use ${remedy}`,
    );
  }
  const tiles = width * height - outlineOf(settings).holes!.length;
  const { stations = Math.max(tiles < 6 ? 1 : 2, Math.round(tiles / TILES_A_STATION)) } = options;
  if (stations * (LEAST_RADIUS + 1) > tiles) {
    refuseOption(
      "stations",
      stations,
      `each takes ${LEAST_RADIUS + 1} tiles or more, and there are ${tiles}; use fewer stations ` +
        "or a larger board",
    );
  }
  return { ...settings, stations };
}
