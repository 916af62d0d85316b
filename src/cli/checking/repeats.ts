import { nameOf } from "../../formats/read.ts";
import type { CheckResult } from "./results.ts";

const SHELF_NAME_LENGTH = 3;

/** Remembers every board by its digest, to fail those that come again. */
export class Repeats {
  /**
   * Boards by the start of their digests. A shelf is one string with a line for each board, which
   * takes a fraction of the memory of a Map's entry, and has no limit on their number.
   */
  readonly #shelves = new Map<string, string>();
  readonly #files: string[] = [];

  /** Names the earlier puzzle with this digest or, if there is none, remembers this one. */
  earlierThan(
    digest: string,
    { file, line, number, id }: Pick<CheckResult, "file" | "line" | "number" | "id">,
  ): string | undefined {
    const shelfName = digest.slice(0, SHELF_NAME_LENGTH);
    const shelf = this.#shelves.get(shelfName) ?? "";
    const key = `\n${digest.slice(SHELF_NAME_LENGTH)}`;
    const at = shelf.indexOf(key);
    if (at >= 0) {
      const [, fileIndex, line, name] = shelf.slice(at + key.length).match(/(\d+) (\d+) ([^\n]*)/)!;
      return `puzzle ${name} at ${this.#files[Number(fileIndex)]}:${line}`;
    }
    if (this.#files.at(-1) !== file) this.#files.push(file);
    const note = `${this.#files.length - 1} ${line}${nameOf("", id, number)}`;
    // Joining copies the text, where `+` would keep each of its pieces alive.
    this.#shelves.set(shelfName, [shelf, key, note].join(""));
    return undefined;
  }
}

/** The result, given which earlier puzzle has the same board, if any does. */
export function withRepeat(
  result: CheckResult,
  earlier: string | undefined,
  symmetry: boolean | undefined,
): CheckResult {
  const { outcome, message } = result;
  const scope = symmetry ? ", up to symmetry" : "";
  if (outcome === "error") return result;
  if (earlier === undefined) {
    return outcome === "pass" ? { ...result, message: `${message}; not a repeat${scope}` } : result;
  }
  const repeat = `repeats the board of ${earlier}${scope}`;
  return {
    ...result,
    outcome: "fail",
    message: outcome === "pass" ? repeat : `${message}; ${repeat}`,
    score: 0,
  };
}
