import * as v from "valibot";
import { suggestion } from "../../core/spelling.ts";
import { quoted } from "../../core/words.ts";
import { refuse } from "../field_error.ts";

// The building blocks of the schemas. Each takes what people type, and gives the one clean form.

type Issue = v.BaseIssue<unknown>;
type Fields<Entries extends v.ObjectEntries> = v.StrictObjectSchema<
  Entries,
  v.ErrorMessage<v.StrictObjectIssue>
>;

/** A value as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A message for a value of the wrong type. */
export function expected(what: string): (issue: Issue) => string {
  return (issue) => `expected ${what} but found ${shown(issue.input)}`;
}

/**
 * The same schema, but a value that is already in its clean form passes at once. Nearly all input
 * was written by gridpress, and the general path costs more than solving a small puzzle does.
 */
export function unlessClean<Input, Output>(
  isClean: (value: unknown) => boolean,
  schema: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return {
    ...schema,
    "~run": (dataset, config) =>
      isClean(dataset.value)
        ? { typed: true, value: dataset.value as Output }
        : schema["~run"](dataset, config),
  };
}

/** An object in which an unknown field is an error that names the likely one. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): Fields<Entries> {
  const names = Object.keys(entries);
  const shape = `an object with ${names.slice(0, 4).join(", ")}`;
  return v.strictObject(entries, (issue) => {
    if (!issue.path) return expected(shape)(issue);
    if (Array.isArray(issue.path[0].input)) return `expected ${shape} but found a list`;
    if (issue.expected !== "never") return "this field is missing";
    return `unknown field; ${suggestion(String(issue.input), names)}`;
  });
}

/** A list. */
export function listOf<Input, Output>(
  item: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input[], Output[]> {
  return v.array(item, expected("a list"));
}

/** One of some words, in any case, read as its meaning. */
export function oneOf<const Meaning extends string>(
  choices: readonly Meaning[] | ReadonlyMap<string, Meaning>,
): v.GenericSchema<string, Meaning> {
  const meanings = "get" in choices ? choices : new Map(choices.map((word) => [word, word]));
  // JSON Schema patterns take no flags.
  const anyCase = [...meanings.keys()].join("|").replace(
    /[a-z]/g,
    (c) => `[${c}${c.toUpperCase()}]`,
  );
  const known = [...new Set(meanings.values())];
  const anySpelling = v.pipe(
    v.string(expected(`one of ${known.join(", ")}`)),
    v.regex(
      new RegExp(`^(${anyCase})$`),
      ({ input }) => `${quoted(input)} is not known; ${suggestion(input, known)}`,
    ),
    v.transform((word) => meanings.get(word.toLowerCase())!),
  );
  return unlessClean((value) => known.includes(value as Meaning), anySpelling);
}

const notWhole = expected("a whole number, 0 or more,");

/** A whole number, which may be given as a string. */
export const WholeNumber: v.GenericSchema<number | string, number> = unlessClean(
  (value) => Number.isInteger(value) && (value as number) >= 0,
  v.union([
    v.pipe(v.number(), v.integer(notWhole), v.minValue(0, notWhole)),
    v.pipe(v.string(), v.regex(/^\s*\d{1,15}\s*$/, notWhole), v.transform(Number)),
  ], notWhole),
);

/** A number, which may be given as a string. */
export const Decimal: v.GenericSchema<number | string, number> = v.union([
  v.number(),
  v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/, expected("a number")), v.transform(Number)),
], expected("a number"));

export const Text: v.GenericSchema<string> = v.string(expected("text"));

const inexact = "a number this large loses digits; put it in quotes";

/** Text, which may be given as a number. */
export const Label: v.GenericSchema<string | number, string> = v.union([
  v.string(),
  v.pipe(
    v.number(),
    v.minValue(Number.MIN_SAFE_INTEGER, inexact),
    v.maxValue(Number.MAX_SAFE_INTEGER, inexact),
    v.transform(String),
  ),
], expected("text"));

export const Flag: v.GenericSchema<boolean> = v.boolean(expected("true or false"));

interface Problem {
  readonly issue: Issue;
  readonly path: readonly v.IssuePathItem[];
}

/** The deepest problems, since a union reports only that none of its forms fitted. */
function problemsIn(issue: Issue, outerPath: Problem["path"] = []): Problem[] {
  const path = [...outerPath, ...issue.path ?? []];
  const inner = issue.issues?.filter((child) => child.path) ?? [];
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
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  root: string = "",
): Output {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const problems = result.issues.flatMap((issue) => problemsIn(issue));
  // A misspelt field is also a missing one, and the misspelling is the better clue.
  const problem = problems.find(({ issue }) => issue.expected === "never") ?? problems[0];
  return refuse(placeOf(problem, root), problem.issue.message);
}
