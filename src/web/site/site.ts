// The files of a daily site. Every address within it is relative, so it works in any folder.
import { drawingOf } from "../../kinds/lists/drawings.ts";
import { SITE_SCRIPT, SITE_STYLES } from "../page/bundle.min.js";
import { addDays, dateText } from "../page/days.ts";
import { escapeHtml } from "../board/markup.ts";
import { htmlDocument, PLAIN } from "../page/markup.ts";
import { MESSAGES as PAGE_MESSAGES } from "../page/messages.ts";
import { dayPage, sharedFiles } from "../page/render_page.ts";
import { CARD_HEIGHT, CARD_WIDTH, socialCard } from "../../print/social_card.ts";
import type { Vetted } from "../../puzzles/vet.ts";
import { GRADES, type Lang, type Message, type Speaker } from "../../toolkit/i18n/messages.ts";
import { archiveBody } from "./archive.ts";
import { type Brand, brandStyles, iconDocument } from "./brand.ts";
import type { Listed } from "./calendar.ts";
import { MESSAGES } from "./messages.ts";

/** What a site is, apart from its puzzles. */
export interface SiteSettings {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly lang: Lang;
  readonly speaker: Speaker;
  /** The date of the first puzzle. */
  readonly start: string;
  /** How many days are published. */
  readonly length: number;
  /** The address of the front page, ending in a slash. */
  readonly url?: string;
  readonly brand: Brand;
}

/** One day's share of a site. */
export interface DayFiles {
  readonly listed: Listed;
  readonly html: string;
  /** Its social card, as SVG. */
  readonly card: string;
}

/** What a link to a page shows where it is posted. */
interface Preview {
  /** From the front page. */
  readonly folder: string;
  readonly title: string;
  readonly description: string;
  /** The day whose card it shows. */
  readonly pictured: Listed;
}

const MANIFEST = "manifest.webmanifest";

/** The sizes that phones ask for. The first serves a tab too, in a browser that takes no SVG there. */
const ICON_SIDES = [192, 512];

function iconPath(side: number): string {
  return `assets/icon-${side}.png`;
}

/** Writes the pages of one site. No page says anything of a day that is not published. */
export class Site {
  readonly #settings: SiteSettings;
  readonly #speaker: Speaker;
  readonly #title: string;

  constructor(settings: SiteSettings) {
    this.#settings = settings;
    this.#speaker = settings.speaker;
    this.#title = settings.title ?? settings.speaker.say(MESSAGES.title);
  }

