import type { Direction } from "../../grid/direction.ts";
import { icon, type IconName, OUTLINES } from "../../toolkit/ui/icons.ts";
import type { Message, Speaker, Values } from "../../toolkit/i18n/messages.ts";
import { dateText } from "./days.ts";
import type { Day } from "./page_data.ts";
import { MESSAGES } from "./messages.ts";

const PAD: readonly Direction[] = ["left", "up", "down", "right"];

/** The tab's icon, as SVG. Without one, a browser asks the server for it. */
export const FAVICON: string = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">' +
  `<circle cx="12" cy="12" r="12" fill="#1d2433"/><path d="${OUTLINES.bolt}" fill="#f5b21b"/></svg>`;

/** Text as ASCII HTML that shows as typed, in an element or an attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

// Labels reach these as HTML.

export function iconButton(id: string, name: IconName, label: string): string {
  return `<button id="${id}" class="plain" aria-label="${label}" title="${label}">${
    icon(name)
  }</button>`;
}

function actionButton(id: string, name: IconName, label: string, attributes: string): string {
  return `<button id="${id}" ${attributes}>${icon(name)}<span>${label}</span></button>`;
}

function dialog(id: string, heading: string, close: string, content: string): string {
  return `<dialog id="${id}" aria-labelledby="${id}-heading"><div class="sheet">
<header><h2 id="${id}-heading">${heading}</h2>${iconButton(`close-${id}`, "close", close)}</header>
${content}
</div></dialog>`;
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

/**
 * The body of the page, without its data or script. The script fills in all that a kind adds, and
 * until it runs the page says only that it has not.
 */
export function pageBody(title: string, speaker: Speaker, day?: Day): string {
  const say = (message: Message, values?: Values): string =>
    escapeHtml(speaker.say(message, values));
  const action = (name: "undo" | "redo" | "restart" | "hint", key: string): string =>
    actionButton(name, name, say(MESSAGES[name]), `title="${say(MESSAGES[name])} (${key})"`);
  const pad = PAD.map((direction) =>
    iconButton(`go-${direction}`, direction, say(MESSAGES.go, { direction }))
  );
  const close = say(MESSAGES.close), exports = say(MESSAGES.export);
  const setList = '<p id="set-progress"></p><ol id="set-list" class="set-list"></ol>';
  return `<main id="blocked" class="blocked"><h1>${escapeHtml(title)}</h1><p>${
    say(MESSAGES.blocked)
  }</p></main>
<div id="page" hidden>
<header class="masthead">
<h1>${escapeHtml(title)}</h1><p id="unsaved" role="alert"></p>
${iconButton("open-help", "help", say(MESSAGES.howToPlay))}
${iconButton("theme", "theme", say(MESSAGES.darkTheme))}
${actionButton("export", "download", exports, `aria-label="${exports}"`)}
</header>
<main id="game" class="game">
<div class="heading">
<h2 id="puzzle-name"></h2>
<div class="facts"><span id="best" class="best" hidden></span><p id="puzzle-facts"></p></div>
<nav id="set-nav" aria-label="${say(MESSAGES.title)}">
${iconButton("previous", "previous", say(MESSAGES.previous))}
${actionButton("open-set", "set", "", `title="${say(MESSAGES.allPuzzles)}"`)}
${iconButton("next", "next", say(MESSAGES.next))}
</nav>
${day ? dayLinks(day, speaker) : ""}</div>
<div class="score">
<div><dl id="stats"></dl><div class="meter"><div id="meter"></div></div></div>
<div id="zoom" class="zoom" role="group" aria-label="${say(MESSAGES.zoom)}">
${iconButton("find", "find", "")}
${iconButton("zoom-out", "minus", say(MESSAGES.zoomOut))}
${iconButton("zoom-in", "plus", say(MESSAGES.zoomIn))}
</div></div>
<div id="stage" class="stage"><div id="frame" class="frame">
<div id="board" class="board" tabindex="0" role="application" aria-describedby="rules">
<div id="extent" class="extent"><canvas id="canvas"></canvas><div id="cells"></div></div>
</div></div></div>
<div id="notice" class="notice"><div id="offers"></div><p id="message" role="status"></p></div>
<section class="controls" aria-label="${say(MESSAGES.controls)}">
<div id="choice" class="choice" role="group" aria-labelledby="choice-label">
<span id="choice-label" class="label"></span><div id="choices" class="segments"></div>
</div>
<div id="pad" class="pad" role="group">${pad.join("")}</div>
<div class="actions">
${action("undo", "Z")}
${action("redo", "Y")}
${action("restart", "R")}
${action("hint", "H")}
<button id="extra"></button>
</div>
</section>
<section id="rules" class="rules" aria-label="${say(MESSAGES.rules)}">
<div id="rule-texts" class="paragraphs"></div>
<ul id="legend" class="legend"></ul>
</section>
<p id="spoken" class="spoken" aria-live="polite"></p>
</main>
</div>
${dialog("help", say(MESSAGES.howToPlay), close, '<div id="help-text" class="paragraphs"></div>')}
${dialog("set", say(MESSAGES.title), close, setList)}`;
}
