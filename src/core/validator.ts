import * as v from "valibot";
import { refuse } from "./errors.ts";
import { type Field, type Fields, isObject, type Spelling } from "./fields.ts";
import { suggestion } from "./spelling.ts";
import { quoted, shown } from "./error_wording.ts";

// Declared fields as valibot schemas. Each takes what people type, and gives the one clean form.

type Issue = v.BaseIssue<unknown>;
export type Schema = v.GenericSchema<unknown>;

/** A message for a value of the wrong type. */
function expected(what: string): (issue: Issue) => string {
  return (issue) => `expected ${what} but found ${shown(issue.input)}`;
}

const notWhole = expected("a whole number, 0 or more,");
const inexact = "a number this large loses digits; put it in quotes";

const SIMPLE = {
  whole: v.union([
    v.pipe(v.number(), v.integer(notWhole), v.minValue(0, notWhole)),
    v.pipe(v.string(), v.regex(/^\s*\d{1,15}\s*$/, notWhole), v.transform(Number)),
  ], notWhole),
  decimal: v.union([
    v.number(),
    v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/, expected("a number")), v.transform(Number)),
  ], expected("a number")),
  text: v.string(expected("text")),
  label: v.union([
    v.string(),
    v.pipe(
      v.number(),
      v.minValue(Number.MIN_SAFE_INTEGER, inexact),
      v.maxValue(Number.MAX_SAFE_INTEGER, inexact),
      v.transform(String),
    ),
  ], expected("text")),
  boolean: v.boolean(expected("true or false")),
  anything: v.unknown(),
};

function spellingSchema({ what, pattern, whyNot, clean }: Spelling): Schema {
  return v.pipe(
    v.string(expected(what)),
    v.regex(pattern, ({ input }) => whyNot(input)),
    v.transform(clean),
  );
}

function choiceSchema(meanings: ReadonlyMap<string, string>): Schema {
  // JSON Schema patterns take no flags.
  const anyCase = [...meanings.keys()].join("|").replace(
    /[a-z]/g,
    (c) => `[${c}${c.toUpperCase()}]`,
  );
  const known = [...new Set(meanings.values())];
  return spellingSchema({
    what: `one of ${known.join(", ")}`,
    pattern: new RegExp(`^(${anyCase})$`),
    whyNot: (word) => `${quoted(word)} is not known; ${suggestion(word, known)}`,
    clean: (word) => meanings.get(word.toLowerCase())!,
  });
}

/** An object in which an unknown field is an error that names the likely one. */
export function objectSchema(entries: Readonly<Record<string, Schema>>, purpose?: Purpose): Schema {
  const names = Object.keys(entries);
  const shape = `an object with ${names.slice(0, 4).join(", ")}`;
  const message = (issue: Issue): string => {
    if (!issue.path) return expected(shape)(issue);
    if (Array.isArray(issue.path[0].input)) return `expected ${shape} but found a list`;
    if (issue.expected !== "never") return "this field is missing";
    return `unknown field; ${suggestion(String(issue.input), names)}`;
  };
  return purpose === "calling" ? v.object(entries, message) : v.strictObject(entries, message);
}

type Test = (value: unknown) => boolean;

/** An object is clean when it has its fields in their order, each of them clean, and no other. */
function cleanObjectTest(fields: Fields): Test {
  const declared = Object.entries(fields)
    .map(([name, field]) => ({ name, isNeeded: !field.presence, isClean: cleanTest(field) }));
  return (value) => {
    if (!isObject(value)) return false;
    let next = 0;
    for (const name in value) {
      while (next < declared.length && declared[next].name !== name) {
        if (declared[next++].isNeeded) return false;
      }
      if (!declared[next++]?.isClean(value[name])) return false;
    }
    while (next < declared.length) if (declared[next++].isNeeded) return false;
    return Object.getPrototypeOf(value) === Object.prototype;
  };
}

