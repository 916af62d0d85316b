/// <reference lib="dom" />
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Direction } from "../../src/grid/direction.ts";
import type { Position } from "../../src/grid/position.ts";
import { type PlayOptions, renderPlayPage } from "../../src/web/page/render_page.ts";
import type { Puzzle } from "../../src/kinds/mod.ts";

const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The policy that docs/reference/playing.md gives for the page. Every test serves it under that. */
const PAGE_POLICY =
  Deno.readTextFileSync(new URL("../../docs/reference/playing.md", import.meta.url))
    .match(/^Content-Security-Policy: (.*)$/m)![1];

/** The first of some programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((candidate) => existsSync(candidate));
  assert.ok(path, `These tests need \`${names[0]}\` on PATH: install Debian's package of it`);
  return path;
}

function launchChromium(): Promise<Browser> {
  return chromium.launch({
    // The shell opens no window for each profile, and so takes half the time.
    executablePath: findProgram("chromium-headless-shell", "chromium"),
    args: [...OFFLINE_FLAGS, "--disable-gpu"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}

const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
};

/** Serves pages from memory on loopback. */
export class Server {
  readonly #files = new Map<string, { text: string; headers: HeadersInit }>();
  readonly #server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const file = this.#files.get(new URL(url).pathname);
    return new Response(file?.text, { status: file ? 200 : 404, headers: file?.headers });
  });

  /** Gives the page's address. */
  add(text: string, policy: string = PAGE_POLICY): string {
    const path = `/${this.#files.size}.html`;
    const headers = { "content-type": TYPES.html, "content-security-policy": policy };
    this.#files.set(path, { text, headers });
    return `http://127.0.0.1:${this.#server.addr.port}${path}`;
  }

  /** Puts a file in `shared/`, the one folder from which a page may ask for anything. */
  share(name: string, text: string, policy?: string): string {
    const headers = { "content-type": TYPES[name.split(".").at(-1)!] ?? "text/plain" };
    if (policy) headers["content-security-policy"] = policy;
    this.#files.set(`/shared/${name}`, { text, headers });
    return `http://127.0.0.1:${this.#server.addr.port}/shared/${name}`;
  }

  close(): Promise<void> {
    return this.#server.shutdown();
  }
}

/** One tab, with a server for its pages and a folder for its files. */
export class Tab {
  /** Whether the browser may log errors, as it does for what a policy blocks. */
  expectsErrors = false;

  constructor(readonly page: Page, readonly server: Server, readonly folder: string) {}

  /** Serves a play page, opens it and gives its address. */
  async play(puzzles: readonly Puzzle[], options?: PlayOptions, policy?: string) {
    await this.page.goto(this.server.add(renderPlayPage(puzzles, options), policy));
    return this.page.url();
  }

