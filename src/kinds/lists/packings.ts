import type { Packing } from "../../toolkit/notation/packing.ts";
import type { KindName, Puzzle } from "../mod.ts";
import { lightEmAllPacking } from "../lightemall/packing.ts";
import { ricochetPacking } from "../ricochet/packing.ts";
import { substationsPacking } from "../substations/packing.ts";

export const PACKINGS: Readonly<Record<KindName, Packing<Puzzle>>> = {
  lightemall: lightEmAllPacking,
  ricochet: ricochetPacking,
  substations: substationsPacking,
};
