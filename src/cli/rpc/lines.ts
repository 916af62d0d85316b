import { Buffer } from "node:buffer";
import { LIMITS } from "../../core/limits.ts";

/** The most bytes in a line. It is room for any puzzle. */
export const LONGEST_LINE: number = LIMITS.puzzleBytes;

/** Stands for a line past that limit, none of which is kept. */
export const TOO_LONG = Symbol("too long");

export type Line = Uint8Array | typeof TOO_LONG;

const LINE_FEED = 0x0a;

/** There is nothing else to do meanwhile, and a trip to another thread costs as much as a request. */
function readInput(buffer: Uint8Array): number | null | Promise<number | null> {
  try {
    return Deno.stdin.readSync(buffer);
  } catch (error) {
    // A parent process may hand over a pipe that does not block.
    if (error instanceof Deno.errors.WouldBlock) return Deno.stdin.read(buffer);
    throw error;
  }
}

/** The lines of standard input, each as soon as it ends. They are bytes, so a bad one spoils no other. */
export async function* inputLines(): AsyncGenerator<Line> {
  const buffer = new Uint8Array(2 ** 16);
  let pieces: Uint8Array[] = [];
  let length = 0;
  function keep(piece: Uint8Array): void {
    length += piece.length;
    if (length > LONGEST_LINE) pieces = [];
    else pieces.push(piece.slice());
  }
  function take(): Line {
    const line = length > LONGEST_LINE ? TOO_LONG : Buffer.concat(pieces);
    pieces = [];
    length = 0;
    return line;
  }
  for (let read; (read = await readInput(buffer)) !== null;) {
    let rest = buffer.subarray(0, read);
    for (let end; (end = rest.indexOf(LINE_FEED)) >= 0; rest = rest.subarray(end + 1)) {
      keep(rest.subarray(0, end));
      yield take();
    }
    if (rest.length > 0) keep(rest);
  }
  yield take();
}
