import { IntlMessageFormat } from "intl-messageformat";
import { InputError, refuse } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";
import {
  isLanguageCode,
  type Lang,
  type LanguageCode,
  LANGUAGES,
  type Message,
  nearestLanguage,
  type Speaker,
} from "./messages.ts";

type Formats = Map<Message, IntlMessageFormat>;

// Compiling a message costs more than explaining a small board. Ours never change, so all share them.
const COMPILED: Readonly<Record<LanguageCode, Formats>> = {
  en: new Map(),
  de: new Map(),
  es: new Map(),
};

function tagOf(lang: Lang): string {
  if (typeof lang === "string" && isLanguageCode(lang)) return lang;
  if (typeof lang === "object" && typeof lang?.language === "string") {
    if (Object.keys(lang.messages ?? {}).length > 0) return lang.language;
  }
  const given = typeof lang === "string" ? `the language ${quoted(lang)}` : "that language";
  throw new InputError(`Cannot use ${given}: give ${LANGUAGES.join(", ")} or a catalogue`);
}

function compile(text: string, language: string): IntlMessageFormat {
  return new IntlMessageFormat(text, localeOf(language), {}, { ignoreTag: true });
}

/** British lists have no comma before their last item. */
function localeOf(language: string): string {
  return language === "en" ? "en-GB" : language;
}

function formatOf(message: Message, lang: Lang): IntlMessageFormat {
  if (typeof lang === "string") return compile(message[lang], lang);
  const text = lang.messages[message.id];
  // A catalogue may be older than the message.
  if (text === undefined) return formatOf(message, nearestLanguage(lang.language));
  return compile(text, lang.language);
}

/** A speaker of one of gridpress's languages, or of a catalogue. */
export function createSpeaker(lang: Lang = "en"): Speaker {
  const language = tagOf(lang);
  const formats: Formats = typeof lang === "string" ? COMPILED[lang] : new Map();
  const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  return {
    language,
    say(message, values) {
      try {
        if (!formats.has(message)) formats.set(message, formatOf(message, lang));
        return String(formats.get(message)!.format(values));
      } catch (error) {
        // A program may pass a catalogue that has not been through `parseCatalogue`.
        if (typeof lang === "string") throw error;
        return refuse(`Cannot use the catalogue: "${message.id}"`, (error as Error).message);
      }
    },
    list(items, conjunction) {
      const type = conjunction === "and" ? "conjunction" : "disjunction";
      return (lists[conjunction] ??= new Intl.ListFormat(localeOf(language), { type })).format(
        items,
      );
    },
  };
}
