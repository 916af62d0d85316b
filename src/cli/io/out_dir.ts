import { InputError } from "../../core/errors.ts";
import { AtomicFile } from "./atomic_file.ts";
import { attempt, statIfPresent } from "./file_errors.ts";
import type { Originals } from "./originals.ts";

const LONGEST_STEM = 100;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** Text as the stem of a file's name that is plain on every system and stays in its folder. */
function safeStem(text: string): string {
  const plain = text.normalize("NFC").replace(/[^\p{L}\p{N}_.-]+/gu, "_");
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_STEM));
  return plain.slice(0, read).replace(/^[.-]+|\.+$/g, "_").replace(WINDOWS_DEVICE, "_") || "_";
}

/** Some disks take names that differ only in case for one name. */
function keyOf(stem: string): string {
  return stem.toUpperCase().toLowerCase();
}

/** The folder that `--out-dir` names. It is made when the first file is written. */
export class OutDir {
  readonly #path: string;
  readonly #originals?: Originals;
  /** For each name used, the last number tried after it. */
  readonly #used = new Map<string, number>();

  constructor(path: string, originals?: Originals) {
    this.#originals = originals;
    this.#path = path;
    attempt(`Cannot write to ${path}`, () => {
      if (statIfPresent(path)?.isDirectory === false) throw new InputError("it is not a folder");
    });
  }

  /** Writes a file named after `stem`, with a number if this run has already used that name. */
  write(stem: string, extension: string, data: string | Uint8Array): void {
    const isFirst = this.#used.size === 0;
    const path = `${this.#path}/${this.#claim(safeStem(stem))}.${extension}`;
    this.#originals?.assertSpared(path);
    attempt(`Cannot write ${path}`, () => {
      if (isFirst) Deno.mkdirSync(this.#path, { recursive: true });
      using file = new AtomicFile(path);
      file.write(data);
      file.commit();
    });
  }

  /** The names of this form, in order, that are in the folder but were not written by this run. */
  leftOver(form: RegExp): string[] {
    return [...Deno.readDirSync(this.#path)].map(({ name }) => name)
      .filter((name) => form.test(name) && !this.#used.has(keyOf(name.replace(/\.\w+$/, ""))))
      .sort();
  }

  #claim(stem: string): string {
    let name = stem, number = this.#used.get(keyOf(stem)) ?? 1;
    while (this.#used.has(keyOf(name))) name = `${stem}_${++number}`;
    this.#used.set(keyOf(name), 1).set(keyOf(stem), number);
    return name;
  }
}
