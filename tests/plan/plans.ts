import { buildPlan, parsePuzzles } from "../../mod.ts";

/** A `[[section]]` table with these keys. */
export function section(keys) {
  const lines = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[[section]]\n${lines.join("")}`;
}

export function textOf(built, path) {
  return new TextDecoder().decode(built.files.get(path));
}

/** The puzzles of a plan, in order. */
export async function puzzlesOf(toml, options = {}) {
  return parsePuzzles(textOf(await buildPlan(toml, options), "puzzles.jsonl"));
}

export async function idsOf(toml, options = {}) {
  return (await puzzlesOf(toml, options)).map(({ id }) => id);
}

/** The least of a wire board's eight turns and mirror images, as rows of tile shapes. */
export function naiveForm({ tiles }) {
  const shapeOf = (digit) =>
    "5a".includes(digit) ? "-" : parseInt(digit, 16).toString(2).replaceAll("0", "").length;
  let rows = tiles.map((row) => [...row].map(shapeOf));
  const forms = [];
  for (let turn = 0; turn < 4; turn++) {
    rows = rows[0].map((_, col) => rows.map((row) => row[col]).reverse());
    forms.push(rows.join("/"), rows.toReversed().join("/"));
  }
  return forms.sort()[0];
}
