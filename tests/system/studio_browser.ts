import type { BrowserContextOptions } from "playwright-core";
import { createGrid } from "../../src/grid/grid.ts";
import { geometryOf } from "../../src/toolkit/graphics/geometry.ts";
import { studioPage } from "../../src/web/studio/render_studio.ts";
import { DESKTOP, inChromium, type Tab } from "./play_browser.ts";

/** The studio in a tab, as a user works it. Places are `[row, col]`, and may be fractions. */
export class StudioTab {
  readonly page;

  constructor(readonly tab: Tab) {
    this.page = tab.page;
  }

  async settled() {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy]"));
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settled();
  }

  async start(fields, how: "generate" | "blank") {
    await this.click("#new");
    for (const [name, value] of Object.entries(fields)) {
      const field = this.page.locator(`[name=${name}]`);
      if (value === true) await field.check();
      else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) {
        await field.selectOption(value);
      } else await field.fill(String(value));
    }
    await this.click(`#${how}`);
  }

  async open(text) {
    await this.click("#open");
    await this.page.fill("#text", text);
    await this.click("#read");
  }

  choose(tool) {
    return this.page.getByRole("button", { name: tool, exact: true }).click();
  }

  /** The draft in hand, as the browser keeps it. */
  async draft() {
    const stored = await this.page.evaluate(() => localStorage["gridpress:studio:drafts"]);
    return JSON.parse(JSON.parse(stored)[0]);
  }

  async pointsOf(places) {
    const draft = await this.draft();
    const geometry = geometryOf(createGrid(draft));
    const box = await this.page.locator("#cells").boundingBox();
    const { width, height } = geometry.boardBox(draft);
    return places.map(([row, col]) => {
      const { x, y } = geometry.centreOf({ row, col });
      return { x: box.x + x * box.width / width, y: box.y + y * box.height / height };
    });
  }

  /** Drags the mouse through some places. One place makes a click. */
  async drag(...places) {
    const [first, ...rest] = await this.pointsOf(places);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
    await this.settled();
  }

  async verdict() {
    await this.settled();
    return (await this.page.innerText("#verdict")).replace(/\s+/g, " ");
  }

  /** The text of the file that a button of the dialog for saving gives. */
  async saved(button = "#json") {
    await this.click("#save");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    await this.page.keyboard.press("Escape");
    return await Deno.readTextFile(await download.path());
  }
}

export function inStudio(
  use: (studio: StudioTab) => Promise<void>,
  { device = DESKTOP as BrowserContextOptions, ...settings } = {},
) {
  return inChromium({ ...device, reducedMotion: "reduce" }, async (tab) => {
    await tab.page.goto(tab.server.add(studioPage({ timeout: 60, ...settings })));
    const studio = new StudioTab(tab);
    await studio.settled();
    await use(studio);
  });
}
