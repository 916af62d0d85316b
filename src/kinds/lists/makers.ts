import type { Size } from "../../grid/position.ts";
import type { Maker } from "../maker.ts";
import type { DefaultKind, KindName, Puzzle } from "../mod.ts";
import { lightEmAllMaker } from "../lightemall/maker.ts";
import { ricochetMaker } from "../ricochet/maker.ts";
import { substationsMaker } from "../substations/maker.ts";

/** Any kind's maker. Give it only its own puzzles and settings. */
export type AnyMaker = Maker<Puzzle, Size>;

export const MAKERS: Readonly<Record<KindName, AnyMaker>> = {
  lightemall: lightEmAllMaker,
  ricochet: ricochetMaker,
  substations: substationsMaker,
};

export const ALL_MAKERS: readonly AnyMaker[] = Object.values(MAKERS);
export const KIND_NAMES = Object.keys(MAKERS) as readonly KindName[];
export const DEFAULT_KIND: DefaultKind = "lightemall";
