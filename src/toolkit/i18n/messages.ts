import type { Difficulty } from "../../core/puzzle.ts";

/** A language that gridpress has. */
export type LanguageCode = "en" | "de" | "es";

export const LANGUAGES: readonly LanguageCode[] = ["en", "de", "es"];

export function isLanguageCode(text: string): text is LanguageCode {
  return (LANGUAGES as readonly string[]).includes(text);
}

/** The language of gridpress's that stands in for a BCP 47 tag: `de` for `de-AT`, `en` for `fr`. */
export function nearestLanguage(tag: string): LanguageCode {
  const code = tag.split("-")[0].toLowerCase();
  return isLanguageCode(code) ? code : "en";
}

/** Every message in a language of the user's own. It is plain JSON. */
export interface Catalogue {
  /** A BCP 47 tag such as `fr`. It picks the plural rules, and documents declare it. */
  readonly language: string;
  /** Each message by its id, in ICU MessageFormat. */
  readonly messages: Readonly<Record<string, string>>;
}

/** The language of all that a solver reads. */
export type Lang = LanguageCode | Catalogue;

/** One sentence or label in each language that gridpress has, in ICU MessageFormat. */
export interface Translations {
  readonly en: string;
  readonly de: string;
  readonly es: string;
}

/** Something that a solver reads. A user's catalogue knows it by its id. */
export interface Message extends Translations {
  readonly id: string;
}

/** The messages of one topic, by name. */
export type Messages<Name extends string = string> = Readonly<Record<Name, Message>>;

/** What fills the `{placeholders}` of a message. Users' text is safe here: it is never parsed. */
export type Values = Readonly<Record<string, string | number | boolean>>;

/** Puts messages into one language. */
export interface Speaker {
  /** A BCP 47 tag, for a document to declare. */
  readonly language: string;
  say(message: Message, values?: Values): string;
  /** Items as a sentence lists them: `a, b or c`. */
  list(items: readonly string[], conjunction: "and" | "or"): string;
}

/** Gives each message the id `topic.name`. Ids are stored in users' catalogues, so they stay. */
// @__NO_SIDE_EFFECTS__
export function defineMessages<Name extends string>(
  topic: string,
  texts: Readonly<Record<Name, Translations>>,
): Messages<Name> {
  const messages = Object.entries<Translations>(texts)
    .map(([name, translations]) => [name, { id: `${topic}.${name}`, ...translations }]);
  return Object.fromEntries(messages);
}

/** Each grade as a label. */
export const GRADES: Messages<Difficulty> = defineMessages("grade", {
  easy: { en: "Easy", de: "Leicht", es: "Fácil" },
  medium: { en: "Medium", de: "Mittel", es: "Medio" },
  hard: { en: "Hard", de: "Schwer", es: "Difícil" },
  expert: { en: "Expert", de: "Sehr schwer", es: "Experto" },
});
