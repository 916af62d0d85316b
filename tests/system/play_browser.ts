/// <reference lib="dom" />
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Direction } from "../../src/grid/direction.ts";
import type { Position } from "../../src/grid/position.ts";
import { type PlayOptions, renderPlayPage } from "../../src/play/render_page.ts";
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

function findChromium(): string {
  const path = (Deno.env.get("PATH") ?? "").split(delimiter)
    .map((folder) => join(folder, "chromium")).find((candidate) => existsSync(candidate));
  assert.ok(path, "These tests need `chromium` on PATH: install Debian's chromium package");
  return path;
}

/** One tab, with a folder for the pages that it opens. */
export class Tab {
  #pages = 0;

  constructor(readonly page: Page, readonly folder: string) {}

  /** Writes a play page, opens it and gives its address. */
  async play(puzzles: readonly Puzzle[], options?: PlayOptions): Promise<string> {
    const path = join(this.folder, `play-${this.#pages++}.html`);
    await Deno.writeTextFile(path, renderPlayPage(puzzles, options));
    return this.open(path);
  }

  async open(path: string): Promise<string> {
    await this.page.goto(pathToFileURL(path).href);
    return this.page.url();
  }

  /** The point of the viewport in a cell of a board: its middle, unless told otherwise. */
  async pointOf({ width, height }: Puzzle, { row, col }: Position, x = 0.5, y = 0.5) {
    const box = (await this.page.locator("#cells").boundingBox())!;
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

  /** Puts a finger on a cell, moves it in pixels, and lifts it once `held` has settled. */
  async drag(puzzle: Puzzle, at: Position, across: number, down: number, held = async () => {}) {
    const { x, y } = await this.pointOf(puzzle, at);
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove", share: number) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + across * share, y: y + down * share }],
      });
    await touch("touchStart", 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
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

  /** How bright the board is drawn at a point of a cell, from 0 to 255, once it is still. */
  async grey(puzzle: Puzzle, at: Position, x = 0.5, y = 0.5): Promise<number> {
    await this.page.waitForTimeout(200);
    return this.page.evaluate(async ({ x, y }) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector<HTMLCanvasElement>("#canvas")!;
      const box = canvas.getBoundingClientRect();
      const [left, top] = [x - box.x, y - box.y].map((offset) => offset * devicePixelRatio);
      const [red, green, blue] = canvas.getContext("2d")!.getImageData(left, top, 1, 1).data;
      return 0.3 * red + 0.59 * green + 0.11 * blue;
    }, await this.pointOf(puzzle, at, x, y));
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

/** A test in a browser of its own. */
export function browserTest(
  name: string,
  device: BrowserContextOptions,
  use: (tab: Tab) => Promise<void>,
): void {
  Deno.test(name, () => inChromium(device, use));
}

/** Runs `use` in a fresh Chromium, and fails if a page made a request or logged an error. */
export async function inChromium(
  device: BrowserContextOptions,
  use: (tab: Tab) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: OFFLINE_FLAGS,
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
  const folder = await Deno.makeTempDir({ prefix: "gridpress-play-" });
  try {
    const page = await (await browser.newContext(device)).newPage();
    page.setDefaultTimeout(20_000);
    const faults: string[] = [];
    page.context().on("request", (request) => {
      // The worker's script is a blob: text of the page's own, which never leaves it.
      const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
      if (!isPage && !request.url().startsWith("blob:")) faults.push(`request: ${request.url()}`);
    });
    page.on("pageerror", (error) => faults.push(`error: ${error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(`logged: ${message.text()}`);
    });
    await use(new Tab(page, folder));
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    await Deno.remove(folder, { recursive: true });
  }
}
