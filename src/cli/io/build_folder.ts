// The folder that a build writes. It may hold the user's own files too.

import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { attempt } from "../trouble.ts";
import { cleanUpOnSignals, keepTemporary, removeTemporary, statIfPresent } from "./atomic_file.ts";
import { warn, writeAll } from "./streams.ts";

/** Lists each file of the last build with its SHA-256, which is how a build knows its own. */
const RECORD = ".gridpress-build";
const STAGE = ".gridpress-build.tmp";

/** No path may leave the folder, whoever wrote the record. */
const RECORD_LINE = /^([\da-f]{64}) {2}((?:[^./\\][^/\\]*\/)*[^./\\][^/\\]*)$/;

/** Files by their paths, each with every hash that it may have. */
type Made = Map<string, string[]>;

function lstatIfPresent(path: string): Deno.FileInfo | undefined {
  return statIfPresent(path, Deno.lstatSync);
}

function hashOfFile(path: string): string {
  using file = Deno.openSync(path);
  const hash = createHash("sha256");
  const buffer = new Uint8Array(2 ** 16);
  for (let length; (length = file.readSync(buffer)) !== null;) {
    hash.update(buffer.subarray(0, length));
  }
  return hash.digest("hex");
}

/** Removes the folders above a path that are empty, short of `root`. */
function removeEmptyFolders(root: string, path: string): void {
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    const full = join(root, folder);
    if (!lstatIfPresent(full)?.isDirectory || !Deno.readDirSync(full).next().done) return;
    Deno.removeSync(full);
  }
}

/**
 * Takes a build's files into a hidden stage, and moves them into place only when all are made. So a
 * build that fails or is stopped leaves the last one whole, unless it is killed during the moves.
 */
export class BuildFolder implements Disposable {
  readonly #path: string;
  readonly #stage: string;
  readonly #assertNotInput: (path: string) => void;
  readonly #earlier: Made = new Map();
  readonly #written = new Set<string>();
  #lock?: Deno.FsFile;

  constructor(path: string, assertNotInput: (path: string) => void) {
    this.#path = path;
    this.#stage = join(path, STAGE);
    this.#assertNotInput = assertNotInput;
    this.#attempt(() => {
      if (statIfPresent(path)?.isDirectory === false) throw new InputError("it is not a folder");
      const record = join(path, RECORD);
      for (
        const line of statIfPresent(record) ? Deno.readTextFileSync(record).split(/\r?\n/) : []
      ) {
        const [, hash, file] = line.match(RECORD_LINE) ?? [];
        if (file) this.#earlier.set(file, [...this.#earlier.get(file) ?? [], hash]);
      }
    });
  }

  /** Whether anything stands at the path but a file as the last build left it. */
  isTaken(path: string): boolean {
    return this.#attempt(() => !!lstatIfPresent(join(this.#path, path)) && !this.#isAsMade(path));
  }

  /** Refuses a path that is taken. */
  assertWritable(path: string): void {
    const full = join(this.#path, path);
    this.#assertNotInput(full);
    if (!this.isTaken(path)) return;
    const cause = this.#earlier.has(path)
      ? "it has been changed since it was built"
      : "it is there already, and no build made it";
    throw new InputError(`Cannot write ${full}: ${cause}; move it away, or use another --out-dir`);
  }

  /** Adds to the end of a file. */
  write(path: string, data: string | Uint8Array): void {
    this.#written.add(path);
    this.#attempt(() => {
      const staged = join(this.#openStage(), "new", path);
      Deno.mkdirSync(dirname(staged), { recursive: true });
      using file = Deno.openSync(staged, { create: true, append: true });
      writeAll(file, data);
    });
  }

  /** Replaces the last build, and returns the paths of its files that are gone. */
  commit(): string[] {
    const made: Made = new Map();
    for (const path of this.#written) {
      made.set(path, [this.#attempt(() => hashOfFile(join(this.#stage, "new", path)))]);
    }
    for (const path of made.keys()) this.assertWritable(path);
    const stale = [...this.#earlier.keys()].filter((path) =>
      !made.has(path) && this.#isSpent(path)
    );
    this.#attempt(() => {
      // Should the power fail midway, the next build knows the files of both as its own.
      this.#record(this.#earlier, made);
      this.#swap([...made.keys()], stale);
      this.#record(made);
      for (const path of stale) removeEmptyFolders(this.#path, path);
    });
    return stale;
  }

  [Symbol.dispose](): void {
    this.#lock?.close();
    removeTemporary(this.#stage);
  }

  #attempt<T>(operation: () => T): T {
    return attempt(`Cannot write to ${this.#path}`, operation);
  }

  #isAsMade(path: string): boolean {
    const full = join(this.#path, path);
    const hashes = this.#earlier.get(path);
    return hashes !== undefined && Deno.lstatSync(full).isFile && hashes.includes(hashOfFile(full));
  }

  /** Whether a file of the last build is there and may go. */
  #isSpent(path: string): boolean {
    const full = join(this.#path, path);
    if (!this.#attempt(() => lstatIfPresent(full))) return false;
    this.#assertNotInput(full);
    if (this.#attempt(() => this.#isAsMade(path))) return true;
    warn(`${full} is no part of this build, but is kept, as it has been changed since the last`);
    return false;
  }

  /** The stage is locked while in use, so one that is not was left by a build that was killed. */
  #openStage(): string {
    if (this.#lock) return this.#stage;
    cleanUpOnSignals();
    Deno.mkdirSync(this.#stage, { recursive: true });
    this.#lock = Deno.openSync(join(this.#stage, "lock"), { write: true, create: true });
    if (!this.#lock.tryLockSync(true)) throw new InputError("another build is writing there");
    keepTemporary(this.#stage);
    for (const left of ["new", "old"].map((name) => join(this.#stage, name))) {
      if (lstatIfPresent(left)) Deno.removeSync(left, { recursive: true });
    }
    return this.#stage;
  }

  #record(...builds: Made[]): void {
    const lines = builds.flatMap((build) =>
      [...build].flatMap(([path, hashes]) => hashes.map((hash) => `${hash}  ${path}\n`))
    );
    Deno.writeTextFileSync(join(this.#stage, RECORD), lines.join(""));
    Deno.renameSync(join(this.#stage, RECORD), join(this.#path, RECORD));
  }

  /** Moves the old files out and the new in, or else puts all back. No signal is heard meanwhile. */
  #swap(made: readonly string[], stale: readonly string[]): void {
    const done: [from: string, to: string][] = [];
    const move = (from: string, to: string): void => {
      Deno.mkdirSync(dirname(to), { recursive: true });
      Deno.renameSync(from, to);
      done.push([from, to]);
    };
    try {
      for (const path of [...made, ...stale]) {
        const full = join(this.#path, path);
        if (lstatIfPresent(full)) move(full, join(this.#stage, "old", path));
      }
      for (const path of made) move(join(this.#stage, "new", path), join(this.#path, path));
    } catch (error) {
      for (const [from, to] of done.reverse()) Deno.renameSync(to, from);
      if ((error as { code?: string }).code !== "EXDEV") throw error;
      throw new InputError(
        "a folder in it is on another disk, so files cannot be moved into place; " +
          "build into a folder on one disk, and copy from there",
      );
    }
  }
}
