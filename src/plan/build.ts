import { InputError, within } from "../core/errors.ts";
import { assertOptions, UNCHECKED } from "../core/options.ts";
import type { Task } from "../core/task.ts";
import { counted, quoted } from "../core/error_wording.ts";
import { Workspace } from "../core/workspace.ts";
import { decodeText } from "../formats/decoder.ts";
import { addToMeta } from "../formats/json/meta.ts";
import { stringifyPuzzle } from "../formats/json/write.ts";
import { parsePuzzles } from "../formats/read.ts";
import type { Puzzle } from "../kinds/mod.ts";
import type { Fonts } from "../toolkit/graphics/shapes.ts";
import { choosePuzzles } from "./choose.ts";
import { type Guest, vetGuests } from "./guests.ts";
import { type Host, type Placed, writeLines } from "./output.ts";
import { type Plan, readPlan } from "./plan.ts";
import { DAY } from "./table.ts";

/** The file that every build writes. */
export const PUZZLES_FILE = "puzzles.jsonl";

function lineWithMeta(puzzle: Puzzle, added: object): string {
  return stringifyPuzzle({ ...puzzle, meta: addToMeta(puzzle.meta, added) });
}

/** Makes all that a plan describes, and returns a line that says what that is. */
export async function carryOut(plan: Plan, host: Host): Promise<string> {
  const guests: Guest[][] = [];
  for (const ofSection of plan.guests) guests.push(await vetGuests(ofSection, host));
  const drawnFor = await choosePuzzles(plan, host);
  await host.freeMemory?.();
  const puzzles = plan.places().map((place): Placed => {
    const { copy, section, at } = place;
    const guest: Guest | undefined = guests[section][at];
    const { text, digest } = guest
      ? { text: stringifyPuzzle(guest.puzzle), digest: guest.digest }
      : drawnFor(place);
    const { meta } = plan.copies[copy];
    return {
      text: meta ? lineWithMeta(guest?.puzzle ?? JSON.parse(text), meta) : text,
      digest,
      section,
      copy,
    };
  });
  const published = await plan.publisher?.publish(puzzles);
  writeLines(host, PUZZLES_FILE, puzzles, ({ text }) => text);
  return [counted(puzzles.length, "puzzle"), published].filter(Boolean).join(": ");
}

/** Options for {@linkcode buildPlan}. */
export interface BuildOptions {
  /** Each file that the plan names, by its path as the plan spells it. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The fonts of a book, of worksheets, or of pictures. */
  readonly fonts?: Fonts;
  /** For any PNG, such as a site's cards: `index_bg.wasm` of the package `@resvg/resvg-wasm`. */
  readonly wasm?: Uint8Array;
  /** The last day of a site to publish, as `YYYY-MM-DD`. */
  readonly until?: string;
}

/** What {@linkcode buildPlan} makes. */
export interface Built {
  /** Each file by its path, which has `/` between folders. */
  readonly files: Map<string, Uint8Array>;
  /** What was made: for a book, with its trim, page count and spine width. */
  readonly summary: string;
  /** What to tell the user, such as that cells are too small for a pencil. */
  readonly warnings: string[];
}

/** A host that has only what its caller gave it, and keeps what is written. */
class MemoryHost implements Host {
  readonly until?: string;
  readonly lacksRasteriser: boolean;
  readonly warnings: string[] = [];
  readonly #options: BuildOptions;
  readonly #written = new Map<string, BlobPart[]>();
  readonly #workspace = new Workspace();

  constructor(options: BuildOptions) {
    this.#options = options;
    this.until = options.until;
    this.lacksRasteriser = options.wasm === undefined;
  }

  readBytes(path: string): Uint8Array {
    const file = this.#options.files?.[path];
    if (typeof file === "string") return new TextEncoder().encode(file);
    if (file instanceof Uint8Array) return file;
    throw new InputError(`Cannot read ${quoted(path)}: give its text or bytes in the option files`);
  }

  readPuzzles(path: string): Puzzle[] {
    const bytes = this.readBytes(path);
    return within(path, () => parsePuzzles(bytes));
  }

  fonts(own?: Uint8Array): Promise<Fonts> {
    const { fonts } = this.#options;
    if (own) {
      const { fallback, boldFallback } = { ...fonts };
      return Promise.resolve({ regular: own, fallback, boldFallback });
    }
    if (fonts?.regular instanceof Uint8Array) return Promise.resolve(fonts);
    throw new InputError("Cannot set type without a font: give fonts: { regular: bytes }");
  }

  async rasteriser(): ReturnType<Host["rasteriser"]> {
    const { wasm } = this.#options;
    const fonts = await this.fonts();
    if (!(wasm instanceof Uint8Array)) {
      throw new InputError(
        "Cannot draw pictures: give wasm: the bytes of @resvg/resvg-wasm/index_bg.wasm",
      );
    }
    const { openRasteriser } = await import("../toolkit/graphics/png.ts");
    const { png, missingFrom } = await openRasteriser({ wasm, fonts });
    return (documents) =>
      Promise.resolve(documents.map((svg) => ({ bytes: png(svg), missing: missingFrom(svg) })));
  }

  async *run<Item, Settings, Result>(
    task: Task<Item, Settings, Result>,
    items: readonly Item[],
    settings: Settings,
  ): AsyncGenerator<Result[]> {
    for (const item of items) yield [task.run(item, settings, this.#workspace)];
  }

  write(path: string, data: string | Uint8Array): void {
    if (!this.#written.has(path)) this.#written.set(path, []);
    this.#written.get(path)!.push(data as BlobPart);
  }

  announce(): void {}

  warn(message: string): void {
    this.warnings.push(message);
  }

  async files(): Promise<Map<string, Uint8Array>> {
    const files = new Map<string, Uint8Array>();
    for (const [path, parts] of this.#written) {
      files.set(path, new Uint8Array(await new Blob(parts).arrayBuffer()));
    }
    return files;
  }
}

/** Refuses a last day that is none of the calendar's. */
export function assertUntil(until: unknown): void {
  assertOptions({ until }, { until: DAY });
}

/**
 * Makes all that a plan describes, from its TOML, exactly as the `build` command does. A mistake in
 * the plan is an `InputError`, and a section that cannot be filled is a `GaveUpError`.
 *
 * @example
 * ```ts
 * import { buildPlan, parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const { files } = await buildPlan(`
 *   seed = "week 3"
 *
 *   [[section]]
 *   count = 4
 *   size = [5, 6]
 * `);
 * const puzzles = parsePuzzles(files.get("puzzles.jsonl")!);
 * assert.deepEqual(puzzles.map(({ width }) => width), [5, 5, 6, 6]);
 * ```
 */
export async function buildPlan(
  toml: string | Uint8Array,
  options: BuildOptions = {},
): Promise<Built> {
  assertOptions(options, { files: UNCHECKED, fonts: UNCHECKED, wasm: UNCHECKED, until: DAY });
  if (typeof toml !== "string" && !(toml instanceof Uint8Array)) {
    throw new InputError("Cannot use that as a plan: give its TOML, as text or bytes");
  }
  const host = new MemoryHost(options);
  const plan = await readPlan(typeof toml === "string" ? toml : decodeText(toml), host);
  const summary = await carryOut(plan, host);
  return { files: await host.files(), summary, warnings: host.warnings };
}
