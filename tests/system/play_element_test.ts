import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { check, generate } from "../../mod.ts";
import { writeLink } from "../../src/formats/link.ts";
import { ELEMENT_MODULE, ELEMENT_TYPES } from "../../src/web/element/bundle.min.js";
import { DEAD_END, PAIR, ROBOT, ROBOT_ROUTE, STATIONS, WIRES } from "../play/puzzles.ts";
import { browserTest, DESKTOP, type Tab } from "./play_browser.ts";
import { renderPlayPage } from "../../src/web/page/render_page.ts";

const STRICT = "default-src 'self'";

/** Opens a host's page with the element's script, and records every event that reaches it. */
async function host(
  tab: Tab,
  body: string,
  { css = "", script = ELEMENT_MODULE, policy = STRICT } = {},
) {
  const { server, page } = tab;
  server.share("gridpress.js", script);
  server.share("host.css", css);
  server.share("icon.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
  for (const puzzle of [WIRES, ROBOT, PAIR, STATIONS]) {
    server.share(`${puzzle.id}.json`, JSON.stringify(puzzle));
  }
  await page.addInitScript(`self.heard = [];
    for (const type of ["load", "move", "win", "error"]) {
      addEventListener("gridpress-" + type, (event) => heard.push({ type, ...event.detail }));
    }`);
  const html = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="icon.svg">
<link rel="stylesheet" href="host.css"><script type="module" src="gridpress.js"></script>
<main><h1>Host</h1>${body}</main>`;
  await page.goto(server.share("host.html", html, policy));
}

/** The events of a type, once there are so many. */
async function heard(tab: Tab, type: string, count = 1) {
  const found = await tab.page.waitForFunction(([type, count]) => {
    const events = heard.filter((event) => event.type === type);
    return events.length >= count && events;
  }, [type, count]);
  return found.jsonValue();
}

/** Makes every search seem too slow for the page's own thread. */
function hurry(tab: Tab) {
  return tab.page.addInitScript("{ let now = 0; performance.now = () => now += 150 }");
}

browserTest(
  "elements on a strict page share no keys, state, language or styles",
  DESKTOP,
  async (tab) => {
    const css = `main { font: italic 40px serif; letter-spacing: 9px; direction: rtl; --ink: red }
    button, h2, canvas { display: none !important }
    #one { --gridpress-background: #123456; --gridpress-text: #fff; --gridpress-muted: #ddd }`;
    await host(
      tab,
      `<gridpress-puzzle id="one" src="robot.json" theme="dark"></gridpress-puzzle>
     <gridpress-puzzle id="two" link="https://example.org/${
        writeLink(ROBOT)
      }" lang="de-AT"></gridpress-puzzle>
     <input aria-label="Name">`,
      { css },
    );
    await heard(tab, "load", 2);
    await tab.page.locator("input").pressSequentially("hrz");
    await tab.arrows("up");
    assert.equal(await tab.page.locator("input").inputValue(), "hrz");
    await tab.page.locator("#one #board").click();
    await tab.arrows(...ROBOT_ROUTE);
    const [{ seconds, answer, ...win }] = await heard(tab, "win");
    assert.deepEqual(win, { type: "win", id: "robot", moves: 4, hints: 0 });
    assert.ok(Number.isInteger(seconds));
    assert.equal(check(ROBOT, { answer }).outcome, "pass");
    assert.deepEqual((await heard(tab, "move")).map(({ answer }) => answer.moves.length), [
      1,
      2,
      3,
      4,
    ]);
    assert.match(await tab.text("#two #stats"), /^Züge 0/);

    const styles = await tab.page.locator("#root").evaluateAll((roots) =>
      roots.map((root) => getComputedStyle(root)).map((style) =>
        [style.backgroundColor, style.color, style.fontStyle, style.letterSpacing, style.direction]
          .join(" ")
      )
    );
    assert.deepEqual(styles, [
      "rgb(18, 52, 86) rgb(255, 255, 255) normal normal ltr",
      "rgb(246, 244, 238) rgb(29, 36, 51) normal normal ltr",
    ]);
    assert.equal(await tab.page.evaluate("localStorage.length"), 0);
  },
);

