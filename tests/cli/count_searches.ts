// Preloaded into gridpress, to tell on exit which searches it made for Ricochet puzzles.

import { KINDS } from "../../src/kinds/mod.ts";

const made = [];

for (const name of ["solve", "checkOptimal", "checkUnique"]) {
  const search = KINDS.ricochet[name];
  KINDS.ricochet[name] = (...args) => {
    made.push(name);
    return search(...args);
  };
}

addEventListener("unload", () => console.error(`searches: ${made.join(" ")}`));
