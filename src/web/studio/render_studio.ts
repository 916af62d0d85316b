import type { Lang } from "../../toolkit/i18n/messages.ts";
import { createSpeaker } from "../../toolkit/i18n/speaker.ts";
import { blockedNotice, htmlDocument, INLINE_ICON } from "../page/markup.ts";
import { inertJson } from "../page/page_data.ts";
import { STUDIO_SCRIPT, STUDIO_STYLES } from "./bundle.min.js";
import { MESSAGES } from "./messages.ts";

/** What the command tells the studio's script. */
export interface StudioSettings {
  readonly title?: string;
  /** Without one, it speaks the visitor's language if it can. */
  readonly lang?: Lang;
  /** Seconds that a search may take. */
  readonly timeout: number;
}

/** The studio, as one file. */
export function studioPage(settings: StudioSettings): string {
  const speaker = createSpeaker(settings.lang);
  const { title = speaker.say(MESSAGES.title) } = settings;
  // JSON has no Infinity.
  const timeout = Math.min(settings.timeout, Number.MAX_VALUE);
  return htmlDocument(title, speaker, {
    head: `${INLINE_ICON}\n<style>${STUDIO_STYLES}</style>`,
    body: `${blockedNotice(title, speaker)}
<script>{const SETTINGS=${inertJson({ ...settings, timeout })};${STUDIO_SCRIPT}}</script>`,
  });
}
