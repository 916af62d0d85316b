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

/** The source of a valid JSON object's `meta`, without white space or needless escapes. */
function metaSource(objectText: string): string {
  let source = "", depth = 0, previous = "", inMeta = false;
  for (let [token] of objectText.matchAll(TOKEN)) {
    if (token.includes("\\")) token = JSON.stringify(JSON.parse(token));
    if (token === "}" || token === "]") depth--;
    if (depth === 0 || (depth === 1 && token === ",")) inMeta = false;
    if (inMeta) source += token;
    if (token === "{" || token === "[") depth++;
    if (depth === 1 && token === ":" && previous === '"meta"') [source, inMeta] = ["", true];
    previous = token;
  }
  return source;
}

/** The value to hold for `meta`, which was parsed from `objectText`. */
export function keepMeta(meta: unknown, objectText: string): unknown {
  if (typeof meta !== "number" && (typeof meta !== "object" || meta === null)) return meta;
  const source = { text: metaSource(objectText), parsed: JSON.stringify(meta) };
  if (source.text === source.parsed) return meta;
  // Only an object can key the map, so a bare number that would change is boxed.
  const holder: object = Object(meta);
  sources.set(holder, source);
  return holder;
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
