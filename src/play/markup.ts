import type { Direction } from "../grid/direction.ts";
import { icon, type IconName } from "./icons.ts";

// Elements marked `data-kind` show only beside that kind of puzzle.

const PAD: readonly Direction[] = ["left", "up", "down", "right"];

function iconButton(id: string, name: IconName, label: string): string {
  return `<button id="${id}" class="plain" aria-label="${label}" title="${label}">${
    icon(name)
  }</button>`;
}

function actionButton(id: string, name: IconName, label: string, attributes: string): string {
  return `<button id="${id}" ${attributes}>${icon(name)}<span>${label}</span></button>`;
}

function toolButton(tool: string, name: IconName, label: string, title: string): string {
  return actionButton(`tool-${tool}`, name, label, `title="${title}" aria-pressed="false"`);
}

function keyTable(rows: readonly (readonly [keys: string, does: string])[]): string {
  const cells = rows.map(([keys, does]) =>
    `<dt>${keys.replace(/\[(.+?)\]/g, "<kbd>$1</kbd>")}</dt><dd>${does}</dd>`
  );
  return `<dl class="keys">${cells.join("")}</dl>`;
}

function dialog(id: string, heading: string, content: string): string {
  return `<dialog id="${id}" aria-labelledby="${id}-heading"><div class="sheet">
<header><h2 id="${id}-heading">${heading}</h2>${
    iconButton(`close-${id}`, "close", "Close")
  }</header>
${content}
</div></dialog>`;
}

function rules(): string {
  return `<p data-kind="lightemall"><b>Light every tile.</b> Turn the tiles until all their wires join
up. Power travels only so many joins from the station, so walk the station along the wires to where
it reaches them all.</p>
<p data-kind="ricochet"><b>Stop on the target in the fewest moves.</b> A robot slides until a wall,
a block, another robot or the edge stops it. Any robot may move, and sliding over the target does
not count.</p>`;
}

function help(): string {
  const arrows = "[&larr;][&uarr;][&darr;][&rarr;]";
  return `${rules()}
<div data-kind="lightemall"><h3>Tiles and the station</h3>${
    keyTable([
      ["Click, tap or [Space]", "Turn a tile clockwise"],
      ["Right-click, or add [Shift]", "Turn it back"],
      ["Hold, [Ctrl] click or [L]", "Lock or unlock a tile"],
      [`[W][A][S][D] or [Shift] arrows`, "Choose a tile"],
      [`${arrows} or swipe it`, "Walk the station"],
      ["Walk tool or [G]", "Walk it all the way to a tile"],
      ["[M]", "Show mistakes among locked tiles"],
    ])
  }</div>
<div data-kind="ricochet"><h3>Robots</h3>${
    keyTable([
      ["Click, tap or [1] to [5]", "Pick a robot"],
      ["[Space]", "Pick the next robot"],
      [`Swipe or ${arrows}`, "Slide it"],
      ["[V]", "Show the solution"],
    ])
  }</div>
<h3>Every puzzle</h3>${
    keyTable([
      ["[Z] [Y]", "Undo, redo"],
      ["[R]", "Restart"],
      ["[H]", "Hint; again for more"],
      ["[P] [N]", "Previous puzzle, next puzzle"],
      ["[+] [&minus;]", "Zoom a large board"],
      ["[E]", "Export your answers"],
    ])
  }`;
}

function controls(): string {
  const pad = PAD.map((direction) => iconButton(`go-${direction}`, direction, direction));
  return `<section class="controls" aria-label="Controls">
<div class="choice" data-kind="lightemall" role="group" aria-labelledby="tools-label">
<span id="tools-label" class="label">A click or tap will</span>
<div class="segments">
${toolButton("turn", "turn", "Turn", "Turn the tile clockwise")}
${toolButton("lock", "lock", "Lock", "Lock or unlock the tile")}
${toolButton("walk", "bolt", "Walk", "Walk the station to the tile")}
</div></div>
<div id="robots-choice" class="choice" data-kind="ricochet" role="group"
aria-labelledby="robots-label">
<span id="robots-label" class="label"></span><div id="robots" class="segments"></div>
</div>
<div id="pad" class="pad" role="group">${pad.join("")}</div>
<div class="actions">
${actionButton("undo", "undo", "Undo", 'title="Undo (Z)"')}
${actionButton("redo", "redo", "Redo", 'title="Redo (Y)"')}
${actionButton("restart", "restart", "Restart", 'title="Restart (R)"')}
${actionButton("hint", "hint", "Hint", 'title="Hint (H)"')}
${actionButton("mistakes", "mistakes", "Show mistakes", 'data-kind="lightemall"')}
${actionButton("solution", "play", "Show solution", 'data-kind="ricochet"')}
</div>
</section>`;
}

/** The body of the page, without its data or script. `titleHtml` is already escaped. */
export function pageBody(titleHtml: string): string {
  return `<header class="masthead">
<h1>${titleHtml}</h1>
${iconButton("open-help", "help", "How to play")}
${iconButton("theme", "theme", "Dark theme")}
${actionButton("export", "download", "Export answers", 'aria-label="Export answers"')}
</header>
<noscript><p>These puzzles need JavaScript. It runs on your device and sends nothing.</p></noscript>
<main id="game" hidden>
<div class="heading">
<h2 id="puzzle-name"></h2><p id="puzzle-facts"></p>
<nav id="set-nav" aria-label="Puzzles">
${iconButton("previous", "previous", "Previous puzzle")}
${actionButton("open-set", "set", "", 'title="All puzzles"')}
${iconButton("next", "next", "Next puzzle")}
</nav>
</div>
<div class="score">
<div><dl id="stats"></dl><div class="meter"><div id="meter"></div></div></div>
<div id="zoom" class="zoom" role="group" aria-label="Zoom">
${iconButton("zoom-out", "minus", "Zoom out")}${iconButton("zoom-in", "plus", "Zoom in")}
</div></div>
<div id="stage" class="stage"><div id="frame" class="frame">
<div id="board" class="board" tabindex="0" role="application" aria-describedby="rules">
<div id="extent" class="extent"><canvas id="canvas"></canvas><div id="cells"></div></div>
</div></div></div>
<div id="notice" class="notice"><p id="message" role="status"></p><div id="offers"></div></div>
${controls()}
<section id="rules" class="rules" aria-label="Rules">${rules()}
<p id="wraps"><b>This board wraps:</b> a wire that leaves one edge comes in at the opposite one.</p>
<ul id="legend" class="legend" data-kind="lightemall"></ul>
<p id="unsaved" hidden>This browser is not saving your progress. Export it before you leave.</p>
</section>
<p id="spoken" class="spoken" aria-live="polite"></p>
</main>
${dialog("help", "How to play", help())}
${dialog("set", "Puzzles", '<p id="set-progress"></p><ol id="set-list" class="set-list"></ol>')}`;
}
