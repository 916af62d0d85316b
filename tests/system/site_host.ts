// A built site on loopback, served from a subfolder under the strictest usual policy.
import type { Tab } from "./play_browser.ts";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

export const FAR_EAST = { timezoneId: "Pacific/Auckland" };

/** Serves a site in every folder of `shared/`, as a host of static files would. */
export function host({ files }) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const path = new URL(url).pathname.replace(/^\/shared\/\w+/, "site")
      .replace(/\/$/, "/index.html");
    const headers = {
      "content-type": TYPES[path.split(".").at(-1)] ?? "application/octet-stream",
      "content-security-policy": "default-src 'self'",
    };
    return new Response(files.get(path), { status: files.has(path) ? 200 : 404, headers });
  });
  return {
    home: `http://127.0.0.1:${server.addr.port}/shared/daily/`,
    publish: (built) => void (files = built.files),
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

/** Sets the clock by the time in the far east. */
export function setClock({ page }: Tab, date: string, time = "12:00") {
  return page.clock.setFixedTime(`${date}T${time}+13:00`);
}

/** Opens a page, and waits for the puzzle that it leads to. */
export async function openDay({ page }: Tab, url: string) {
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("#board").waitFor();
  return page.url();
}

/** How the archive marks each day, in order. */
export const marksOf = ({ page }: Tab) =>
  page.locator("[data-date]").evaluateAll((links) =>
    links.toSorted((a, b) => a.dataset.date.localeCompare(b.dataset.date))
      .map((link) => link.href ? link.className : "closed")
  );
