import { wiresSearches } from "../../wires/play/searches.ts";
import { SubstationsSearch } from "../solve.ts";

export const SEARCHES = wiresSearches(SubstationsSearch);
