import { InputError } from "../../core/errors.ts";
import { oneLine } from "../../core/error_wording.ts";
import { causeOf } from "../trouble.ts";

/** The program that was reading our output has stopped, as `head` does. */
export class ReaderGone extends Error {}

export function isStdin(path: string): boolean {
  return path === "-" || path === "/dev/stdin";
}

/** Whether `-o` with this value means standard output. */
export function isStdout(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

const encoder = new TextEncoder();
// One buffer for all text, as a new one for each write would wait long for the garbage collector.
const buffer = new Uint8Array(2 ** 17);

/** Writes all the data before it returns, which is how a slow reader slows the writer. */
export function writeAll(to: Pick<Deno.FsFile, "writeSync">, data: string | Uint8Array): void {
  if (typeof data !== "string") return writeBytes(to, data);
  while (data !== "") {
    const { read, written } = encoder.encodeInto(data, buffer);
    writeBytes(to, buffer.subarray(0, written));
    data = data.slice(read);
  }
}

function writeBytes(to: Pick<Deno.FsFile, "writeSync">, bytes: Uint8Array): void {
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(to.writeSync(bytes));
    } catch (error) {
      if (error instanceof Deno.errors.BrokenPipe) throw new ReaderGone();
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      // A parent process may hand over a pipe that does not block.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

// A process has one terminal, so every writer shares this.
let isStatusShown = false;

/** Replaces the line of progress on the terminal. Any other output erases it first. */
export function showStatus(line: string): void {
  if (line === "" && !isStatusShown) return;
  isStatusShown = false;
  writeStderr(`\r${line}\x1b[K`);
  isStatusShown = line !== "";
}

export function writeStdout(data: string | Uint8Array): void {
  if (isStatusShown && Deno.stdout.isTerminal()) showStatus("");
  try {
    writeAll(Deno.stdout, data);
  } catch (error) {
    if (error instanceof ReaderGone) throw error;
    throw new InputError(`Cannot write to standard output: ${causeOf(error)}`);
  }
}

export function writeStderr(text: string): void {
  showStatus("");
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to complain, and the exit status still tells.
  }
}

/** Says one line to the user. */
export function tell(message: string): void {
  writeStderr(`gridpress: ${oneLine(message)}\n`);
}

export function warn(message: string): void {
  tell(`warning: ${message}`);
}
