// `JSON.parse` rounds long numbers, forgets the ".0" of 1.0 and moves numeric keys to the front.
// The user's `meta` must come out as it went in, so its source is kept beside the parsed value.
import { refuse } from "../../core/errors.ts";

interface Source {
  readonly text: string;
  /** What `JSON.stringify` gave for the value when it was read, to notice later changes. */
  readonly parsed: string;
}

const sources = new WeakMap<object, Source>();

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s{}[\],:"]+/g;

/** The source of each field of a valid JSON object, without white space or needless escapes. */
function fieldSources(objectText: string): Map<string, string> {
  const fields = new Map<string, string>();
  let depth = 0;
  let name = "";
  let source = "";
  for (let [token] of objectText.matchAll(TOKEN)) {
    if (token.includes("\\")) token = JSON.stringify(JSON.parse(token));
    if (token === "}" || token === "]") depth--;
    if (depth === 0 || (depth === 1 && token === ",")) {
      if (source) fields.set(name, source);
      source = "";
    } else if (depth === 1 && token === ":") [name, source] = [JSON.parse(source), ""];
    else source += token;
    if (token === "{" || token === "[") depth++;
  }
  return fields;
}

/** The value, which is written as `text`. */
function withSource(value: unknown, text: string): unknown {
  const parsed = JSON.stringify(value);
  // A reader of another program's JSON makes a `meta` of its own, which the text does not hold.
  if (text === parsed || JSON.stringify(JSON.parse(text)) !== parsed) return value;
  // Only an object can key the map, so a bare number that would change is boxed.
  const holder: object = Object(value);
  sources.set(holder, { text, parsed });
  return holder;
}

/** The value to hold for the `meta` of a puzzle that was read from `objectText`. */
export function keepMeta(meta: unknown, objectText: string): unknown {
  if (typeof meta !== "number" && (typeof meta !== "object" || meta === null)) return meta;
  const text = fieldSources(objectText).get("meta");
  return text === undefined ? meta : withSource(meta, text);
}

function asJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** `meta` as JSON: as it was read, unless it has been changed since. */
export function stringifyMeta(meta: unknown): string {
  const text = asJson(meta) ?? refuse("meta", "it is not data that JSON can hold");
  const source = sources.get(Object(meta));
  return source?.parsed === text ? source.text : text;
}

/** A `meta` with these fields set, and the rest to the letter. One with no fields is kept as `given`. */
export function addToMeta(meta: unknown, added: object): unknown {
  if (meta === undefined) return added;
  const own = stringifyMeta(meta);
  const fields = own.startsWith("{") ? fieldSources(own) : new Map([["given", own]]);
  for (const [name, value] of Object.entries(added)) {
    if (value === undefined) fields.delete(name);
    else fields.set(name, JSON.stringify(value));
  }
  const text = `{${[...fields].map(([name, source]) => `${JSON.stringify(name)}:${source}`)}}`;
  return withSource(JSON.parse(text), text);
}
