import { Decoder } from "../../formats/decoder.ts";
import type { Entry } from "../../formats/entry.ts";
import { holdsNone, idIn, nameOf } from "../../formats/read.ts";
import { AnySplitter } from "../../formats/splitter.ts";
import { InputError } from "../../core/errors.ts";
import type { Source } from "../batch/task.ts";
import { causeOf } from "../trouble.ts";
import { isStdin } from "./streams.ts";

/** An entry, and where it came from. A fault of a whole file is an entry with the number 0. */
export interface Item extends Entry {
  readonly file: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

/** What an input holds. */
export type Noun = "puzzle" | "answer";

const CHUNK_BYTES = 2 ** 16;

function nameOfFile(path: string): string {
  return isStdin(path) ? "(standard input)" : path;
}

/** Names an item's file, line and puzzle in a message. */
export function placeOf(item: Item): string {
  if (item.number === 0) return item.file;
  return `${item.file}:${item.line}: ${nameOf("puzzle", idIn(item), item.number)}`;
}

/** About how many bytes an item and its result hold. */
export function weighItem({ text }: Item): number {
  return 200 + 2 * text.length;
}

/** The item that stands for a file or folder that cannot be read. */
export function unreadable(file: string, fault: string): Item {
  return { format: "json", text: "", line: 1, file, number: 0, fault };
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  // A plain file never keeps its reader waiting, so a trip to another thread would only cost time.
  const isPlain = bytesIn(path) > 0;
  using file = isStdin(path) ? undefined : isPlain ? Deno.openSync(path) : await Deno.open(path);
  const from = file ?? Deno.stdin;
  const buffer = new Uint8Array(CHUNK_BYTES);
  for (let length; (length = isPlain ? from.readSync(buffer) : await from.read(buffer)) !== null;) {
    yield buffer.subarray(0, length);
  }
}

function bytesIn(path: string): number {
  try {
    const info = isStdin(path) ? undefined : Deno.statSync(path);
    return info?.isFile ? info.size : NaN;
  } catch {
    return 0;
  }
}

/** The entries of some files, read as they are asked for. */
export class Input implements Source<Item> {
  readonly #paths: readonly (string | Item)[];
  readonly #noun: Noun;
  #bytes?: number;
  #bytesRead = 0;
  #itemsRead = 0;
  /** Whether a file has been read to its end, and held no entry. */
  isEmpty = false;

  /** An item among the paths is passed on as it is. */
  constructor(paths: readonly (string | Item)[], noun: Noun = "puzzle") {
    this.#paths = paths;
    this.#noun = noun;
    const readsStdin = this.#paths.some((path) => typeof path === "string" && isStdin(path));
    if (readsStdin && Deno.stdin.isTerminal()) {
      throw new InputError(
        `Cannot read ${noun}s from a terminal: name a file, or pipe one to standard input`,
      );
    }
  }

  /** What messages call its first file. */
  get name(): string {
    const [path] = this.#paths;
    return typeof path === "string" ? nameOfFile(path) : path.file;
  }

  estimate(): number | undefined {
    this.#bytes ??= this.#paths.reduce<number>(
      (sum, path) => sum + (typeof path === "string" ? bytesIn(path) : 0),
      0,
    );
    return Math.round(this.#itemsRead * this.#bytes / this.#bytesRead) || undefined;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
    for (const path of this.#paths) {
      if (typeof path === "string") yield* this.#read(path);
      else yield [path];
    }
  }

  async *#read(path: string): AsyncGenerator<Item[]> {
    const file = nameOfFile(path);
    const decoder = new Decoder();
    const splitter = this.#noun === "answer"
      ? new (await import("../../formats/answers.ts")).AnswerSplitter()
      : new AnySplitter();
    let number = 0;
    const located = (entries: readonly Entry[]): Item[] => {
      this.#itemsRead += entries.length;
      return entries.map(({ format, text, line, inArray, cells, fault }) => (
        { format, text, line, inArray, cells, fault, file, number: ++number }
      ));
    };
    try {
      for await (const bytes of chunksOf(path)) {
        this.#bytesRead += bytes.length;
        yield located(splitter.push(decoder.decode(bytes)));
        if (splitter.stopped) return;
      }
      yield located([...splitter.push(decoder.decode()), ...splitter.end()]);
      if (number > 0) return;
      this.isEmpty = true;
      yield [unreadable(file, holdsNone(this.#noun))];
    } catch (error) {
      yield [unreadable(file, `cannot be read: ${causeOf(error)}`)];
    }
  }
}
