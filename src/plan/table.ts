import { parse, TomlDate, TomlError } from "smol-toml";
import { InputError, refuse, within } from "../core/errors.ts";
import { isObject } from "../core/fields.ts";
import { COUNT, type Option, type Options, STRING, type ValuesOf } from "../core/options.ts";
import { suggestion } from "../core/spelling.ts";
import { listed, quoted } from "../core/error_wording.ts";
import { isDay } from "../web/page/days.ts";

type Values = Readonly<Record<string, unknown>>;

/** A table's header, and which of those with that header it is. The top level has none. */
interface Header {
  readonly name: string;
  readonly occurrence: number;
}

function isTable(value: unknown): value is Values {
  return isObject(value) && !(value instanceof Date);
}

function shown(value: unknown): string {
  if (STRING.fits(value)) return quoted(value);
  if (value instanceof Date) return value.toISOString();
  return Array.isArray(value) ? "a list" : isTable(value) ? "a table" : String(value);
}

/** The slips of those who are new to TOML, by what shows in the line, and how to mend each. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^[^"'#]*\u00a0/, "it has a no-break space: type an ordinary one"],
  [/=[\s[]*[“”„‘’«]/, 'use straight quotes, as "these" are'],
  [/=.*".*\\/, "in a path, write / for each backslash"],
  [/=\s*(True|TRUE|False|FALSE|yes|no)\s*(#|$)/, "write true or false, in small letters"],
  [/=\s*\d{4}-\d+-\d+/, "give a day that the calendar has, as in 2027-01-31"],
  [/=\s*\d+,\d+\s*(#|$)/, "write a decimal with a point, and a list in [ ]"],
  [/=\s*(?!(true|false|[\d.]+)\s*(#|$))[^\s"'[{]/, "put text in quotes"],
  [/^[\w-]+\s*:/, "write = after a key, as in count = 3"],
];

/** The keys that each place in a plan takes, by how a message names the place. */
export type KeysByPlace = Readonly<Record<string, readonly string[]>>;

/** An option of a plan, which TOML may spell in more ways than one. */
interface Key<Value = unknown> extends Option<Value> {
  /** Gives a value its one form, before it is checked. */
  readonly tidy?: (value: unknown) => unknown;
  /** What each of its items must be, if it is a list. */
  readonly item?: Key;
}

/** Text, which may be given as a whole number. */
export const LABEL: Key<string> = {
  ...STRING,
  tidy: (value) => Number.isSafeInteger(value) ? String(value) : value,
};

/** A day, in quotes or not, as `YYYY-MM-DD`. */
export const DAY: Key<string> = {
  fits: (value): value is string => STRING.fits(value) && isDay(value),
  expected: "a date such as 2027-01-31",
  tidy: (value) => value instanceof TomlDate ? value.toISOString() : value,
};

const COLOUR: Key<string> = {
  fits: (value): value is string => STRING.fits(value) && /^#[\da-f]{6}$/.test(value),
  expected: 'a colour such as "#1a2b3c"',
  tidy: (value) => STRING.fits(value) ? value.toLowerCase() : value,
};

/** A list, for which one item may stand alone. */
export function listOf<Item>(item: Key<Item>, expected: string): Key<Item[]> {
  return { fits: Array.isArray, expected, item: { ...item, expected } };
}

export const STRINGS: Key<string[]> = listOf(STRING, "a list of texts in quotes");
export const COLOURS: Key<string[]> = listOf(COLOUR, 'a list of colours such as "#1a2b3c"');
export const COUNTS: Key<number[]> = listOf(COUNT, "a list of whole numbers, 1 or more");

/** One table of a plan. */
export class Table {
  readonly values: Values;
  readonly #lines: readonly string[];
  readonly #header?: Header;
  /** How messages name it. */
  readonly name: string;

  private constructor(values: Values, lines: readonly string[], header?: Header, name = "") {
    this.values = values;
    this.#lines = lines;
    this.#header = header;
    this.name = name;
  }

