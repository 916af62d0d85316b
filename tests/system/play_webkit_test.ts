import assert from "node:assert/strict";
import { parsePuzzles } from "../../mod.ts";
import { ELEMENT_MODULE } from "../../src/web/element/bundle.min.js";
import { renderPlayPage } from "../../src/web/page/render_page.ts";
import { section, textOf } from "../plan/plans.ts";
import {
  PAIR,
  ROBOT,
  ROBOT_ROUTE,
  STATIONS,
  TURNS,
  turnsTo,
  WALK_HOME,
  WIRES,
} from "../play/puzzles.ts";
import { buildSite } from "../site/sites.ts";
import { Server } from "./play_browser.ts";
import { host } from "./site_host.ts";
import { openWebKit } from "./webkit.ts";

/** Its first tile is one turn from a win. */
const HEXAGONS = {
  version: 3,
  kind: "lightemall",
  grid: "hex",
  width: 3,
  height: 3,
  tiles: ["01 10 10", "36 12 10", "02 07 0a"],
  station: { row: 2, col: 1 },
};

const find = (selector: string) => `document.querySelector("${selector}")`;

Deno.test("WebKit", async (test) => {
  const server = new Server();
  await using _ = { [Symbol.asyncDispose]: () => server.close() };
  await using browser = await openWebKit();
  const { open, keys, click, until, value } = browser;
  const shows = (tone: string) => until(`!!${find(`[data-tone=${tone}]`)}`);
  const turn = async ({ width, height }, turns) => {
    for (const { row, col, quarters } of turns) {
      for (let count = 0; count < quarters; count++) {
        await click(find("#cells"), (col + 0.5) / width, (row + 0.5) / height);
      }
    }
  };

  await test.step("each kind and tiling is won, with hints, and stays won", async () => {
    const page = server.add(renderPlayPage([WIRES, PAIR, STATIONS, HEXAGONS]));
    await open(page);
    await keys("h");
    await shows("hint");
    await click(find("#dismiss"));
    await turn(WIRES, TURNS);
    await keys(...WALK_HOME);
    await shows("win");

    await keys("n", "h");
    await shows("hint");
    await keys("2", "up", "1", "right");
    await shows("win");

    await keys("n");
    await turn(STATIONS, turnsTo(["81c", "342"], STATIONS));
    await shows("win");

    await keys("n");
    await shows("plain");
    await click(find("#cells"), 1 / 7, 1 / 5);
    await shows("win");

    await open(page);
    await click(find("#open-set"));
    await until(`${find("#set-progress")}.textContent === "4 of 4 solved"`);
  });

  await test.step("the element is won, and tells its host", async () => {
    server.share("gridpress.js", ELEMENT_MODULE);
    server.share("robot.json", JSON.stringify(ROBOT));
    const html = `<!doctype html><script type="module" src="gridpress.js"></script>
<gridpress-puzzle src="robot.json"></gridpress-puzzle>`;
    await open(server.share("host.html", html, "default-src 'self'"));
    await value('addEventListener("gridpress-win", ({ detail }) => self.win = detail)');
    await click(`${find("gridpress-puzzle")}.shadowRoot?.querySelector("#cells")`);
    await keys(...ROBOT_ROUTE);
    assert.equal((await until("self.win")).moves, 4);
  });

  await test.step("a site's day is won, and its link brings the streak back", async () => {
    const day = (offset: number) => new Date(Date.now() + offset * 864e5).toLocaleDateString("sv");
    const built = await buildSite(
      `seed = 1\n[site]\nstart = ${day(0)}\ncolours = "#14324f"\n` +
        section({ count: 1, kind: "ricochet", size: 6, moves: 3 }),
    );
    const [{ solution }] = parsePuzzles(textOf(built, "puzzles.jsonl"));
    await using site = host(built);
    await open(site.home);
    await shows("plain");
    await keys(...solution.moves.map(({ direction }) => direction));
    await shows("win");
    await open(`${site.home}archive/`);
    await click(find("#open-move"));
    const link = await until(`${find("#own-link")}.value`);
    await open(link.replace("daily", "moved"));
    assert.equal(await value(`${find("#solved")}.textContent`), "0");
    await click(find("#add"));
    await until(`${find("#solved")}.textContent === "1"`);
  });
});
