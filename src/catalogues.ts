import { InputError, within } from "./core/errors.ts";
import { listed } from "./core/error_wording.ts";
import { parseJson } from "./formats/json/read.ts";
import { MESSAGES as SOLUTION_MESSAGES } from "./formats/text/solution.ts";
import { ALL_KINDS } from "./kinds/mod.ts";
import { MESSAGES as PAGE_MESSAGES } from "./web/page/messages.ts";
import { MESSAGES as PRINT_MESSAGES } from "./print/messages.ts";
import { MESSAGES as SITE_MESSAGES } from "./web/site/messages.ts";
import { assertLanguage, validateCatalogue } from "./toolkit/i18n/catalogue.ts";
import {
  type Catalogue,
  GRADES,
  isLanguageCode,
  type Lang,
  LANGUAGES,
  type Message,
} from "./toolkit/i18n/messages.ts";

/** All that gridpress says to a solver, in the order that a translator meets it. */
export function allMessages(): Message[] {
  const topics = new Set([
    GRADES,
    PRINT_MESSAGES,
    PAGE_MESSAGES,
    SITE_MESSAGES,
    SOLUTION_MESSAGES,
    ...ALL_KINDS.flatMap(({ messages }) => messages),
  ]);
  return [...topics].flatMap((topic) => Object.values(topic));
}

/**
 * Every message, as a catalogue to translate or to reword. For a language that gridpress lacks, the
 * messages are in English.
 *
 * @example
 * ```ts
 * import { catalogueOf } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * assert.equal(catalogueOf("de").messages["grade.hard"], "Schwer");
 * ```
 */
export function catalogueOf(language: string = "en"): Catalogue {
  within("Cannot write that catalogue", () => assertLanguage(language));
  const code = new Intl.Locale(language).language, from = isLanguageCode(code) ? code : "en";
  const texts = allMessages().map((message) => [message.id, message[from]]);
  return { language, messages: Object.fromEntries(texts) };
}

/**
 * Reads a catalogue's JSON, to pass as `lang`. An {@linkcode InputError} names each message that
 * is missing, unknown or malformed.
 *
 * @example
 * ```ts
 * import { catalogueOf, parseCatalogue } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const messages = { ...catalogueOf("en").messages, "grade.easy": "Facile" };
 * assert.equal(parseCatalogue(JSON.stringify({ language: "fr", messages })).language, "fr");
 * assert.throws(() => parseCatalogue('{"language": "fr", "messages": {}}'), /grade.easy/);
 * ```
 */
export function parseCatalogue(text: string): Catalogue {
  if (typeof text !== "string") throw new InputError("Cannot read that catalogue: give its text");
  return validateCatalogue(parseJson({ format: "json", text, line: 1 }), allMessages());
}

/** The language that `--lang` or a plan names: a code, or the path of a catalogue. */
export function langNamed(name: string, readText: (path: string) => string): Lang {
  const code = name.toLowerCase();
  if (isLanguageCode(code)) return code;
  if (/^[a-z]{2,3}([-_]\w+)*$/i.test(name)) {
    throw new InputError(
      `Cannot use the language ${name}: give ${LANGUAGES.join(", ")}, or translate the file ` +
        `that "gridpress catalogue ${name}" writes and give its path`,
    );
  }
  // A bare word is more likely a language's name than a file's.
  const text = /^\p{L}+$/u.test(name)
    ? within(`The language is not ${listed(LANGUAGES, "or")}`, () => readText(name))
    : readText(name);
  return within(`Cannot use the catalogue ${name}`, () => parseCatalogue(text));
}
