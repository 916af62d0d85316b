// Debian's WebKit, which is Safari's engine, driven over WebDriver on a screen of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "./play_browser.ts";

const PATIENCE_MS = 30_000;

/** The screen has no graphics card, and painting without one is quicker than imitating one. */
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** WebDriver's codes for the keys that print nothing. */
const KEYS = { left: "\ue012", up: "\ue013", right: "\ue014", down: "\ue015" };

/** Asks until the answer is truthy. WebDriver has no events to wait for. */
async function poll(ask, what: string) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`WebKit never had ${what}`);
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

export async function openWebKit() {
  const port = freePort();
  // As a group of its own, so that the screen, the driver and the browser can be ended together.
  const driver = spawn(
    findProgram("xvfb-run"),
    ["-a", "-s", "-screen 0 1280x1024x24", findProgram("WebKitWebDriver"), `--port=${port}`],
    { detached: true, stdio: "ignore", env: { ...process.env, ...WITHOUT_GPU } },
  );
  const stop = async () => {
    process.kill(-driver.pid);
    await once(driver, "exit");
  };
  const call = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  let session: string;
  try {
    await poll(() => call("status").catch(() => false), "a driver");
    session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, { width: 1200, height: 900 });
  } catch (error) {
    await stop();
    throw error;
  }
  const value = (code: string) =>
    call(`${session}/execute/sync`, { script: `return ${code}`, args: [] });
  const until = (code: string) => poll(() => value(code), code);
  const act = (device: object) => call(`${session}/actions`, { actions: [device] });
  return {
    open: (url: string) => call(`${session}/url`, { url }),
    value,
    until,
    keys: (...names: string[]) =>
      act({
        type: "key",
        id: "keys",
        actions: names.flatMap((name) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name }))
        ),
      }),
    /** Clicks the element that some code gives, at a share of its width and of its height. */
    async click(element: string, across = 0.5, down = 0.5) {
      const box = await until(`${element}?.getBoundingClientRect().toJSON()`);
      const [x, y] = [box.x + across * box.width, box.y + down * box.height].map(Math.round);
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await act({
        type: "pointer",
        id: "mouse",
        actions: [{ type: "pointerMove", x, y }, ...press],
      });
    },
    [Symbol.asyncDispose]: () => call(session, undefined, "DELETE").finally(stop),
  };
}
