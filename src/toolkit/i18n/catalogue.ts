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
}

function usesIn(elements: readonly Element[]): Use[] {
  return elements.flatMap((element) => {
    // The parser gives plain text the type 0, a number the type 2, and `#` no value.
    if (element.type === 0 || !("value" in element)) return [];
    // No value is a date or a sum of money, and formatting one as such would throw.
    if ("style" in element && (element.type !== 2 || element.style)) {
      throw new Error("UNKNOWN_FORMAT");
    }
    const options = "options" in element ? element.options : {};
    return [
      { name: element.value, cases: Object.keys(options), isPlural: "pluralType" in element },
      ...Object.values(options).flatMap(({ value }) => usesIn(value)),
    ];
  });
}

function usesOf(text: string): Use[] {
  return usesIn(new IntlMessageFormat(text, "en", {}, { ignoreTag: true }).getAst());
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
export function whyUnfit(text: unknown, { en }: Message): string | undefined {
  if (typeof text !== "string" || text.trim() === "") return "expected some text";
  let uses: Use[];
  try {
    uses = usesOf(text);
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replaceAll("_", " ");
    return `it is not valid ICU MessageFormat (${cause})`;
  }
  const english = usesOf(en), known = [...new Set(english.map(({ name }) => name))];
  const stranger = uses.find(({ name }) => !known.includes(name))?.name;
  if (stranger === undefined) return uses.map((use) => whyNotCases(use, english)).find(Boolean);
  const advice = known.length === 0 ? "the English has none" : suggestion(stranger, known);
  return `unknown placeholder {${stranger}}; ${advice}`;
}

export function assertLanguage(tag: unknown): asserts tag is string {
  try {
    if (typeof tag === "string" && Intl.getCanonicalLocales(tag).length === 1) return;
  } catch {
    // It is told below.
  }
  refuse("language", 'expected a language tag, such as "fr" or "pt-BR"');
}

const MOST_FAULTS_TOLD = 10;

/** The value as a catalogue of exactly these messages, or an error that names each fault. */
export function validateCatalogue(value: unknown, wanted: readonly Message[]): Catalogue {
  if (!isObject(value) || !isObject(value.messages)) {
    throw new InputError('expected a JSON object with "language" and "messages"');
  }
  const { language, messages } = value, ids = wanted.map(({ id }) => id);
  assertLanguage(language);
  const missing = ids.filter((id) => !Object.hasOwn(messages, id));
  const faults = [
    ...Object.keys(messages).filter((id) => !ids.includes(id)).map((id) => {
      const likely = likelyWord(id, missing);
      return `${quoted(id)}: unknown message${likely ? ` (did you mean "${likely}"?)` : ""}`;
    }),
    ...wanted.flatMap((message) => {
      const { id } = message;
      const fault = missing.includes(id)
        ? "this message is missing"
        : whyUnfit(messages[id], message);
      return fault ? [`"${id}": ${fault}`] : [];
    }),
  ];
  if (faults.length === 0) return { language, messages: messages as Catalogue["messages"] };
  const untold = faults.splice(MOST_FAULTS_TOLD).length;
  throw new InputError(faults.join("; ") + (untold > 0 ? `; and ${untold} more` : ""));
}