browserTest(
  "an element fits its box, and keeps its game when that changes",
  DESKTOP,
  async (tab) => {
    await host(tab, '<div><gridpress-puzzle src="wires.json"></gridpress-puzzle></div>');
    await heard(tab, "load");
    await tab.assertAccessible("the element");
    await tab.click(WIRES, { row: 0, col: 0 });
    for (const [width, height] of [[300, 380], [360, 600], [600, 320], [1000, 560]]) {
      await tab.page.locator("main > div").evaluate((box, size) => {
        Object.assign(box.style, size);
        box.append(box.firstElementChild);
      }, { width: `${width}px`, height: `${height}px` });
      await tab.still();
      const box = await tab.page.locator("main > div").boundingBox();
      for (const part of await tab.page.locator("#frame, button:visible").all()) {
        const { x, y, ...size } = await part.boundingBox();
        const fits = x + size.width <= box.x + width && y + size.height <= box.y + height;
        assert.ok(
          fits && x >= box.x && y >= box.y,
          `${await part.getAttribute("id")} in ${width}x${height}`,
        );
      }
      assert.equal(await tab.page.locator("#undo").getAttribute("aria-disabled"), "false");
    }
  },
);

browserTest(
  "a storage key keeps each puzzle's game, and a reload tells of no win",
  DESKTOP,
  async (tab) => {
    await host(tab, '<gridpress-puzzle src="robot.json" storage-key="pack"></gridpress-puzzle>');
    await tab.page.locator("#board").click();
    await tab.arrows(...ROBOT_ROUTE);
    await tab.page.locator("gridpress-puzzle").evaluate(
      (board, puzzle) => void (board.puzzle = puzzle),
      STATIONS,
    );
    await tab.says(/Light every tile/);
    await tab.page.reload();
    await tab.says(/^Solved/);
    assert.deepEqual(await tab.page.evaluate("heard.map(({ type }) => type)"), ["load"]);
  },
);

browserTest(
  "a puzzle that cannot be played gives a message in place and an event",
  DESKTOP,
  async (tab) => {
    tab.expectsErrors = true;
    const lines = [WIRES, PAIR].map((puzzle) => JSON.stringify(puzzle)).join("\r\n");
    tab.server.share("set.jsonl", `\ufeff${lines}\r\n`);
    tab.server.share("notes.txt", "<b>Not found</b>");
    await host(tab, "<gridpress-puzzle></gridpress-puzzle>");
    const board = tab.page.locator("gridpress-puzzle");
    const cases = [
      ["src", "gone.json", /"gone.json": the server answered 404/],
      ["src", "notes.txt", /it is not JSON/],
      ["src", "set.jsonl#other", /no puzzle with the id "other"/],
      ["link", writeLink(WIRES).slice(0, -2), /cut short/],
      ["puzzle", { ...WIRES, "<img>": 1 }, /<img>.*unknown field/],
      ["puzzle", { ...WIRES, width: 1e9 }, /width/],
      ["puzzle", { ...WIRES, version: 99 }, /version: 99 is not known/],
      ["puzzle", 7, /expected a puzzle/],
      ["puzzle", { ...DEAD_END, target: { row: 1, col: 1 } }, /no solution/],
    ];
    for (const [index, [name, value, cause]] of cases.entries()) {
      await board.evaluate((board, [name, value]) => {
        if (name === "puzzle") board.puzzle = value;
        else board.setAttribute(name, value);
      }, [name, value]);
      assert.match((await heard(tab, "error", index + 1))[index].message, cause);
      assert.match(await tab.text("[role=alert]"), cause);
    }
    await board.evaluate((board) => void (board.src = "set.jsonl#pair"));
    assert.deepEqual(await heard(tab, "load"), [{ type: "load", id: "pair" }]);
  },
);

browserTest(
  "a long search has a worker on a strict page, until the element is removed",
  DESKTOP,
  async (tab) => {
    await hurry(tab);
    await host(tab, '<gridpress-puzzle src="wires.json"></gridpress-puzzle>');
    await tab.button("Hint").click();
    await tab.page.locator("[data-tone=hint]").waitFor();
    const workers = tab.page.workers();
    assert.match(workers[0].url(), /gridpress.js$/);
    const closed = workers.map((worker) => new Promise((done) => worker.once("close", done)));
    await tab.page.locator("gridpress-puzzle").evaluate((board) => board.remove());
    await Promise.all(closed);
  },
);

