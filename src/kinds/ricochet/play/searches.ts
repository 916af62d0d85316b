import { findKey } from "../solve.ts";

export const SEARCHES = { findKey };
