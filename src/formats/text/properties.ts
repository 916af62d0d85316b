import type { Position } from "../../grid/position.ts";
import { suggestion } from "../../core/spelling.ts";
import { quoted } from "../../core/words.ts";
import { refuse } from "../field_error.ts";
import { toAscii } from "../json/write.ts";
import { PROPERTY_NAMES, propertyOn } from "./lines.ts";
import type { PlacedLine } from "./picture.ts";

/** Users' text as a property's value: as it is when plain, and otherwise as a JSON string. */
export function textValue(text: string): string {
  return /^[\p{L}\d_]([\p{L}\d_ .-]*[\p{L}\d_])?$/u.test(text)
    ? text
    : toAscii(JSON.stringify(text));
}

/** The `name: value` lines above a grid. Each is taken once, so that none is dropped in silence. */
export class Properties {
  readonly #values = new Map<string, PlacedLine>();

  /** Keeps the line if it is a property, and says whether it was. */
  add({ text, place }: PlacedLine): boolean {
    const property = propertyOn(text);
    if (!property) return false;
    const { name, letter, value } = property;
    if (!PROPERTY_NAMES.includes(name)) {
      refuse(place, `unknown property ${quoted(name)}; ${suggestion(name, PROPERTY_NAMES)}`);
    }
    if (name === "robot" && !letter) refuse(place, 'name a robot as in "robot A: amber"');
    const key = letter ? `${name} ${letter}` : name;
    if (this.#values.has(key)) refuse(place, `${key} is given twice`);
    this.#values.set(key, { text: value, place: `${place}, ${key}` });
    return true;
  }

  take(key: string, form: RegExp, example: string): RegExpMatchArray | undefined {
    const value = this.#values.get(key);
    this.#values.delete(key);
    return value && (value.text.match(form) ??
      refuse(value.place, `expected a value such as ${example} but found ${quoted(value.text)}`));
  }

  takeText(key: string): string | undefined {
    const jsonOrPlain = /^(?:("(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|[^"].*)$/s;
    const [plain, json] = this.take(key, jsonOrPlain, 'week-3 or "week: 3"') ?? [];
    return json === undefined ? plain : JSON.parse(json);
  }

  /** A row and column. A target's may be followed by its letter. */
  takePlace(key: "station" | "target"): { position: Position; letter?: string } | undefined {
    const letter = key === "target" ? "(?:\\s+([a-z*]))?" : "";
    const match = this.take(key, new RegExp(`^(\\d+)\\s*,\\s*(\\d+)${letter}$`, "i"), "2,4");
    return match &&
      { position: { row: Number(match[1]), col: Number(match[2]) }, letter: match[3] };
  }

  /** The stated name of each robot's letter, in the order given. */
  takeRobotNames(): Map<string, string> {
    const keys = [...this.#values.keys()].filter((key) => key.startsWith("robot "));
    return new Map(keys.map((key) => {
      const name = this.takeText(key)!.trim().toLowerCase();
      return [key.at(-1)!, name || refuse(key, "a robot's name cannot be blank")];
    }));
  }

  assertAllTaken(kind: string): void {
    for (const { place } of this.#values.values()) {
      refuse(place, `does not apply to a ${kind} grid`);
    }
  }
}
