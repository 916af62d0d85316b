import { IntlMessageFormat } from "intl-messageformat";
import { InputError, refuse } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";
import {
  isLanguageCode,
  type Lang,
  type LanguageCode,
  LANGUAGES,
  type Message,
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
  if (typeof lang === "object" && typeof lang?.language === "string" && lang.messages) {
    return lang.language;
  }
  const given = typeof lang === "string" ? `the language ${quoted(lang)}` : "that language";
  throw new InputError(`Cannot use ${given}: give ${LANGUAGES.join(", ")} or a catalogue`);
}

function textOf(message: Message, lang: Lang): string {
  if (typeof lang === "string") return message[lang];
  if (typeof lang.messages[message.id] !== "string") throw new Error("this message is missing");
  return lang.messages[message.id];
}

/** A speaker of one of gridpress's languages, or of a catalogue. */
export function createSpeaker(lang: Lang = "en"): Speaker {
  const language = tagOf(lang);
  // British lists have no comma before their last item.
  const locale = language === "en" ? "en-GB" : language;
  const formats: Formats = typeof lang === "string" ? COMPILED[lang] : new Map();
  const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  return {
    language,
    say(message, values) {
      try {
        if (!formats.has(message)) {
          const text = textOf(message, lang);
          formats.set(message, new IntlMessageFormat(text, locale, {}, { ignoreTag: true }));
        }
        return String(formats.get(message)!.format(values));
      } catch (error) {
        // A program may pass a catalogue that has not been through `parseCatalogue`.
        if (typeof lang === "string") throw error;
        return refuse(`Cannot use the catalogue: "${message.id}"`, (error as Error).message);
      }
    },
    list(items, conjunction) {
      const type = conjunction === "and" ? "conjunction" : "disjunction";
      return (lists[conjunction] ??= new Intl.ListFormat(locale, { type })).format(items);
    },
  };
}
