import { refuse } from "../../core/errors.ts";
import { likelyWord, suggestion } from "../../core/spelling.ts";
import { quoted, toAscii } from "../../core/error_wording.ts";
import type { Position } from "../../grid/position.ts";
import type { PlacedLine } from "./picture.ts";

/** How the value of a rule starts. */
const VALUES = {
  number: /^\d+$/,
  place: /^\(?\d+\s*,\s*\d+/,
  switch: /^(yes|no|true|false|on|off)$/i,
};

/** What a property is for. */
export interface PropertyUse {
  /** Its value, if it bears on the rules. Then even a misspelt one must not pass as a title. */
  readonly rule?: keyof typeof VALUES;
  /** What people call it who do not know its name. */
  readonly synonyms?: readonly string[];
  /** What its value must be like, if its name is common in titles, which the line otherwise is. */
  readonly onlyWith?: RegExp;
  /** An example, if it is given for one letter of the picture. */
  readonly lettered?: string;
}

/** The names that may stand above a grid, as `name: value`. */
export type PropertyNames = Readonly<Record<string, PropertyUse>>;

/** A line that reads `name: value`, or `name A: value` with a letter. */
interface Property {
  readonly name: string;
  readonly letter?: string;
  readonly value: string;
}

/** Words that are followed by a number in a title. Any other might be meant as a rule. */
const TITLE_WORDS = new RegExp(
  "\\b(puzzle|board|grid|problem|example|exercise|question|task|test|case|level|round|stage|set|" +
    "sheet|page|part|chapter|section|book|volume|vol|issue|edition|number|no|nr|title|name|" +
    "class|group|grade|week|day|date|month|year|time|seed|version|difficulty|score|point|par|" +
    "move|solution|solved|unique|optimal|robot|size|\\w+day|woche|tag|aufgabe|blatt|seite|stufe|" +
    "semana|nivel|hoja|ejercicio)s?\\b",
);

const WITH_COLON = /^[-*"\s]*([a-z][a-z _-]{0,30}?)(?: ([a-z]))?"?\s*[:=](.*)$/is;
const WITHOUT_COLON =
  /^([a-z][a-z _-]{0,30}?)(?:(?: is| of| at| ?-+>?)?\s+(\(?\d.*|yes|no|true|false))?$/i;

/** The known name that some words are, however they are joined. */
function knownAs(words: string, known: PropertyNames): string | undefined {
  const joined = words.toLowerCase().replace(/[ _-]/g, "");
  return Object.keys(known).find((name) => name.replace("-", "") === joined);
}

/** The known name that some other words are likely meant as. */
function meantAs(words: string, known: PropertyNames): string | undefined {
  const names = Object.keys(known);
  const parts = words.toLowerCase().split(/[ _-]/);
  return (parts.length === 1 ? likelyWord(words, names) : undefined) ??
    names.find((name) =>
      known[name].rule &&
      parts.some((part) => part === name || known[name].synonyms?.includes(part))
    );
}

/** Without a colon, only a rule with a value of its own form is no title: "Station 5" is one. */
function ruleOn(line: string, known: PropertyNames): Property | undefined {
  const [, words, value] = line.match(WITHOUT_COLON) ?? [];
  if (words === undefined) return undefined;
  const name = knownAs(words, known);
  const { rule } = known[name ?? meantAs(words, known) ?? ""] ?? {};
  if (value === undefined) return name && rule === "switch" ? { name, value: "yes" } : undefined;
  return rule && VALUES[rule].test(value)
    ? { name: name ?? words.toLowerCase(), value }
    : undefined;
}

/** The property that a line states, known or not. A title may hold a colon too. */
export function propertyOn(line: string, known: PropertyNames): Property | undefined {
  const [, words, letter, rest] = line.trim().match(WITH_COLON) ?? [];
  if (words === undefined) return ruleOn(line.trim(), known);
  const name = knownAs(words, known) ?? words.toLowerCase();
  const value = rest.trim();
  const property = { name, letter: letter?.toUpperCase(), value };
  const names = Object.keys(known).filter((other) => known[other].onlyWith?.test(value) ?? true);
  if (names.includes(name)) return property;
  // "Sizes: 3" and "Week: 3" are titles, but "Wrpa: yes" and "Range: 1" are slips.
  const isSlip = words === name && !name.includes(" ") && likelyWord(name, names);
  const isSetting = /^(\(?\d+(\s*,\s*\d+)?\)?|yes|no|true|false|on|off)$/i.test(value);
  return isSlip || (isSetting && !TITLE_WORDS.test(name)) ? property : undefined;
}

/** A place as a property's value. */
export function placeValue({ row, col }: Position): string {
  return `${row},${col}`;
}

/** Users' text as a property's value: as it is when plain, and otherwise as a JSON string. */
export function textValue(text: string): string {
  return /^[\p{L}\d_]([\p{L}\d_ .-]*[\p{L}\d_])?$/u.test(text)
    ? text
    : toAscii(JSON.stringify(text));
}

/** The `name: value` lines above a grid. Each is taken once, so that none is dropped in silence. */
export class Properties {
  readonly #values = new Map<string, PlacedLine>();
  readonly #known: PropertyNames;

  constructor(known: PropertyNames) {
    this.#known = known;
  }

  /** Keeps the line if it is a property, and says whether it was. */
  add({ text, place }: PlacedLine): boolean {
    const property = propertyOn(text, this.#known);
    if (!property) return false;
    const { name, letter, value } = property;
    if (!Object.hasOwn(this.#known, name)) {
      const advice = suggestion(meantAs(name, this.#known) ?? name, Object.keys(this.#known));
      refuse(
        place,
        `unknown property ${quoted(name)}; ${advice} (if it is a title, put // before it)`,
      );
    }
    const { lettered } = this.#known[name];
    if (lettered && !letter) refuse(place, `name a ${name} as in "${lettered}"`);
    const key = letter ? `${name} ${letter}` : name;
    if (this.#values.has(key)) refuse(place, `${key} is given twice`);
    this.#values.set(key, { text: value, place: `${place}, ${key}` });
    return true;
  }

  /** The properties that have not been taken. */
  get left(): string[] {
    return [...this.#values.keys()];
  }

  take(key: string, form: RegExp, example: string): RegExpMatchArray | undefined {
    const value = this.#values.get(key);
    this.#values.delete(key);
    return value && (value.text.match(form) ??
      refuse(value.place, `expected a value such as ${example} but found ${quoted(value.text)}`));
  }

  /** Whether a property that is yes or no is there and says yes. */
  takeSwitch(key: string): boolean {
    return this.take(key, /^(?:(yes|true|on|1)|no|false|off|0)$/i, "yes")?.[1] !== undefined;
  }

  takeText(key: string): string | undefined {
    const jsonOrPlain = /^(?:("(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|[^"].*)$/s;
    const [plain, json] = this.take(key, jsonOrPlain, 'week-3 or "week: 3"') ?? [];
    return json === undefined ? plain : JSON.parse(json);
  }

  /** A row and column, and whatever else the pattern `rest` captures after them. */
  takePlace(key: string, rest: string = ""): { position: Position; rest?: string } | undefined {
    const match = this.take(key, new RegExp(`^(\\d+)\\s*,\\s*(\\d+)${rest}$`, "i"), "2,4");
    return match && { position: { row: Number(match[1]), col: Number(match[2]) }, rest: match[3] };
  }

  /** The text that a lettered property gives for each letter, in the order given. */
  takeLettered(name: string): [letter: string, text: string][] {
    const keys = [...this.#values.keys()].filter((key) => key.startsWith(`${name} `));
    return keys.map((key) => [key.at(-1)!, this.takeText(key)!]);
  }

  assertAllTaken(kind: string): void {
    for (const { place } of this.#values.values()) {
      refuse(place, `does not apply to a ${kind} grid`);
    }
  }
}
