// Names for files that are called after users' text, such as an id or a pupil.

const LONGEST_STEM = 100;
const WINDOWS_DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

/** Text as the stem of a file's name that is plain on every system and stays in its folder. */
export function safeStem(text: string): string {
  const plain = text.normalize("NFC").replace(/[^\p{L}\p{N}_.-]+/gu, "_");
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_STEM));
  return plain.slice(0, read).replace(/^[.-]+|\.+$/g, "_").replace(WINDOWS_DEVICE, "_") || "_";
}

/** Some disks take names that differ only in case for one name. */
function keyOf(stem: string): string {
  return stem.toUpperCase().toLowerCase();
}

/** The stems of the files in one folder, no two of which are alike. */
export class FileStems {
  /** For each stem used, the last number tried after it. */
  readonly #used = new Map<string, number>();

  get isEmpty(): boolean {
    return this.#used.size === 0;
  }

  has(stem: string): boolean {
    return this.#used.has(keyOf(stem));
  }

  /** A safe stem for some text, with a number if that one is in use. */
  claim(text: string): string {
    const stem = safeStem(text);
    let name = stem;
    let number = this.#used.get(keyOf(stem)) ?? 1;
    while (this.has(name)) name = `${stem}_${++number}`;
    this.#used.set(keyOf(name), 1).set(keyOf(stem), number);
    return name;
  }
}
