import { IntlMessageFormat } from "intl-messageformat";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/words.ts";
import { isLanguageCode, type Lang, LANGUAGES, type Message, type Speaker } from "./messages.ts";

/** A speaker of one of gridpress's languages, or of a catalogue that has been validated. */
export function createSpeaker(lang: Lang = "en"): Speaker {
  if (typeof lang === "string" && !isLanguageCode(lang)) {
    throw new InputError(
      `Cannot use the language ${quoted(lang)}: give ${LANGUAGES.join(", ")} or a catalogue`,
    );
  }
  const language = typeof lang === "string" ? lang : lang.language;
  // British lists have no comma before their last item.
  const locale = language === "en" ? "en-GB" : language;
  const textOf = (message: Message): string =>
    (typeof lang === "string" ? message[lang] : lang.messages[message.id]) ?? message.en;
  const formats = new Map<Message, IntlMessageFormat>();
  const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  return {
    language,
    say(message, values) {
      if (!formats.has(message)) {
        const text = textOf(message);
        formats.set(message, new IntlMessageFormat(text, locale, {}, { ignoreTag: true }));
      }
      return String(formats.get(message)!.format(values));
    },
    list(items, conjunction) {
      const type = conjunction === "and" ? "conjunction" : "disjunction";
      return (lists[conjunction] ??= new Intl.ListFormat(locale, { type })).format(items);
    },
  };
}
