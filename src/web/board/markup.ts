import type { Way } from "../../grid/tiling.ts";
import type { Message, Speaker, Values } from "../../toolkit/i18n/messages.ts";
import { icon, type IconName } from "../../toolkit/ui/icons.ts";
import { MESSAGES } from "./messages.ts";

/** The arrow buttons, from left to right. A board shows those that its cells have sides for. */
export const PAD = [
  "left",
  "up-left",
  "up",
  "up-right",
  "down-left",
  "down",
  "down-right",
  "right",
] as const;

export function sayWay(way: Way, speaker: Speaker): string {
  const [rise, direction = rise] = way.split("-");
  return speaker.say(way === direction ? MESSAGES.go : MESSAGES.goAslant, { rise, direction });
}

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

export function actionButton(
  id: string,
  name: IconName,
  label: string,
  attributes: string,
): string {
  return `<button id="${id}" ${attributes}>${icon(name)}<span>${label}</span></button>`;
}

export function dialog(id: string, heading: string, close: string, content: string): string {
  return `<dialog id="${id}" aria-labelledby="${id}-heading"><div class="sheet">
<header><h2 id="${id}-heading">${heading}</h2>${iconButton(`close-${id}`, "close", close)}</header>
${content}
</div></dialog>`;
}

/** A board with no puzzle in it yet. `navigation` is its client's HTML, for beside the heading. */
export function boardMarkup(speaker: Speaker, navigation: string): string {
  const say = (message: Message, values?: Values): string =>
    escapeHtml(speaker.say(message, values));
  const action = (name: "undo" | "redo" | "restart" | "hint", key: string): string =>
    actionButton(name, name, say(MESSAGES[name]), `title="${say(MESSAGES[name])} (${key})"`);
  const pad = PAD.map((way) => iconButton(`go-${way}`, way, escapeHtml(sayWay(way, speaker))));
  const help = '<div id="help-text" class="paragraphs"></div>';
  return `<div id="game" class="game">
<div class="heading">
<h2 id="puzzle-name"></h2>
<div class="facts"><span id="best" class="best" hidden></span><p id="puzzle-facts"></p></div>
${navigation}</div>
<div class="score">
<div><dl id="stats"></dl><div class="meter"><div id="meter"></div></div></div>
<div id="zoom" class="zoom" role="group" aria-label="${say(MESSAGES.zoom)}">
${iconButton("find", "find", "")}
${iconButton("zoom-out", "minus", say(MESSAGES.zoomOut))}
${iconButton("zoom-in", "plus", say(MESSAGES.zoomIn))}
</div></div>
<div id="stage" class="stage"></div>
<div id="notice" class="notice">${iconButton("dismiss", "close", say(MESSAGES.dismiss))}
<div id="offers"></div><p id="message" role="status"></p>
<ul id="notice-legend" class="legend"></ul><ul id="legend" class="legend"></ul></div>
<section class="controls" aria-label="${say(MESSAGES.controls)}">
<div class="steering">
<div id="choice" class="choice" role="group" aria-labelledby="choice-label">
<span id="choice-label" class="label"></span><div id="choices" class="segments"></div>
</div>
<div id="pad" class="pad" role="group">${pad.join("")}</div>
</div>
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
</section>
<p id="spoken" class="spoken" aria-live="polite"></p>
</div>
${dialog("help", say(MESSAGES.howToPlay), say(MESSAGES.close), help)}`;
}
