// The sheets in a file of worksheets' puzzles, and which of them a name or a number means.

import { InputError } from "../../core/errors.ts";
import { listed, quoted } from "../../core/error_wording.ts";
import { isObject } from "../../core/fields.ts";
import { nameKey } from "../../core/names.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { describeSheet } from "./results.ts";
import { numberIn } from "./submission.ts";

/** One pupil's sheet. */
export interface Sheet {
  /** Its number. */
  readonly sheet: number;
  readonly name?: string;
  /** Those of its puzzles, in the order that they are printed. */
  readonly ids: (string | undefined)[];
}

/** The sheet that a build has put a puzzle on, if any. */
export function sheetOf({ meta }: Puzzle): Omit<Sheet, "ids"> | undefined {
  if (!isObject(meta) || typeof meta.sheet !== "number") return undefined;
  return { sheet: meta.sheet, name: typeof meta.name === "string" ? meta.name : undefined };
}

/** A number, which may follow a word such as "sheet", and then perhaps a name. */
const NUMBER_AND_NAME = /^(?:sheet[\W_]*)?(\d+)(?:[\W_](.*))?$/i;

/** The sheets of a class. Each look-up gives one sheet, or throws: it never guesses. */
export class Sheets {
  readonly #byNumber = new Map<number | undefined, Sheet>();
  readonly #byName: ReadonlyMap<string, Sheet[]>;
  readonly #byId = new Map<string | undefined, Sheet[]>();
  /** For each puzzle, its sheet and the number that it has there. */
  readonly places: { readonly sheet: Sheet; readonly printed: number }[];

  /** Every puzzle must be on a sheet. */
  constructor(puzzles: readonly Puzzle[]) {
    this.places = puzzles.map((puzzle) => {
      const on = sheetOf(puzzle)!;
      const sheet = this.#byNumber.get(on.sheet) ?? { ...on, ids: [] };
      if (sheet.name !== on.name) {
        throw new InputError(`Cannot use --by-sheet: two sheets have the number ${on.sheet}`);
      }
      this.#byNumber.set(on.sheet, sheet);
      const { id } = puzzle;
      const owners = this.#byId.get(id) ?? [];
      if (id !== undefined && owners.at(-1) !== sheet) this.#byId.set(id, [...owners, sheet]);
      return { sheet, printed: sheet.ids.push(id) };
    });
    const named = this.all().filter(({ name }) => name !== undefined);
    this.#byName = Map.groupBy(named, ({ name }) => nameKey(name!));
  }

  /** In class order. */
  all(): Sheet[] {
    return [...this.#byNumber.values()].sort((a, b) => a.sheet - b.sheet);
  }

  /** The only sheet that has all of these ids that any has. */
  withIds(ids: readonly (string | undefined)[]): Sheet | undefined {
    const owners = ids.map((id) => this.#byId.get(id)).filter((sheets) => sheets !== undefined);
    const common = owners[0]?.filter((sheet) => owners.every((some) => some.includes(sheet)));
    return common?.length === 1 ? common[0] : undefined;
  }

  /** The sheet with this number, or this name, or both. */
  find(number: string | undefined, name: string | undefined): Sheet {
    const named = this.#named(name ?? "");
    if (number !== undefined) {
      const sheet = this.#byNumber.get(numberIn(number.replace(/^sheet */i, "")));
      if (!sheet) throw new InputError(`there is no sheet ${quoted(number)}`);
      if (!name || sheet.name === undefined || named.includes(sheet)) return sheet;
      throw new InputError(`${quoted(name)} is not the name on ${describeSheet(sheet)}`);
    }
    if (name === undefined) throw new InputError("it gives no sheet and no name");
    if (named.length === 1) return named[0];
    if (named.length === 0) throw new InputError(`no sheet has the name ${quoted(name)}`);
    const sheets = listed(named.map(describeSheet), "or");
    throw new InputError(`${quoted(name)} could be ${sheets}; give the sheet's number`);
  }

  /** The sheet that a file is named for, or else the folder that it is in. */
  ofFile(path: string): Sheet {
    const [file, folder = ""] = path.split(/[/\\]/).reverse();
    const stem = file.replace(/(?<=.)\.\w{1,6}$/, "");
    if (this.#named(stem).length > 0) return this.find(undefined, stem);
    const [, number, name] = stem.match(NUMBER_AND_NAME) ?? [];
    if (this.#named(folder).length > 0) return this.find(undefined, folder);
    return number === undefined ? this.find(undefined, stem) : this.find(number, name);
  }

  #named(name: string): Sheet[] {
    const key = nameKey(name);
    return key && this.#byName.get(key) || [];
  }
}
