// A user's catalogue is checked whole before any work, so that no book stops at its last page.

import { IntlMessageFormat } from "intl-messageformat";
import { InputError, refuse } from "../../core/errors.ts";
import { isObject } from "../../core/fields.ts";
import { likelyWord, suggestion } from "../../core/spelling.ts";
import { quoted } from "../../core/error_wording.ts";
import type { Catalogue, Message } from "./messages.ts";

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

/** One place where a message uses a value. */
interface Use {
  readonly name: string;
  /** The cases of a `select` or a `plural`. */
  readonly cases: readonly string[];
  readonly isPlural: boolean;
  /** Whether the value is formatted or counted as a number. */
  readonly isNumber: boolean;
}

/** The parser's types of element. */
const TEXT = 0;
const NUMBER = 2;

/** `counted` is the value that a `#` stands for. */
function usesIn(elements: readonly Element[], counted = ""): Use[] {
  return elements.flatMap((element) => {
    if (element.type === TEXT) return [];
    if (!("value" in element)) return { name: counted, cases: [], isPlural: false, isNumber: true };
    // No value is a date or a sum of money, and formatting one as such would throw.
    if ("style" in element && (element.type !== NUMBER || element.style)) {
      throw new Error("UNKNOWN_FORMAT");
    }
    const name = element.value;
    const options = "options" in element ? element.options : {};
    const isPlural = "pluralType" in element;
    const isNumber = isPlural || element.type === NUMBER;
    return [
      { name, cases: Object.keys(options), isPlural, isNumber },
      ...Object.values(options).flatMap(({ value }) => usesIn(value, name)),
    ];
  });
}

function usesOf(text: string): Use[] {
  return usesIn(new IntlMessageFormat(text, "en", {}, { ignoreTag: true }).getAst());
}

/** The uses in a text, or none if it is not well formed. */
function usesIfAny(text: unknown): Use[] {
  try {
    return typeof text === "string" ? usesOf(text) : [];
  } catch {
    return [];
  }
}

/** What a text is given: each placeholder as `name`, and each case of a choice as `name=case`. */
export function termsOf(text: unknown): string[] {
  const terms = usesIfAny(text).flatMap(({ name, cases, isPlural }) => [
    name,
    ...(isPlural ? [] : cases).filter((key) => key !== "other").map((key) => `${name}=${key}`),
  ]);
  return [...new Set(terms)];
}

/** The placeholders that are numbers even where the English does not count with them. */
const NUMBERS = ("col count easy expert fewest first hard last medium moves number page radius " +
  "row solved starCol starRow steps volume").split(" ");

function holdsNumber(name: string, { id, en }: Message): boolean {
  // Its two ends are sizes, such as 5×5.
  if (id === "print.sizeRange") return false;
  return NUMBERS.includes(name) || usesOf(en).some((use) => use.name === name && use.isNumber);
}

/** In ICU MessageFormat, `l'{name}` is plain text. */
function swallowedIn(text: string, known: readonly string[]): string | undefined {
  const count = (text: string, name: string): number =>
    usesIfAny(text).filter((use) => use.name === name).length;
  return known.find((name) => count(text.replaceAll("'", "’"), name) > count(text, name));
}

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** A case that has been translated is never chosen, and `other` would be said in silence. */
function whyNotCases({ name, cases, isPlural }: Use, english: readonly Use[]): string | undefined {
  const known = isPlural
    ? PLURAL_FORMS
    : [...new Set(english.filter((use) => use.name === name).flatMap((use) => use.cases))];
  const stranger = cases.find((key) => !known.includes(key) && !key.startsWith("="));
  // A language may tell apart cases that the English leaves to `other`.
  if (stranger === undefined || (!isPlural && known.every((key) => cases.includes(key)))) return;
  return `unknown case ${quoted(stranger)} of {${name}}; ${suggestion(stranger, known)}`;
}

/** Why a text cannot stand for a message, or `undefined` when it can. */
export function whyUnfit(text: unknown, message: Message): string | undefined {
  if (typeof text !== "string" || text.trim() === "") return "expected some text";
  const english = usesOf(message.en);
  const known = [...new Set(english.map(({ name }) => name))];
  const swallowed = text.includes("'") && swallowedIn(text, known);
  if (swallowed) return `an apostrophe turns {${swallowed}} into plain text; write ’ for '`;
  let uses: Use[];
  try {
    uses = usesOf(text);
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replaceAll("_", " ");
    return `it is not valid ICU MessageFormat (${cause})`;
  }
  const stranger = uses.find(({ name }) => !known.includes(name))?.name;
  if (stranger !== undefined) {
    const advice = known.length === 0 ? "the English has none" : suggestion(stranger, known);
    return `unknown placeholder {${stranger}}; ${advice}`;
  }
  const word = uses.find(({ name, isNumber }) => isNumber && !holdsNumber(name, message));
  if (word) return `{${word.name}} is text, and cannot be counted or formatted as a number`;
  return uses.map((use) => whyNotCases(use, english)).find(Boolean);
}

export function assertLanguage(tag: unknown): asserts tag is string {
  try {
    if (typeof tag === "string" && Intl.getCanonicalLocales(tag).length === 1) return;
  } catch {
    // It is told below.
  }
  refuse("language", 'expected a language tag, such as "fr" or "pt-BR"');
}

/** The messages that every catalogue was written for, each with its terms of that time. */
export type FirstMessages = Readonly<Record<string, readonly string[]>>;

/**
 * Whether a text was written for what its message once was: it uses a term that has gone, or makes
 * a choice without a case that has come, for which it would say the wrong thing.
 */
function isOutdated(text: unknown, { en }: Message, then: readonly string[]): boolean {
  const now = termsOf(en);
  const used = termsOf(text);
  const choices = usesIfAny(text).filter(({ cases }) => cases.length > 0);
  return then.some((term) => !now.includes(term) && used.includes(term)) ||
    now.some((term) =>
      !then.includes(term) && !used.includes(term) &&
      choices.some(({ name }) => term.startsWith(`${name}=`))
    );
}

const MOST_FAULTS_TOLD = 10;

/**
 * The value as a catalogue of those of the wanted messages that it can say, or an error that names
 * each fault. It is no fault to have been written before a message was added, changed or dropped.
 */
export function validateCatalogue(
  value: unknown,
  wanted: readonly Message[],
  first: FirstMessages,
): Catalogue {
  if (!isObject(value) || !isObject(value.messages)) {
    throw new InputError('expected a JSON object with "language" and "messages"');
  }
  const { language, messages } = value;
  assertLanguage(language);
  const ids = wanted.map(({ id }) => id);
  const missing = ids.filter((id) => !Object.hasOwn(messages, id));
  const faults = Object.keys(messages)
    .filter((id) => !ids.includes(id) && !Object.hasOwn(first, id))
    .map((id) => {
      const likely = likelyWord(id, missing);
      return `${quoted(id)}: unknown message${likely ? ` (did you mean "${likely}"?)` : ""}`;
    });
  const said: Record<string, string> = {};
  for (const message of wanted) {
    const { id } = message;
    if (missing.includes(id)) {
      if (id in first) faults.push(`"${id}": this message is missing`);
    } else if (!(id in first && isOutdated(messages[id], message, first[id]))) {
      const fault = whyUnfit(messages[id], message);
      if (fault) faults.push(`"${id}": ${fault}`);
      else said[id] = messages[id] as string;
    }
  }
  if (faults.length === 0) return { language, messages: said };
  const untold = faults.splice(MOST_FAULTS_TOLD).length;
  throw new InputError(faults.join("; ") + (untold > 0 ? `; and ${untold} more` : ""));
}
