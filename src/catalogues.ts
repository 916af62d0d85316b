import { InputError, within } from "./core/errors.ts";
import { counted, listed } from "./core/error_wording.ts";
import FIRST_MESSAGES from "./first_messages.json" with { type: "json" };
import { parseJson } from "./formats/json/read.ts";
import { MESSAGES as SOLUTION_MESSAGES } from "./formats/text/solution.ts";
import { EDIT_MESSAGES } from "./kinds/edit_messages.ts";
import { DRAWINGS } from "./kinds/lists/drawings.ts";
import { KIND_NAMES } from "./kinds/lists/makers.ts";
import { PLAYS } from "./kinds/lists/plays.ts";
import { TEACHINGS } from "./kinds/lists/teachings.ts";
import { KINDS } from "./kinds/mod.ts";
import { MESSAGES as BOARD_MESSAGES } from "./web/board/messages.ts";
import { MESSAGES as ELEMENT_MESSAGES } from "./web/element/messages.ts";
import { MESSAGES as PAGE_MESSAGES } from "./web/page/messages.ts";
import { MESSAGES as PRINT_MESSAGES } from "./print/messages.ts";
import { MESSAGES as SITE_MESSAGES } from "./web/site/messages.ts";
import { MESSAGES as STUDIO_MESSAGES } from "./web/studio/messages.ts";
import { assertLanguage, validateCatalogue } from "./toolkit/i18n/catalogue.ts";
import {
  type Catalogue,
  GRADES,
  isLanguageCode,
  type Lang,
  LANGUAGES,
  type Message,
  nearestLanguage,
} from "./toolkit/i18n/messages.ts";

/** All that gridpress says to a solver, in the order that a translator meets it. */
export function allMessages(): Message[] {
  const parts = KIND_NAMES
    .flatMap((name) => [KINDS[name], DRAWINGS[name], TEACHINGS[name], PLAYS[name]]);
  const topics = new Set([
    GRADES,
    PRINT_MESSAGES,
    PAGE_MESSAGES,
    BOARD_MESSAGES,
    ELEMENT_MESSAGES,
    SITE_MESSAGES,
    SOLUTION_MESSAGES,
    STUDIO_MESSAGES,
    EDIT_MESSAGES,
    ...parts.flatMap(({ messages }) => messages),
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
  const from = nearestLanguage(language);
  const texts = allMessages().map((message) => [message.id, message[from]]);
  return { language, messages: Object.fromEntries(texts) };
}

/**
 * Reads a catalogue's JSON, to pass as `lang`. An {@linkcode InputError} names each message that
 * is missing, unknown or malformed. A catalogue that is older than some messages still serves: those
 * come in English, or in its language if gridpress has that, and `onWarning` is told once.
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
export function parseCatalogue(
  text: string,
  options?: { onWarning?: (warning: string) => void },
): Catalogue {
  if (typeof text !== "string") throw new InputError("Cannot read that catalogue: give its text");
  const wanted = allMessages();
  const value = parseJson({ format: "json", text, line: 1 });
  const catalogue = validateCatalogue(value, wanted, FIRST_MESSAGES);
  const lacking = wanted.filter(({ id }) => !(id in catalogue.messages));
  if (lacking.length > 0) options?.onWarning?.(warningOfLacking(catalogue, lacking));
  return catalogue;
}

function warningOfLacking({ language }: Catalogue, lacking: readonly Message[]): string {
  const name = new Intl.DisplayNames("en", { type: "language" }).of(nearestLanguage(language));
  return `the catalogue lacks ${counted(lacking.length, "newer message")}, such as ` +
    `"${
      lacking[0].id
    }", for which ${name} is used; "gridpress catalogue ${language}" lists them all`;
}

/** The language that `--lang` or a plan names: a code, or the path of a catalogue. */
export function langNamed(
  name: string,
  readText: (path: string) => string,
  onWarning: (warning: string) => void,
): Lang {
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
  return within(`Cannot use the catalogue ${name}`, () => parseCatalogue(text, { onWarning }));
}
