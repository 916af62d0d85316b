import { wiresSearches } from "../../wires/play/searches.ts";
import { LightEmAllSearch } from "../solve.ts";

export const SEARCHES = wiresSearches(LightEmAllSearch);
