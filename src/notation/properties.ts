import { refuse } from "../core/errors.ts";
import { likelyWord, suggestion } from "../core/spelling.ts";
import { quoted, toAscii } from "../core/words.ts";
import type { Position } from "../grid/position.ts";
import type { PlacedLine } from "./picture.ts";

/** What a property is for. */
export interface PropertyUse {
  /** Whether it bears on the rules, so that even a misspelt one must not pass as a title. */
  readonly isRule?: boolean;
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

/** The property that a line states, perhaps misspelt. A title may hold a colon too. */
export function propertyOn(line: string, known: PropertyNames): Property | undefined {
  const [, typed, letter, value] = line.trim().match(/^([a-z-]+)(?: ([a-z]))?\s*[:=](.*)$/is) ?? [];
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const property = { name, letter: letter?.toUpperCase(), value: value.trim() };
  if (Object.hasOwn(known, name)) return property;
  const likely = likelyWord(name, Object.keys(known));
  if (likely === undefined) return undefined;
  // "Sizes: 3" is a title, but "Wrpa: yes" is a slip.
  const isSlip = typed === name || (known[likely].isRule && /^\s*([\d,\s]+|yes|no)$/i.test(value));
  return isSlip ? property : undefined;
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
      const advice = suggestion(name, Object.keys(this.#known));
      refuse(place, `unknown property ${quoted(name)}; ${advice}`);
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