  /** Opens a play page whose clock moves only when told. */
  async playPaused(puzzles: readonly Puzzle[]): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.play(puzzles);
    await this.page.clock.pauseAt(3_600_000);
  }

  /** Reloads a page of one puzzle, with a game that was played elsewhere. */
  async resume(game: { save(): object }): Promise<void> {
    const { setId } = JSON.parse((await this.page.locator("#gridpress-data").textContent())!);
    const item = [`gridpress:${setId}:0`, JSON.stringify(game.save())];
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), item);
    await this.page.reload();
  }

  /** The same page in a second tab. */
  async twin(): Promise<Tab> {
    const twin = new Tab(await this.page.context().newPage(), this.server, this.folder);
    await twin.page.goto(this.page.url());
    return twin;
  }

  /** Fails on whatever axe-core finds wrong with the page as it stands. */
  async assertAccessible(screen: string): Promise<void> {
    if (await this.page.evaluate("!self.axe")) await this.page.evaluate(axe.source);
    const { violations } = await this.page
      .evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, [], screen);
  }

  async open(path: string): Promise<string> {
    await this.page.goto(pathToFileURL(path).href);
    return this.page.url();
  }

  /** The point of the viewport in a cell of a board: its middle, unless told otherwise. */
  async pointOf({ width, height, grid }: Puzzle, { row, col }: Position, x = 0.5, y = 0.5) {
    const box = (await this.page.locator("#cells").boundingBox())!;
    if (grid === "hex") {
      // In quarters of its height, a hexagon is 4 high and lies 3 below the one above.
      const across = (col + row % 2 / 2 + x) / (width + 0.5);
      const down = (3 * row + 4 * y) / (3 * height + 1);
      return { x: box.x + across * box.width, y: box.y + down * box.height };
    }
    return { x: box.x + (col + x) * box.width / width, y: box.y + (row + y) * box.height / height };
  }

  async click(puzzle: Puzzle, at: Position, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await this.pointOf(puzzle, at);
    await this.page.mouse.click(x, y, { button });
  }

  async tap(puzzle: Puzzle, at: Position): Promise<void> {
    const { x, y } = await this.pointOf(puzzle, at);
    await this.page.touchscreen.tap(x, y);
  }

  /** Spreads two fingers about a cell, from one gap in pixels to another. */
  async pinch(puzzle: Puzzle, at: Position, from: number, to: number): Promise<void> {
    const { x, y } = await this.pointOf(puzzle, at);
    const session = await this.page.context().newCDPSession(this.page);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const reach = (from + (to - from) * share) / 2;
      const touchPoints = [{ id: 0, x: x - reach, y }, { id: 1, x: x + reach, y }];
      const type = share === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Whether the middle of a cell is within the window onto the board. */
  async shows(puzzle: Puzzle, at: Position): Promise<boolean> {
    const { x, y } = await this.pointOf(puzzle, at);
    const box = (await this.page.locator("#board").boundingBox())!;
    return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  }

  /** Puts a finger on a cell, moves it in pixels, and lifts it once `held` has settled. */
  async drag(puzzle: Puzzle, at: Position, across: number, down: number, held = async () => {}) {
    const { x, y } = await this.pointOf(puzzle, at);
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove", share: number) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + across * share, y: y + down * share }],
      });
    // Sent together, or a busy machine would make a held finger of the start.
    await Promise.all([touch("touchStart", 0), touch("touchMove", 0.5)]);
    for (const share of [0.75, 1]) await touch("touchMove", share);
    await held();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async arrows(...directions: Direction[]): Promise<void> {
    await this.keys(...directions.map((way) => `Arrow${way[0].toUpperCase()}${way.slice(1)}`));
  }

  /** Waits until two frames running draw the board alike. */
  async still(): Promise<void> {
    await this.page.locator("#canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      for (let before = "", same = 0; same < 2;) {
        await new Promise(requestAnimationFrame);
        const picture = canvas.toDataURL();
        same = picture === before ? same + 1 : 0;
        before = picture;
      }
    });
  }

  /** How bright the board is drawn at a point of a cell, from 0 to 255, once it is still. */
  async grey(puzzle: Puzzle, at: Position, x = 0.5, y = 0.5): Promise<number> {
    await this.still();
    return this.page.evaluate(async ({ x, y }) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector<HTMLCanvasElement>("#canvas")!;
      const box = canvas.getBoundingClientRect();
      const [left, top] = [x - box.x, y - box.y].map((offset) => offset * devicePixelRatio);
      const [red, green, blue] = canvas.getContext("2d")!.getImageData(left, top, 1, 1).data;
      return 0.3 * red + 0.59 * green + 0.11 * blue;
    }, await this.pointOf(puzzle, at, x, y));
  }

  async stillPicture(): Promise<string> {
    await this.still();
    return this.picture();
  }

  /** The board as it is drawn at this moment. */
  picture(): Promise<string> {
    return this.page.locator("#canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).innerText()).replace(/\s+/g, " ");
  }

  /** Waits until the page says something. */
  async says(pattern: RegExp): Promise<void> {
    await this.page.getByRole("status").filter({ hasText: pattern }).waitFor().catch(async () => {
      assert.match(await this.text("#message"), pattern);
    });
  }

  async isWon(): Promise<boolean> {
    return (await this.text("#message")).startsWith("Solved!");
  }

  /** Presses Hint until the board is won. It is done within the page, as there are many presses. */
  async winByHints(): Promise<void> {
    await this.page.locator("#notice").evaluate(async (notice) => {
      const hint = notice.parentElement!.querySelector<HTMLElement>("#hint")!;
      const isIdle = () => ["plain", "busy"].includes(notice.dataset.tone!);
      for (let presses = 0; presses < 400 && notice.dataset.tone !== "win"; presses++) {
        const searches = isIdle();
        hint.click();
        while (searches && isIdle()) await new Promise((next) => setTimeout(next));
      }
    });
    assert.ok(await this.isWon(), "hints do not finish the puzzle");
  }

  /** Presses the export button and gives the path of the file. */
  async exportFile(press = () => this.button("Export answers").click()): Promise<string> {
    const download = this.page.waitForEvent("download");
    await press();
    const path = join(this.folder, "answers.json");
    await (await download).saveAs(path);
    return path;
  }

  async answers() {
    return JSON.parse(await Deno.readTextFile(await this.exportFile()));
  }
}

let shared: Promise<Browser> | undefined;
let hasHook = false;

/** A test in a fresh profile. The tests of a file share one Chromium, which is slow to start. */
export function browserTest(
  name: string,
  device: BrowserContextOptions,
  use: (tab: Tab) => Promise<void>,
): void {
  if (!hasHook) Deno.test.afterAll(async () => await (await shared)?.close());
  hasHook = true;
  Deno.test({
    name,
    sanitizeOps: false,
    sanitizeResources: false,
    fn: async () => await inBrowser(await (shared ??= launchChromium()), device, use),
  });
}

export async function inChromium(
  device: BrowserContextOptions,
  use: (tab: Tab) => Promise<void>,
): Promise<void> {
  await using browser = await launchChromium();
  await inBrowser(browser, device, use);
}

/** Runs `use` in a fresh profile, and fails if a page made a request or logged an error. */
async function inBrowser(
  browser: Browser,
  device: BrowserContextOptions,
  use: (tab: Tab) => Promise<void>,
): Promise<void> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const server = new Server();
  const folder = await Deno.makeTempDir({ prefix: "gridpress-play-" });
  try {
    const tab = new Tab(await context.newPage(), server, folder);
    const faults: string[] = [];
    context.setDefaultTimeout(20_000);
    context.on("request", (request) => {
      // The worker's script is a blob, and the icon is data: the page's own, which never leave it.
      if (
        request.isNavigationRequest() ||
        /^(blob:|data:|http:..127.0.0.1:\d+.shared.)/.test(request.url())
      ) return;
      faults.push(`request: ${request.url()}`);
    });
    context.on("weberror", (fault) => faults.push(`error: ${fault.error().stack}`));
    context.on("console", (message) => {
      const isExpected = tab.expectsErrors || message.type() !== "error";
      if (!isExpected) faults.push(`logged: ${message.text()}`);
    });
    await use(tab);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    await server.close();
    await Deno.remove(folder, { recursive: true });
  }
}