  /** The top level of a TOML document. */
  static parse(text: string): Table {
    try {
      // The parser would take 30 February for a day in March, but refuses a month 0.
      parse(text.replace(/(?<==[\s[]*)\d{4}-\d\d-\d\d/g, (day) => isDay(day) ? day : "0000-00-00"));
      return new Table(parse(text), text.split("\n"));
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const [cause] = error.message.replace("Invalid TOML document: ", "").split("\n");
      const line = text.split("\n")[error.line - 1]?.trim() ?? "";
      const advice = cause.includes("redefine")
        ? "give each key once in its table, and head each section [[section]]"
        : SLIPS.find(([slip]) => slip.test(line))?.[1];
      const fault = [cause, advice].filter(Boolean).join("; ");
      return refuse(`line ${error.line}`, `${quoted(line)} is not TOML: ${fault}`);
    }
  }

  /** The line of a key, or else of the table's header. The parser keeps no positions. */
  #lineOf(key?: string): number | undefined {
    const headers = this.#lines.map((line) => line.match(/^\s*\[\[?\s*([\w-]+)\s*\]/)?.[1]);
    const own = [...headers.keys()].filter((at) => headers[at] === this.#header?.name);
    const start = this.#header ? own[this.#header.occurrence] : -1;
    if (start === undefined) return undefined;
    for (let at = start + 1; at < headers.length && key !== undefined; at++) {
      if (headers[at] === key && !this.#header) return at + 1;
      if (headers[at] !== undefined && this.#header) break;
      if (this.#lines[at].match(/^\s*"?([\w-]+)"?\s*=/)?.[1] === key) return at + 1;
    }
    return this.#header && start + 1;
  }

  /** Runs `read`, and names the line, this table and the key in any error about its input. */
  within<T>(key: string | undefined, read: () => T): T {
    return within(() => this.placeOf(key), read);
  }

  /** How a message names a key, or the whole table. */
  placeOf(key?: string): string {
    const line = this.#lineOf(key);
    return [line && `line ${line}`, this.name, key].filter(Boolean).join(", ");
  }

  /** Throws an error about a key, or about the whole table. */
  refuse(key: string | undefined, cause: string): never {
    return this.within(key, () => {
      throw new InputError(cause);
    });
  }

  /** Refuses a key that is not known. One that is known elsewhere is told its place. */
  assertKeys(known: readonly string[], elsewhere: KeysByPlace): void {
    for (const key of Object.keys(this.values)) {
      if (known.includes(key)) continue;
      const places = Object.keys(elsewhere).filter((place) => elsewhere[place].includes(key));
      if (places.length > 0) this.refuse(key, `this key belongs ${listed(places, "or")}`);
      this.refuse(key, `unknown key; ${suggestion(key.replace(/[-_]/g, ""), known)}`);
    }
  }

  #valueOf<Value>(key: string, declared: Key<Value>, given: unknown): Value {
    const { fits, expected, choices, tidy, item } = declared;
    if (item) return [given].flat().map((each) => this.#valueOf(key, item, each)) as Value;
    const isWord = choices && STRING.fits(given);
    const value = isWord ? given.toLowerCase() : tidy?.(given) ?? given;
    if (fits(value)) return value;
    if (isWord) this.refuse(key, `${quoted(given)} is not known; ${suggestion(given, choices)}`);
    const what = expected === STRING.expected
      ? "text in quotes"
      : expected.replace(/, [^}]*$/, "$&,");
    return this.refuse(key, `expected ${what} but found ${shown(given)}`);
  }

  /** The values of some keys, each of which must fit its declaration or be absent. */
  read<Keys extends Options>(keys: Keys): ValuesOf<Keys> {
    return Object.fromEntries(
      Object.keys(keys).filter((key) => this.values[key] !== undefined)
        .map((key) => [key, this.#valueOf(key, keys[key], this.values[key])]),
    ) as ValuesOf<Keys>;
  }

  /** The colours of a scheme, as a cover and a site take them. */
  colours(key: string): string[] | undefined {
    const colours = this.read({ [key]: COLOURS })[key];
    if (colours && (colours.length < 1 || colours.length > 3)) {
      this.refuse(key, "give one to three: for the ground, the title and the other text");
    }
    return colours;
  }

  /** What `read` makes of the file whose path is the key's value. */
  file<T>(key: string, read: (path: string) => T): T | undefined {
    const path = this.read({ [key]: STRING })[key];
    return path === undefined ? undefined : this.within(key, () => read(path));
  }

  /** The table under `[key]`. */
  table(key: string, expected: string = `one table, headed [${key}]`): Table | undefined {
    const values = this.read({ [key]: { fits: isTable, expected } })[key];
    return values && new Table(values, this.#lines, { name: key, occurrence: 0 }, `[${key}]`);
  }

  /** The tables under each `[[key]]`. */
  tables(key: string): Table[] {
    const expected = `tables, each headed [[${key}]]`;
    const all = this.read({ [key]: listOf({ fits: isTable, expected }, expected) })[key] ?? [];
    return all.map((values, occurrence) => {
      const title = STRING.fits(values.title) ? ` (${quoted(values.title)})` : "";
      const name = `${key} ${occurrence + 1}${title}`;
      return new Table(values, this.#lines, { name: key, occurrence }, name);
    });
  }
}