/** A quick test for a value that is in its clean form already. It may miss some that are. */
function cleanTest(field: Field): Test {
  switch (field.type) {
    case "whole":
      return (value) => Number.isInteger(value) && (value as number) >= 0;
    case "decimal":
      return Number.isFinite;
    case "text":
    case "label":
      return (value) => typeof value === "string";
    case "boolean":
      return (value) => typeof value === "boolean";
    case "anything":
      return () => true;
    case "choice":
      return (word) => typeof word === "string" && field.meanings.get(word) === word;
    case "spelling":
      return (text) => typeof text === "string" && (field.spelling.isClean?.(text) ?? false);
    case "list": {
      const isClean = cleanTest(field.item);
      // Unlike `every`, this does not pass over the gaps in a sparse array.
      return (list) => Array.isArray(list) && list.findIndex((item) => !isClean(item)) < 0;
    }
    case "object":
      return cleanObjectTest(field.fields);
    case "either": {
      // An earlier form may read text or a number its own way, but never a list or an object.
      const [isFirst, ...others] = field.forms.map(cleanTest);
      return (value) =>
        isFirst(value) || (typeof value === "object" && others.some((isClean) => isClean(value)));
    }
  }
}

/**
 * What a schema is for. Nearly all input was written by gridpress, and the general path costs more
 * than solving a small puzzle does, so one for `reading` lets a clean value pass at once. JSON
 * Schema cannot say that. A program's own objects may have more fields than a file's, and its
 * places may be off the board on either side, so one for `calling` lets those pass too.
 */
export type Purpose = "reading" | "calling" | "describing";

function generalSchema(field: Field, purpose: Purpose): Schema {
  switch (field.type) {
    case "choice":
      return choiceSchema(field.meanings);
    case "spelling":
      return spellingSchema(field.spelling);
    case "list":
      return v.array(schemaOf(field.item, purpose), expected("a list"));
    case "object":
      return objectSchema(schemasOf(field.fields, purpose), purpose);
    case "either":
      return v.union(field.forms.map((form) => schemaOf(form, purpose)), expected(field.what));
    case "whole":
      return purpose === "calling" ? v.number(expected("a number")) : SIMPLE.whole;
    default:
      return SIMPLE[field.type];
  }
}

/** The field's general schema, but one that lets a clean value pass at once. */
export function withShortcut(general: Schema, field: Field, purpose: Purpose): Schema {
  if (purpose === "describing" || ["text", "boolean", "anything"].includes(field.type)) {
    return general;
  }
  const isClean = cleanTest(field);
  return v.lazy((value) => isClean(value) ? SIMPLE.anything : general);
}

export function schemaOf(field: Field, purpose: Purpose): Schema {
  const schema = withShortcut(generalSchema(field, purpose), field, purpose);
  if (field.presence === undefined) return schema;
  return field.presence === "optional" ? v.optional(schema) : v.nullish(schema);
}

export function schemasOf(fields: Fields, purpose: Purpose): Record<string, Schema> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, schemaOf(field, purpose)]),
  );
}

interface Problem {
  readonly issue: Issue;
  readonly path: readonly v.IssuePathItem[];
}

/** The deepest problems, since a union reports only that none of its forms fitted. */
function problemsIn(issue: Issue, outerPath: Problem["path"] = []): Problem[] {
  const path = [...outerPath, ...issue.path ?? []];
  const inner = issue.issues?.filter((child) => child.path || child.type === "regex") ?? [];
  return inner.length > 0 ? inner.flatMap((child) => problemsIn(child, path)) : [{ issue, path }];
}

function placeOf({ path }: Problem, root: string): string {
  // A field looked for in a list says nothing: the list itself is what is wrong.
  const steps = path.filter(({ type, input }) => type === "array" || !Array.isArray(input));
  const names = steps.map(({ key }) => {
    if (typeof key === "number") return `[${key}]`;
    return /^\w{1,40}$/.test(String(key)) ? `.${key}` : `.${quoted(String(key))}`;
  });
  return [root, ...names].join("").replace(/^\./, "");
}

/** The clean form of a value, or an error that names the field (below `root`) and the cause. */
export function conform<Output>(
  schema: Schema,
  value: unknown,
  root: string = "",
): Output {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output as Output;
  const problems = result.issues.flatMap((issue) => problemsIn(issue));
  // A misspelt field is also a missing one, and the misspelling is the better clue.
  const problem = problems.find(({ issue }) => issue.expected === "never") ?? problems[0];
  return refuse(placeOf(problem, root), problem.issue.message);
}
