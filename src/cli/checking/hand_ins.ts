// What a class handed in, as one submission for each sheet.

import { listed } from "../../core/error_wording.ts";
import { idIn } from "../../formats/read.ts";
import type { Item } from "../io/input.ts";
import { warn } from "../io/streams.ts";
import { troubleOf } from "../trouble.ts";
import { type CheckResult, describeSheet, submissionError, unreadableResult } from "./results.ts";
import type { Sheet, Sheets } from "./sheets.ts";
import { numberIn, Submission } from "./submission.ts";

/** The answers in one file that are for one sheet. */
interface HandIn {
  readonly sheet: Sheet;
  readonly items: readonly Item[];
}

/** The submission for each sheet that has one, and an error for all that could not be placed. */
export class HandIns {
  readonly errors: CheckResult[] = [];
  readonly submissions = new Map<Sheet, Submission>();
  readonly #sheets: Sheets;

  /** Each file has at least one item. */
  constructor(sheets: Sheets, files: readonly (readonly Item[])[]) {
    this.#sheets = sheets;
    const all = files.flatMap((items) =>
      items.some(({ cells }) => cells?.sheet || cells?.name)
        ? this.#inTable(items)
        : this.#inFile(items)
    );
    const bySheet = Map.groupBy(all, ({ sheet }) => sheet);
    for (const sheet of sheets.all().filter((sheet) => bySheet.has(sheet))) {
      this.submissions.set(sheet, submissionOf(sheet, bySheet.get(sheet)!));
    }
  }

  /** A table of many pupils. A row that is not a pupil's is told once for all that are like it. */
  #inTable(items: readonly Item[]): HandIn[] {
    const told = new Set<string>();
    const bySheet = Map.groupBy(items, (item) => {
      const { sheet, name } = item.cells ?? {};
      try {
        return this.#sheets.find(sheet, name);
      } catch (error) {
        const byId = sheet || name ? undefined : this.#sheets.withIds(idsIn([item]));
        const message = item.fault ?? troubleOf(error).message;
        if (!byId && !(told.has(message) && (sheet || name))) {
          this.errors.push(unreadableResult(item, "answer", message, item.file));
        }
        told.add(message);
        return byId;
      }
    });
    return [...bySheet].flatMap(([sheet, items]) => sheet ? { sheet, items } : []);
  }

  #inFile(items: readonly Item[]): HandIn[] {
    const [{ file }] = items;
    const byIds = this.#sheets.withIds(idsIn(items));
    try {
      const named = this.#sheets.ofFile(file);
      if (byIds && byIds !== named) {
        warn(`${file} is marked as ${describeSheet(byIds)}, as it answers those puzzles`);
      }
      return [{ sheet: byIds ?? named, items }];
    } catch (error) {
      if (byIds) return [{ sheet: byIds, items }];
      const cause = `its ids are not those of one sheet, and ${troubleOf(error).message}; ` +
        'name the file for its pupil, or give a table a column headed "name" or "sheet"';
      this.errors.push(submissionError(file, items[0].number === 0 ? items[0].fault! : cause));
      return [];
    }
  }
}

/** A printed number is no id, even where some puzzle's id is a number. */
function idsIn(items: readonly Item[]): (string | undefined)[] {
  return items.filter(({ cells }) => numberIn(cells?.puzzle) === undefined).map(idIn);
}

function submissionOf(sheet: Sheet, handIns: readonly HandIn[]): Submission {
  const files = handIns.map(({ items }) => items[0].file);
  const submission = new Submission(files[0]);
  if (files.length > 1) {
    const message = `${listed(files, "and")} are for one sheet, so none is marked; keep one`;
    submission.errors.push(submissionError(files[0], message));
    return submission;
  }
  for (const item of handIns[0].items) submission.add(item);
  submission.settleIds(sheet.ids, true);
  return submission;
}
