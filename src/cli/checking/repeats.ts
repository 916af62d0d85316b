import { type CheckResult, subjectOf } from "../reporters/reporter.ts";
import type { Checked } from "../tasks/check.ts";

// A Map holds about 16 million entries at most, so boards are spread over several.
const SHELF_NAME_LENGTH = 1;

/** Remembers every board, to fail those that come again. */
export class Repeats {
  readonly #shelves = new Map<string, Map<string, string>>();

  judge(checked: Checked): CheckResult {
    const { board, outcome, message, file, line } = checked;
    if (board === undefined) return checked;
    const shelfName = board.slice(0, SHELF_NAME_LENGTH);
    const shelf = this.#shelves.get(shelfName) ?? new Map<string, string>();
    this.#shelves.set(shelfName, shelf);
    const first = shelf.get(board);
    if (first === undefined) {
      shelf.set(board, `${subjectOf(checked)} at ${file}:${line}`);
      return outcome === "pass" ? { ...checked, message: `${message}; not a repeat` } : checked;
    }
    const repeat = `repeats the board of ${first}`;
    return {
      ...checked,
      outcome: "fail",
      message: outcome === "pass" ? repeat : `${message}; ${repeat}`,
    };
  }
}