  /** The day of the puzzle at an index. */
  day(vetted: Vetted, index: number): DayFiles {
    const { start, length, url, brand } = this.#settings;
    const speaker = this.#speaker;
    const title = this.#title;
    const { width, height, analysis: { difficulty } } = vetted.puzzle;
    const date = addDays(start, index);
    const name = speaker.say(drawingOf(vetted.puzzle).name);
    const grade = difficulty ? `, ${speaker.say(GRADES[difficulty])}` : "";
    const listed = { date, puzzle: `${name} ${width}\u00d7${height}${grade}`, difficulty };
    const number = index + 1;
    const subtitle = dateText(date, speaker.language, "long");
    const link = (other: number): string | undefined =>
      other >= 0 && other < length ? `../${addDays(start, other)}/` : undefined;
    const day = {
      date,
      number,
      url: url && `${url}${date}/`,
      previous: link(index - 1),
      next: link(index + 1),
      archive: "../archive/",
      front: "../",
      logo: brand.logo && "../assets/logo.png",
    };
    const head = this.#tags({
      folder: `${date}/`,
      title: `${title} \u00b7 ${subtitle}`,
      description: speaker.say(MESSAGES.dayDescription, { number, puzzle: listed.puzzle }),
      pictured: listed,
    });
    return {
      listed,
      html: dayPage(vetted, { title, day, assets: "../assets/", head }, speaker),
      card: socialCard(vetted.puzzle, { title, subtitle }, speaker, brand),
    };
  }

  /** All but the days, by path. */
  otherFiles(days: readonly Listed[]): Record<string, string> {
    const { lang, brand } = this.#settings;
    const shared = sharedFiles(lang);
    const assets = {
      ...shared,
      "play.css": shared["play.css"] + brandStyles(brand),
      ...(brand.scheme || brand.logo) && { "icon.svg": iconDocument(brand, 64) },
      "site.js": SITE_SCRIPT,
      "site.css": SITE_STYLES,
    };
    return {
      "index.html": this.#frontPage(days),
      "archive/index.html": this.#archive(days),
      [MANIFEST]: this.#manifest(),
      ...Object.fromEntries(Object.entries(assets).map(([name, text]) => [`assets/${name}`, text])),
    };
  }

  /** The SVG of each icon, by the path of its PNG file. */
  icons(): Record<string, string> {
    const { brand } = this.#settings;
    return Object.fromEntries(
      ICON_SIDES.map((side) => [iconPath(side), iconDocument(brand, side)]),
    );
  }

  /** What a phone needs to put the site on its home screen. */
  #manifest(): string {
    const { scheme } = this.#settings.brand;
    const manifest = {
      name: this.#title,
      description: this.#description(),
      lang: this.#speaker.language,
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: (scheme ?? PLAIN).ground,
      background_color: scheme?.ground ?? PLAIN.page,
      icons: ICON_SIDES.flatMap((side) =>
        ["any", "maskable"].map((purpose) => (
          { src: iconPath(side), sizes: `${side}x${side}`, type: "image/png", purpose }
        ))
      ),
    };
    return `${JSON.stringify(manifest, undefined, 2)}\n`;
  }

  #say(message: Message): string {
    return escapeHtml(this.#speaker.say(message));
  }

  #description(): string {
    return this.#settings.subtitle ?? this.#speaker.say(MESSAGES.description);
  }

  #tags({ folder, title, description, pictured }: Preview): string {
    const { url, author, brand } = this.#settings;
    const up = folder && "../";
    const root = url ?? up;
    const tags = {
      "theme-color": brand.scheme?.ground,
      "description": description,
      "author": author,
      "og:type": "website",
      "og:site_name": this.#title,
      "og:title": title,
      "og:description": description,
      "og:url": url && url + folder,
      "og:image": `${root}${pictured.date}/card.png`,
      "og:image:width": String(CARD_WIDTH),
      "og:image:height": String(CARD_HEIGHT),
      "og:image:alt": this.#speaker.say(MESSAGES.cardAlt, { puzzle: pictured.puzzle }),
      "twitter:card": "summary_large_image",
    };
    const lines = Object.entries(tags).flatMap(([name, content]) => {
      const key = name.startsWith("og:") ? "property" : "name";
      return content ? `<meta ${key}="${name}" content="${escapeHtml(content)}">` : [];
    });
    const icon = up + iconPath(ICON_SIDES[0]);
    const links = {
      "icon": icon,
      "apple-touch-icon": icon,
      "manifest": up + MANIFEST,
      "canonical": url && url + folder,
    };
    for (const [rel, href] of Object.entries(links)) {
      if (href) lines.push(`<link rel="${rel}" href="${escapeHtml(href)}">`);
    }
    return lines.join("\n");
  }

  /** A page that has no puzzle. Its script is told which days there are. */
  #page(folder: string, title: string, days: readonly Listed[], body: string): string {
    const assets = `${folder && "../"}assets/`;
    const [first] = days;
    const span = `data-first="${first.date}" data-last="${days.at(-1)!.date}"`;
    return htmlDocument(title, this.#speaker, {
      head: `<link rel="icon" href="${assets}icon.svg">
<link rel="stylesheet" href="${assets}play.css">
<link rel="stylesheet" href="${assets}site.css">
${this.#tags({ folder, title, description: this.#description(), pictured: first })}`,
      body: `${body}\n<script src="${assets}site.js" ${span}></script>`,
    });
  }

  /** Its script goes on to a day at once, so only a visitor without scripts reads it. */
  #frontPage(days: readonly Listed[]): string {
    const body = `<main id="front" class="blocked">
<h1>${escapeHtml(this.#title)}</h1>
<p>${escapeHtml(this.#description())}</p>
<p><a class="lead" href="archive/">${this.#say(PAGE_MESSAGES.archive)}</a></p>
</main>`;
    return this.#page("", this.#title, days, body);
  }

  #archive(days: readonly Listed[]): string {
    const logo = this.#settings.brand.logo ? '<img src="../assets/logo.png" alt="">' : "";
    const words = { heading: logo + escapeHtml(this.#title), description: this.#description() };
    const title = `${this.#title} \u00b7 ${this.#speaker.say(PAGE_MESSAGES.archive)}`;
    return this.#page("archive/", title, days, archiveBody(words, days, this.#speaker));
  }
}
