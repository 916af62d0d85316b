import { InputError } from "../../core/errors.ts";
import { FileStems } from "../../core/file_names.ts";
import { attempt } from "../trouble.ts";
import {
  AtomicFile,
  heedSignals,
  linkTarget,
  statIfPresent,
  temporaryBeside,
} from "./atomic_file.ts";
import { isStdout, writeAll, writeStdout } from "./streams.ts";

/** Where a command's data goes. Disposing of it without a commit leaves any old file whole. */
export interface Output extends Disposable {
  write(data: string | Uint8Array): void;
  commit(): void;
}

function standardOutput(): Output {
  // A terminal gets whole lines, as progress is drawn over the last one.
  const isTerminal = Deno.stdout.isTerminal();
  let unfinished = "";
  const flush = (): void => {
    writeStdout(unfinished);
    unfinished = "";
  };
  return {
    write(data) {
      if (!isTerminal || typeof data !== "string") return writeStdout(data);
      const lineEnd = data.lastIndexOf("\n") + 1;
      unfinished += data.slice(0, lineEnd);
      if (lineEnd > 0) flush();
      unfinished += data.slice(lineEnd);
    },
    commit: flush,
    [Symbol.dispose]: flush,
  };
}

/** Whether a device or a named pipe is there, which a rename would destroy. */
function isSpecial(path: string): boolean {
  const old = statIfPresent(path);
  if (old?.isDirectory) throw new InputError("it is a folder");
  // A rename would go through a read-only file.
  if (old?.isFile) Deno.openSync(path, { write: true }).close();
  return old?.isFile === false;
}

function specialFile(path: string, failure: string): Output {
  const file = Deno.openSync(path, { write: true });
  return {
    write: (data) => attempt(failure, () => writeAll(file, data)),
    commit() {},
    [Symbol.dispose]: () => file.close(),
  };
}

const HELD_BYTES = 2 ** 20;

/** Output is held in memory at first, so that a slow search leaves nothing to clean up. */
function regularFile(path: string, failure: string): Output {
  // A trial now, so that a wrong path is not found only after the work.
  const trial = temporaryBeside(linkTarget(path));
  Deno.openSync(trial, { write: true, createNew: true }).close();
  Deno.removeSync(trial);

  let file: AtomicFile | undefined;
  const held: (string | Uint8Array)[] = [];
  let length = 0;
  const flush = (): AtomicFile => {
    file ??= new AtomicFile(path);
    for (const data of held.splice(0)) file.write(data);
    return file;
  };
  return {
    write(data) {
      held.push(data);
      if ((length += data.length) > HELD_BYTES) attempt(failure, flush);
    },
    commit: () => attempt(failure, () => flush().commit()),
    [Symbol.dispose]: () => file?.[Symbol.dispose](),
  };
}

/** Opens the file that `-o` names, or standard output. */
export function openOutput(path: string | undefined): Output {
  if (isStdout(path)) return standardOutput();
  const failure = `Cannot write ${path}`;
  return attempt(failure, () => (isSpecial(path) ? specialFile : regularFile)(path, failure));
}

const HEED_EVERY_MS = 100;

/** The folder that `--out-dir` names. It is made when the first file is written. */
export class OutDir {
  readonly #path: string;
  readonly #guard: (path: string) => void;
  readonly #stems = new FileStems();
  #heededAt = performance.now();

  /** `guard` throws for a path that may not be written. */
  constructor(path: string, guard: (path: string) => void) {
    this.#guard = guard;
    this.#path = path;
    attempt(`Cannot write to ${path}`, () => {
      if (statIfPresent(path)?.isDirectory === false) throw new InputError("it is not a folder");
    });
  }

  /** Writes a file named after `stem`, with a number if this run has already used that name, and gives its name. */
  async write(stem: string, extension: string, data: string | Uint8Array): Promise<string> {
    if (performance.now() - this.#heededAt > HEED_EVERY_MS) {
      await heedSignals();
      this.#heededAt = performance.now();
    }
    const isFirst = this.#stems.isEmpty;
    const name = `${this.#stems.claim(stem)}.${extension}`;
    const path = `${this.#path}/${name}`;
    this.#guard(path);
    const failure = `Cannot write ${path}`;
    attempt(failure, () => {
      if (isFirst) {
        Deno.mkdirSync(linkTarget(this.#path.replace(/(?<=.)\/+$/, "")), { recursive: true });
      }
      using file = isSpecial(path) ? specialFile(path, failure) : new AtomicFile(path);
      file.write(data);
      file.commit();
    });
    return name;
  }

  /** The names of this form, in order, that are in the folder but were not written by this run. */
  leftOver(form: RegExp): string[] {
    return [...Deno.readDirSync(this.#path)].map(({ name }) => name)
      .filter((name) => form.test(name) && !this.#stems.has(name.replace(/\.\w+$/, "")))
      .sort();
  }
}
