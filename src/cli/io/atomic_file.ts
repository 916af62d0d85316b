import { drawSeed } from "../../core/random.ts";
import { showStatus, writeAll } from "./streams.ts";

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;

// Signals come to the whole process, so it keeps one list of the files to remove.
const existing = new Set<string>();
let isListening = false;

/** Not before it is needed: a handler makes Ctrl-C wait for the puzzle in hand. */
export function cleanUpOnSignals(): void {
  if (isListening) return;
  isListening = true;
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => {
      existing.forEach(removeTemporary);
      showStatus("");
      Deno.exit(128 + number);
    });
  }
  // Its default would end the process at a file size limit, where an error lets us tidy up.
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGXFSZ", () => {});
}

/** Lets a signal that came during synchronous work end the process, as it would have at once. */
export async function heedSignals(): Promise<void> {
  // On a busy machine a timer is due at once, and two of them can fire before the handler does.
  for (let turn = 0; isListening && turn < 3; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
}

const FILE_NAME = Deno.build.os === "windows" ? /[^\\/]*$/ : /[^/]*$/;
const ABSOLUTE = Deno.build.os === "windows" ? /^([a-z]:)?[\\/]/i : /^\//;

/** Where links lead from a path, even if nothing is there yet. A rename would replace the link. */
export function linkTarget(path: string): string {
  // This also refuses links that go round in a circle.
  if (statIfPresent(path)) return Deno.realPathSync(path);
  let target: string;
  try {
    target = Deno.readLinkSync(path);
  } catch {
    return path;
  }
  return linkTarget(ABSOLUTE.test(target) ? target : path.replace(FILE_NAME, () => target));
}

/** A path for a new file in the folder of `path`, so that a rename can replace `path` whole. */
export function temporaryBeside(path: string): string {
  return path.replace(FILE_NAME, `.gridpress-${drawSeed()}.tmp`);
}

/** Has a file or folder removed if a signal ends the process. */
export function keepTemporary(path: string): void {
  cleanUpOnSignals();
  existing.add(path);
}

/** Creates a file that is removed if a signal ends the process. */
function createTemporary(path: string, mode?: number): Deno.FsFile {
  keepTemporary(path);
  return Deno.openSync(path, { write: true, createNew: true, mode });
}

function renameTemporary(path: string, to: string): void {
  Deno.renameSync(path, to);
  existing.delete(path);
}

export function removeTemporary(path: string): void {
  if (existing.delete(path) && statIfPresent(path)) Deno.removeSync(path, { recursive: true });
}

/** What is at the path, or `undefined` when nothing is. */
export function statIfPresent(path: string, stat = Deno.statSync): Deno.FileInfo | undefined {
  try {
    return stat(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** A file that takes the place of another all at once, or not at all. A link is written through. */
export class AtomicFile {
  readonly #path: string;
  readonly #temporary: string;
  readonly #file: Deno.FsFile;
  readonly #oldMode?: number;
  #isOpen = true;

  constructor(path: string) {
    const mode = statIfPresent(path)?.mode;
    this.#oldMode = mode ? mode & 0o777 : undefined;
    this.#path = linkTarget(path);
    this.#temporary = temporaryBeside(this.#path);
    this.#file = createTemporary(this.#temporary, this.#oldMode);
  }

  write(data: string | Uint8Array): void {
    writeAll(this.#file, data);
  }

  commit(): void {
    // The old file must not go until the new one is known to be on the disk.
    if (this.#oldMode !== undefined) {
      this.#file.syncSync();
      if (Deno.build.os !== "windows") Deno.chmodSync(this.#temporary, this.#oldMode);
    }
    this.#close();
    renameTemporary(this.#temporary, this.#path);
  }

  /** Leaves the old file as it was. After a commit it does nothing. */
  [Symbol.dispose](): void {
    this.#close();
    removeTemporary(this.#temporary);
  }

  #close(): void {
    if (this.#isOpen) this.#file.close();
    this.#isOpen = false;
  }
}
