import { IntlMessageFormat } from "intl-messageformat";
import type { Message, Speaker } from "./messages.ts";

/** A speaker of English. */
export function createSpeaker(): Speaker {
  // British lists have no comma before their last item.
  const locale = "en-GB";
  const formats = new Map<Message, IntlMessageFormat>();
  const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  return {
    language: "en",
    say(message, values) {
      if (!formats.has(message)) {
        formats.set(message, new IntlMessageFormat(message.en, locale, {}, { ignoreTag: true }));
      }
      return String(formats.get(message)!.format(values));
    },
    list(items, conjunction) {
      const type = conjunction === "and" ? "conjunction" : "disjunction";
      return (lists[conjunction] ??= new Intl.ListFormat(locale, { type })).format(items);
    },
  };
}
