import type { Teaching } from "../../toolkit/graphics/drawing.ts";
import type { KindName, Puzzle } from "../mod.ts";
import { lightEmAllTeaching } from "../lightemall/teaching/mod.ts";
import { ricochetTeaching } from "../ricochet/teaching/mod.ts";
import { substationsTeaching } from "../substations/teaching/mod.ts";

export const TEACHINGS: Readonly<Record<KindName, Teaching<Puzzle>>> = {
  lightemall: lightEmAllTeaching,
  ricochet: ricochetTeaching,
  substations: substationsTeaching,
};

export function teachingOf({ kind }: Puzzle): Teaching<Puzzle> {
  return TEACHINGS[kind];
}
