// Playwright drives only a Firefox that it has patched, and Puppeteer drives Debian's.
import assert from "node:assert/strict";
// Each package in the main lock file slows every command's start, and this brings two dozen.
// deno-lint-ignore no-import-prefix
import puppeteer from "npm:puppeteer-core@26.3.0";
import { renderPlayPage } from "../../src/web/page/render_page.ts";
import { PAIR, STATIONS, TURNS, turnsTo, WIRES } from "../play/puzzles.ts";
import { findProgram, Server } from "./play_browser.ts";

Deno.test("a puzzle of each kind is won in Firefox, with hints, and stays won", async () => {
  const executablePath = findProgram("firefox-esr");
  const server = new Server();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const keys = async (names) => {
      for (const name of names.split(" ")) await page.keyboard.press(name);
    };
    const turn = async ({ width, height }, { row, col, quarters }) => {
      const box = await (await page.$("#cells")).boundingBox();
      const x = box.x + (col + 0.5) * box.width / width;
      const y = box.y + (row + 0.5) * box.height / height;
      if (quarters === 3) await page.mouse.click(x, y, { button: "right" });
      else await page.mouse.click(x, y, { count: quarters });
    };
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.add(renderPlayPage([WIRES, PAIR, STATIONS])));

    await keys("h");
    await page.waitForSelector("[data-tone=hint]");
    await keys("Escape");
    for (const tile of TURNS) await turn(WIRES, tile);
    await keys("ArrowDown ArrowRight ArrowDown ArrowDown ArrowLeft");
    await page.waitForSelector("[data-tone=win]");

    await keys("n 2 ArrowUp");
    for (let press = 0; press < 10 && !await page.$("[data-tone=win]"); press++) await keys("h");
    await page.waitForSelector("[data-tone=win]");

    await keys("n h");
    await page.waitForSelector("[data-tone=hint]");
    await keys("Escape");
    for (const tile of turnsTo(["81c", "342"], STATIONS)) await turn(STATIONS, tile);
    await page.waitForSelector("[data-tone=win]");

    await page.reload();
    await page.click("#open-set");
    assert.equal(await page.$eval("#set-progress", (text) => text.textContent), "3 of 3 solved");
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    await server.close();
  }
});
