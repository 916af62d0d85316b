import { InputError } from "../../core/errors.ts";
import { AtomicFile } from "./atomic_file.ts";
import { attempt, statIfPresent } from "./file_errors.ts";
import { Originals } from "./originals.ts";
import { writeAll, writeStdout } from "./streams.ts";
import { temporaryBeside } from "./temporary_files.ts";

/** Where a command's data goes. Disposing of it without a commit leaves any old file whole. */
export interface Output extends Disposable {
  write(data: string | Uint8Array): void;
  commit(): void;
}

/** Whether `-o` with this value means standard output. */
export function isStdout(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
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

/** A device or a named pipe, which a rename would destroy. */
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
  const trial = temporaryBeside(path);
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

/** Opens the file that `-o` names, or standard output. It may not be one of the `spared` files. */
export function openOutput(
  path: string | undefined,
  spared: readonly (string | undefined)[] = [],
): Output {
  new Originals(spared).assertSpared(path);
  if (isStdout(path)) return standardOutput();
  const failure = `Cannot write ${path}`;
  return attempt(failure, () => {
    const old = statIfPresent(path);
    if (!old) return regularFile(path, failure);
    if (old.isDirectory) throw new InputError("it is a folder");
    if (!old.isFile) return specialFile(path, failure);
    // A rename would go through a read-only file, and would replace a link, not what it names.
    Deno.openSync(path, { write: true }).close();
    return regularFile(Deno.realPathSync(path), failure);
  });
}
