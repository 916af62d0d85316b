import { within } from "../core/errors.ts";
import { type Options, STRING } from "../core/options.ts";
import { decodeText } from "../formats/decoder.ts";
import type { Task } from "../core/task.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { justMade, type Vetted } from "../puzzles/vet.ts";
import type { Rasterised } from "../toolkit/graphics/png.ts";
import type { Fonts } from "../toolkit/graphics/shapes.ts";
import type { Lang, Speaker } from "../toolkit/i18n/messages.ts";
import type { Section } from "./sections.ts";
import type { Table } from "./table.ts";

/** All that a build needs from outside. Paths are as the plan gives them. */
export interface Host {
  /** The last day to publish, as `YYYY-MM-DD`. */
  readonly until?: string;
  /** A file that the plan names. */
  readBytes(path: string): Uint8Array;
  readPuzzles(path: string): AsyncIterable<Puzzle> | Iterable<Puzzle>;
  /** The fonts to set type in, led by the user's own if there is one. */
  fonts(own?: Uint8Array): Promise<Fonts>;
  /** A way to turn SVG documents into PNG files, perhaps on workers. */
  rasteriser(): Promise<(documents: readonly string[]) => Promise<Rasterised[]>>;
  /** Whether to ask for none, but to leave out the pictures that an output can do without. */
  readonly lacksRasteriser?: boolean;
  /** Runs a task on every item, perhaps on workers, and yields the results in order. */
  run<Item, Settings, Result>(
    task: Task<Item, Settings, Result>,
    items: readonly Item[],
    settings: Settings,
  ): AsyncIterable<readonly Result[]>;
  /** Gives back the memory that the work so far has taken, such as that of workers. */
  readonly freeMemory?: () => Promise<void>;
  /** Whether a file of the user's own stands where one of the build's would go. */
  isTaken?(path: string): boolean;
  /** Adds to the end of one of the build's files. */
  write(path: string, data: string | Uint8Array): void;
  /** Says what is being done, when that may take a while. */
  announce(status: string): void;
  warn(message: string): void;
}

export function readText(host: Host, path: string): string {
  const bytes = host.readBytes(path);
  return within(path, () => decodeText(bytes));
}

/** The keys that name a family's other fonts, and the faces that each font sets. */
const FACES = { boldFont: ["bold", "heavy"], italicFont: ["italic"] };
export const FONT_KEYS = { font: STRING, boldFont: STRING, italicFont: STRING };

/** The fonts that a table names, or else the default ones. */
export async function readFonts(table: Table, host: Host): Promise<Fonts> {
  const fileOf = (key: string) => table.file(key, (path) => host.readBytes(path));
  const others = Object.entries(FACES).flatMap(([key, faces]) => {
    const bytes = fileOf(key);
    return bytes ? faces.map((face) => [face, bytes]) : [];
  });
  return { ...await host.fonts(fileOf("font")), ...Object.fromEntries(others) };
}

/** What a plan says of the whole publication. */
export interface Heading {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly lang: Lang;
  readonly speaker: Speaker;
  /** How many puzzles the sections hold. */
  readonly count: number;
  readonly sections: readonly Pick<Section, "table" | "title" | "level">[];
  readonly order: "sections" | "rounds";
}

/** A puzzle in its place. It is held as text, in which 100,000 take a fraction of the memory. */
export interface Placed {
  /** Its line of `puzzles.jsonl`. Its key and analysis are true. */
  readonly text: string;
  /** Equal for puzzles that are the same but for turning or mirroring. */
  readonly digest: string;
  /** The index of its section. */
  readonly section: number;
  /** The index of its copy of the sections. */
  readonly copy: number;
}

export function vettedOf({ text }: Placed): Vetted {
  return justMade(JSON.parse(text));
}

/** One drawing of the sections, such as a pupil's sheet. */
export interface Copy {
  /** The fields that its puzzles get in `meta`. */
  readonly meta?: object;
  /** It has the sections of this level, and those that have none. */
  readonly level?: string;
  /** Copies with one owner take their puzzles in turn, and no other copy changes which they get. */
  readonly owner?: string;
}

/** Makes an output's files. */
export interface Publisher {
  /** By default, the sections are drawn once. */
  readonly copies?: readonly Copy[];
  /** Writes the files, and returns a line that says what they are. */
  publish(puzzles: readonly Placed[]): string | Promise<string>;
}

/** One of the tables that say what a plan makes, such as `[book]`. */
export interface Output {
  readonly keys: Options;
  /** The keys of a `[[section]]` that it reads. None of them changes a puzzle. */
  readonly sectionKeys?: Options;
  /** The keys above the first table that mean nothing to it. */
  readonly unused?: readonly string[];
  /** Reads the table, and refuses all that can be refused before there are puzzles. */
  prepare(table: Table, plan: Heading, host: Host): Publisher | Promise<Publisher>;
}

const LINES_A_WRITE = 32;

/** Writes a line for each item, a few at a time, so that a long file is never in memory whole. */
export function writeLines<Item>(
  host: Host,
  path: string,
  items: readonly Item[],
  lineOf: (item: Item) => string,
): void {
  for (let start = 0; start === 0 || start < items.length; start += LINES_A_WRITE) {
    const some = items.slice(start, start + LINES_A_WRITE);
    host.write(path, some.map((item) => `${lineOf(item)}\n`).join(""));
  }
}
