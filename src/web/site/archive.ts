// The body of the archive, with every sentence that its script may show.
import type { Message, Speaker } from "../../toolkit/i18n/messages.ts";
import { actionButton, dialog, escapeHtml, iconButton } from "../board/markup.ts";
import { MESSAGES as BOARD_MESSAGES } from "../board/messages.ts";
import { MESSAGES as PAGE_MESSAGES } from "../page/messages.ts";
import { calendar, type Listed } from "./calendar.ts";
import { MESSAGES } from "./messages.ts";

type Say = (message: Message) => string;

function figures(say: Say, prefix: string = ""): string {
  const rows = (["solved", "streak", "bestStreak"] as const)
    .map((name) => `<div><dt>${say(MESSAGES[name])}</dt><dd id="${prefix}${name}">0</dd></div>`);
  return `<dl class="figures">${rows.join("")}</dl>`;
}

function movingDialogs(say: Say): string {
  const status = (id: string, sentences: Record<string, Message>): string => {
    const lines = Object.entries(sentences)
      .map(([name, message]) => `<p data-says="${name}" hidden>${say(message)}</p>`);
    return `<div id="${id}" role="status">${lines.join("")}</div>`;
  };
  const { damaged, merges, nothingNew, notKept } = MESSAGES;
  const move = `<div id="sending" class="field">
<label for="own-link"><b>${say(MESSAGES.send)}</b> ${say(MESSAGES.howToSend)}</label>
<input id="own-link" readonly><button id="send" class="lead">${say(PAGE_MESSAGES.share)}</button>
${status("sent", { copied: PAGE_MESSAGES.copied, refused: PAGE_MESSAGES.copyThis })}
</div>
<form id="receiving" class="field">
<label for="given-link"><b>${say(MESSAGES.receive)}</b> ${say(MESSAGES.howToReceive)}</label>
<input id="given-link" required autocomplete="off" autocapitalize="off" spellcheck="false">
<button>${say(MESSAGES.read)}</button>
${status("unread", { damaged })}
</form>`;
  const arrive = `${figures(say, "given-")}
${status("arrival", { merges, nothingNew, notKept })}
<button id="add" class="lead">${say(MESSAGES.add)}</button>`;
  const close = say(BOARD_MESSAGES.close);
  return dialog("move", say(MESSAGES.move), close, move) +
    dialog("arrive", say(MESSAGES.inLink), close, arrive);
}

/** `heading` is the site's name as HTML, and `description` is text. */
export function archiveBody(
  { heading, description }: Record<"heading" | "description", string>,
  days: readonly Listed[],
  speaker: Speaker,
): string {
  const say: Say = (message) => escapeHtml(speaker.say(message));
  const lead = (name: "playToday" | "playFirst" | "playLatest"): string =>
    `<a id="${name}" class="lead" href="../" hidden>${say(MESSAGES[name])}</a>`;
  const key = (name: "today" | "onTime" | "later"): string =>
    `<li id="${name}"><span class="swatch ${name}"></span>${say(MESSAGES[name])}</li>`;
  return `<header class="masthead">
<h1><a href="../">${heading}</a></h1>
${iconButton("theme", "theme", say(PAGE_MESSAGES.darkTheme))}
</header>
<main class="archive">
<div class="overview">
<div><h2>${say(PAGE_MESSAGES.archive)}</h2><p>${escapeHtml(description)}</p></div>
${figures(say)}
${lead("playToday")}${lead("playFirst")}${lead("playLatest")}
</div>
<p id="notOutYet" hidden>${say(MESSAGES.notOutYet)}</p>
<div class="streaks"><p>${say(MESSAGES.rule)}</p>
${actionButton("open-move", "phone", say(MESSAGES.move), "")}</div>
<ul class="key">
${key("today")}${key("onTime")}${key("later")}
<li><span class="dots"><i></i><i></i><i></i></span>${say(MESSAGES.dots)}</li>
</ul>
<div id="months" class="months">
${calendar(days, speaker.language)}
</div>
</main>
${movingDialogs(say)}`;
}
