// One script is both the studio's page and its worker, as the two use the same engines.
import { nearestLanguage } from "../../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../../toolkit/i18n/speaker.ts";
import { start as startWorker } from "../../board/worker.ts";
import { asSearches, type Editors } from "../jobs.ts";
import { MESSAGES } from "../messages.ts";
import type { StudioSettings } from "../render_studio.ts";
import { App } from "./app.ts";
import { Studio } from "./studio.ts";

/** Declared by the page's writer, at the start of the script. */
declare const SETTINGS: StudioSettings;

export function start(editors: Editors): void {
  const { title, timeout, lang = nearestLanguage(navigator.language) } = SETTINGS;
  if (typeof document === "undefined") {
    const searches = Object.entries(editors).map(([kind, { searches }]) => [kind, searches]);
    return startWorker({ ...Object.fromEntries(searches), studio: asSearches(editors, lang) });
  }
  const speaker = createSpeaker(lang);
  document.documentElement.lang = speaker.language;
  document.title = title ?? speaker.say(MESSAGES.title);
  new App(
    document.body,
    new Studio(editors, speaker, timeout, document.currentScript!.textContent),
  );
}
