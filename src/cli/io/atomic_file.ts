import { statIfPresent } from "./file_errors.ts";
import { writeAll } from "./streams.ts";
import {
  createTemporary,
  removeTemporary,
  renameTemporary,
  temporaryBeside,
} from "./temporary_files.ts";

/** A file that takes the place of another all at once, or not at all. */
export class AtomicFile {
  readonly #path: string;
  readonly #temporary: string;
  readonly #file: Deno.FsFile;
  readonly #oldMode?: number;
  #isOpen = true;

  constructor(path: string) {
    const mode = statIfPresent(path)?.mode;
    this.#oldMode = mode ? mode & 0o777 : undefined;
    this.#path = path;
    this.#temporary = temporaryBeside(path);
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