browserTest(
  "through a bundler the element is typed, and hints under any policy",
  DESKTOP,
  async (tab) => {
    const write = (name, text) => Deno.writeTextFileSync(`${tab.folder}/${name}`, text);
    const deno = (...args) =>
      execFileSync(Deno.execPath(), args, { cwd: tab.folder, encoding: "utf8", stdio: "pipe" });
    const app = `/// <reference lib="dom" />
    /// <reference path="./gridpress.d.ts" />
    import "./gridpress.js";
    const board = document.createElement("gridpress-puzzle");
    board.puzzle = ${JSON.stringify(generate({ size: 4, seed: 1 }))};
    document.addEventListener("gridpress-move", ({ detail }) => document.title = detail.hints.toFixed());
    // @ts-expect-error: the detail has a type, which lacks this.
    board.addEventListener("gridpress-win", ({ detail }) => detail.tips);
    document.body.append(board);`;
    write("gridpress.js", ELEMENT_MODULE);
    write("gridpress.d.ts", ELEMENT_TYPES);
    write("app.ts", app);
    deno("check", "--quiet", "app.ts");
    const script = deno("bundle", "--quiet", "--minify", "--platform=browser", "app.ts");
    await hurry(tab);
    for (const [policy, hasWorker] of [[`${STRICT}; worker-src blob:`, true], [STRICT, false]]) {
      tab.expectsErrors = !hasWorker;
      await host(tab, "", { script, policy });
      await tab.button("Hint").click();
      await tab.button("Turn it").click();
      assert.equal(await tab.page.title(), "1");
      assert.equal(
        tab.page.workers().some((worker) => worker.url().startsWith("blob:")),
        hasWorker,
      );
    }
  },
);

browserTest("an element's clock stands while it is scrolled out of sight", DESKTOP, async (tab) => {
  await tab.page.clock.install({ time: 0 });
  const css = "h1 { height: 2000px }";
  await host(tab, '<gridpress-puzzle src="robot.json"></gridpress-puzzle>', { css });
  const board = tab.page.locator("#board");
  // Observers are told in the order in which they were made, so this one is told last.
  const observed = () =>
    board.evaluate((board) =>
      new Promise((told) => new IntersectionObserver(() => told(true)).observe(board))
    );
  await observed();
  await tab.page.clock.fastForward("05:00");
  await board.click();
  await observed();
  await tab.page.clock.fastForward("01:00");
  await tab.arrows(...ROBOT_ROUTE);
  const [{ seconds }] = await heard(tab, "win");
  assert.equal(Math.floor(seconds / 60), 1);
});

browserTest(
  "an element in another's shadow root speaks the page's language",
  DESKTOP,
  async (tab) => {
    await host(tab, "<div></div>");
    await tab.page.locator("div").evaluate((outer) => {
      document.documentElement.lang = "es";
      outer.attachShadow({ mode: "open" }).innerHTML = '<gridpress-puzzle src="robot.json">';
    });
    await tab.button("Pista").waitFor();
  },
);

browserTest("in the example's level pack, a win opens the next level", DESKTOP, async (tab) => {
  const folder = new URL("../../examples/level-pack/", import.meta.url);
  tab.server.share("gridpress.js", ELEMENT_MODULE);
  const addresses = readdirSync(folder)
    .map((name) => tab.server.share(name, Deno.readTextFileSync(new URL(name, folder)), STRICT));
  await tab.page.goto(addresses.find((address) => address.endsWith("index.html")));
  await tab.page.locator("#board").focus();
  assert.ok(await tab.button("2").isDisabled());
  await tab.winByHints();
  await tab.button("2").click();
  await tab.page.getByText("6×6").waitFor();
  await tab.assertAccessible("the level pack");
});

browserTest("a framed page tells its parent of a win, once", DESKTOP, async (tab) => {
  const frame = tab.server.add(renderPlayPage([ROBOT]));
  const html = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <link rel="icon" href="data:,"><iframe src="${frame}" width="900" height="700"></iframe>`;
  await tab.page.goto(tab.server.share("outer.html", html));
  await tab.page.frameLocator("iframe").locator("#board").click();
  await tab.arrows(...ROBOT_ROUTE);
  await tab.keys("v", "Escape");
  const [{ seconds, ...win }, again] = await heard(tab, "gridpress-win");
  assert.deepEqual(win, { type: "gridpress-win", id: "robot", moves: 4, hints: 0 });
  assert.equal(typeof seconds, "number");
  assert.equal(again, undefined);
});
