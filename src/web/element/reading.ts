// From what a host page gives the element to a valid board.
import { quoted, shown } from "../../core/error_wording.ts";
import { InputError, refuse } from "../../core/errors.ts";
import {
  isObject,
  LABEL,
  latestVersion,
  objectOf,
  oneOf,
  optional,
  WHOLE,
} from "../../core/fields.ts";
import { conform, schemaOf } from "../../core/validator.ts";
import { hasLink, readLink } from "../../formats/link.ts";
import type { AnyBoard, Standalone } from "../../kinds/standalone.ts";

/** Each kind by its name. */
export type Kinds = Readonly<Record<string, Standalone>>;

/** Fields that say nothing of the board. The element solves it afresh, and so trusts none of them. */
const UNREAD = ["$schema", "solution", "analysis", "recipe", "meta"];

function puzzlesIn(text: string): unknown[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const isJson = /^\s*[[{]/.test(text);
  if (!isJson && hasLink(text)) return lines.map(readLink);
  for (const pieces of [[text], lines]) {
    try {
      return pieces.flatMap((piece) => JSON.parse(piece));
    } catch {
      // What is not one value may be one on each line.
    }
  }
  throw new InputError(
    isJson
      ? "broken JSON, which the check command will show"
      : "it is not JSON, JSON Lines or links, which the convert command writes",
  );
}

/** A puzzle in the text of a file: the one with an id, or else the first. */
export function puzzleInText(text: string, id?: string): unknown {
  const puzzles = puzzlesIn(text);
  const chosen = puzzles.find((puzzle) => !id || String(Object(puzzle).id) === id);
  if (chosen !== undefined) return chosen;
  throw new InputError(id ? `it holds no puzzle with the id ${quoted(id)}` : "it holds no puzzle");
}

/** Validates a puzzle's board as the commands do, and gives it in its clean form. */
export function boardIn(value: unknown, kinds: Kinds): AnyBoard {
  if (!isObject(value)) {
    throw new InputError(`expected a puzzle, which is a JSON object, but found ${shown(value)}`);
  }
  const kind = oneOf(Object.keys(kinds));
  const name = conform<string>(schemaOf(kind, "reading"), value.kind, "kind");
  const { fields, fromJson } = kinds[name];
  const common = { version: WHOLE, kind, id: optional(LABEL), width: WHOLE, height: WHOLE };
  const board = Object.fromEntries(Object.entries(value).filter(([key]) => !UNREAD.includes(key)));
  const typed = conform<AnyBoard>(schemaOf(objectOf({ ...common, ...fields }), "reading"), board);
  const latest = latestVersion(Object.values(kinds).map(({ fields }) => objectOf(fields)));
  if (typed.version > latest) {
    refuse("version", `${typed.version} is not known; this gridpress reads up to ${latest}`);
  }
  return fromJson(typed);
}
