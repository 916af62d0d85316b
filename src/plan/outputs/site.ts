import { counted } from "../../core/error_wording.ts";
import { missingFromPictures } from "../../print/warnings.ts";
import { STRING } from "../../core/options.ts";
import { addDays, isDay } from "../../web/page/days.ts";
import type { Listed } from "../../web/site/calendar.ts";
import { Site } from "../../web/site/site.ts";
import { type Output, vettedOf } from "../output.ts";
import { DAY, type Table } from "../table.ts";
import { BRAND_KEYS, readBrand } from "./site_brand.ts";

const KEYS = { start: DAY, url: STRING, ...BRAND_KEYS };

const FOLDER = "site";

/** Cards are drawn this many at a time, so that a site of many years takes no more memory. */
const DAYS_AT_ONCE = 128;

/** The address of the site's folder, ending in a slash. */
function readUrl(table: Table): string | undefined {
  const text = table.read(KEYS).url;
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    table.refuse("url", 'give the address of a folder, such as "https://example.org/daily/"');
  }
  return url.href.replace(/\/(index\.html)?$|$/, "/");
}

/** A static site with a puzzle for each day. */
export const site: Output = {
  keys: KEYS,

  async prepare(table, { title, subtitle, author, lang, speaker, count }, host) {
    const start = table.read(KEYS).start ??
      table.refuse(undefined, "give the date of the first puzzle, such as start = 2027-01-04");
    const end = addDays(start, count - 1);
    const { until = end } = host;
    const url = readUrl(table);
    if (!isDay(end)) table.refuse("start", `${counted(count, "day")} would run past the year 9999`);
    if (until < start) {
      table.refuse(
        "start",
        `this is after ${until}, the last day asked for, so it would publish nothing`,
      );
    }
    const rasterise = await host.rasteriser();
    const { files, ...brand } = await readBrand(table, host);

    return {
      async publish(puzzles) {
        const published = puzzles.filter((_, index) => addDays(start, index) <= until);
        const { length } = published;
        const days: Listed[] = [];
        const pages = new Site({
          title,
          subtitle,
          author,
          lang,
          speaker,
          start,
          length,
          url,
          brand,
        });
        const missing = new Set<string>();
        while (days.length < length) {
          host.announce(`drawing day ${days.length + 1} of ${length}`);
          const some = published.slice(days.length, days.length + DAYS_AT_ONCE)
            .map((placed, offset) => pages.day(vettedOf(placed), days.length + offset));
          const cards = await rasterise(some.map(({ card }) => card));
          some.forEach(({ listed, html }, at) => {
            host.write(`${FOLDER}/${listed.date}/index.html`, html);
            host.write(`${FOLDER}/${listed.date}/card.png`, cards[at].bytes);
            for (const character of cards[at].missing) missing.add(character);
            days.push(listed);
          });
        }
        for (const [path, text] of Object.entries(pages.otherFiles(days))) {
          host.write(`${FOLDER}/${path}`, text);
        }
        for (const [name, bytes] of Object.entries(files ?? {})) {
          host.write(`${FOLDER}/assets/${name}`, bytes);
        }
        for (const [path, svg] of Object.entries(pages.icons())) {
          const [{ bytes }] = await rasterise([svg]);
          host.write(`${FOLDER}/${path}`, bytes);
        }
        for (const character of brand.fonts?.missing() ?? []) missing.add(character);
        missingFromPictures(missing, "the cards").forEach((warning) => host.warn(warning));
        if (!url) host.warn("[site] has no url, and shared links show a day's card only with one");
        const heldBack = length < count ? `, with ${count - length} held back` : "";
        const dates = `from ${start} to ${days.at(-1)!.date}`;
        return `${counted(length, "day")} in ${FOLDER}/, ${dates}${heldBack}`;
      },
    };
  },
};
