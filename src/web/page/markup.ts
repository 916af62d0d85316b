import type { Message, Speaker } from "../../toolkit/i18n/messages.ts";
import { icon, OUTLINES } from "../../toolkit/ui/icons.ts";
import { actionButton, dialog, escapeHtml, iconButton } from "../board/markup.ts";
import { MESSAGES as BOARD } from "../board/messages.ts";
import { dateText } from "./days.ts";
import { MESSAGES } from "./messages.ts";
import type { Day } from "./page_data.ts";

/** The colours of the icon and of a phone's title bar, where the owner gives none. */
export const PLAIN = { ground: "#1d2433", accent: "#f5b21b", page: "#f6f4ee" };

/** The tab's icon, as SVG. Without one, a browser asks the server for it. */
export const FAVICON: string = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">' +
  `<circle cx="12" cy="12" r="12" fill="${PLAIN.ground}"/>` +
  `<path d="${OUTLINES.bolt}" fill="${PLAIN.accent}"/></svg>`;

export const INLINE_ICON: string = `<link rel="icon" href="data:image/svg+xml,${
  encodeURIComponent(FAVICON)
}">`;

export function htmlDocument(
  title: string,
  { language }: Speaker,
  { head, body }: Record<"head" | "body", string>,
): string {
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** What a page shows until its script has run. */
export function blockedNotice(title: string, speaker: Speaker): string {
  const text = escapeHtml(speaker.say(MESSAGES.blocked));
  return `<main id="blocked" class="blocked"><h1>${escapeHtml(title)}</h1><p>${text}</p></main>`;
}

function dayLinks({ date, previous, next, archive }: Day, speaker: Speaker): string {
  const say = (message: Message): string => escapeHtml(speaker.say(message));
  const link = (id: string, href: string | undefined, title: Message, content: string): string =>
    `<a id="${id}" ${href ? `href="${escapeHtml(href)}" ` : ""}title="${
      say(title)
    }">${content}</a>`;
  const shown = escapeHtml(dateText(date, speaker.language, "short"));
  return `<nav aria-label="${say(MESSAGES.archive)}">
${link("previous-day", previous, MESSAGES.previousDay, icon("previous"))}
${
    link(
      "archive",
      archive,
      MESSAGES.archive,
      `${icon("calendar")}<time datetime="${date}">${shown}</time>`,
    )
  }
${link("next-day", next, MESSAGES.nextDay, icon("next"))}
</nav>
`;
}

/** The ways to the other puzzles, which stand in the board's heading. */
function navigation(speaker: Speaker, day?: Day): string {
  const say = (message: Message): string => escapeHtml(speaker.say(message));
  return `<nav id="set-nav" aria-label="${say(MESSAGES.title)}">
${iconButton("previous", "previous", say(MESSAGES.previous))}
${actionButton("open-set", "set", "", `title="${say(MESSAGES.allPuzzles)}"`)}
${iconButton("next", "next", say(MESSAGES.next))}
</nav>
${day ? dayLinks(day, speaker) : ""}`;
}

/** The body of the page. Until its script mounts the board, it says only that this has not run. */
export function pageBody(title: string, speaker: Speaker, day?: Day): string {
  const say = (message: Message): string => escapeHtml(speaker.say(message));
  const exports = say(MESSAGES.export);
  const setList = '<p id="set-progress"></p><ol id="set-list" class="set-list"></ol>';
  return `${blockedNotice(title, speaker)}
<div id="page" hidden>
<header class="masthead">
<h1>${escapeHtml(title)}</h1><p id="unsaved" role="alert"></p>
${iconButton("open-help", "help", say(BOARD.howToPlay))}
${iconButton("theme", "theme", say(MESSAGES.darkTheme))}
${actionButton("export", "download", exports, `aria-label="${exports}"`)}
</header>
<main id="play"></main>
<template id="navigation">${navigation(speaker, day)}</template>
</div>
${dialog("set", say(MESSAGES.title), say(BOARD.close), setList)}`;
}
