// Which files a folder stands for, where a command takes puzzles or answers.

import { counted } from "../../core/words.ts";
import { PUZZLE_EXTENSIONS } from "../../formats/read.ts";
import { causeOf } from "../trouble.ts";
import { Input, type Item, type Noun, unreadable } from "./input.ts";
import { isStdin, warn } from "./streams.ts";

const EXTENSIONS: Readonly<Record<Noun, readonly string[]>> = {
  puzzle: PUZZLE_EXTENSIONS,
  answer: [".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt"],
};

export function isFolder(path: string): boolean {
  try {
    return !isStdin(path) && Deno.statSync(path).isDirectory;
  } catch {
    return false;
  }
}

function filesBelow(folder: string): (string | Item)[] {
  try {
    const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1);
    return entries.flatMap(({ name, isDirectory }) => {
      if (name.startsWith(".") || name === "node_modules" || name === "__MACOSX") return [];
      const path = `${folder.replace(/\/+$/, "")}/${name}`;
      return isDirectory ? filesBelow(path) : [path];
    });
  } catch (error) {
    return [unreadable(folder, `cannot be read: ${causeOf(error)}`)];
  }
}

const MOST_NAMES_TOLD = 5;

/** A submission in the wrong form would otherwise go unmarked, with no sign of it. */
function warnOfOthers(paths: readonly string[]): void {
  const names = paths.slice(0, MOST_NAMES_TOLD).join(", ");
  warn(
    `passed over ${counted(paths.length, "file")} not ending in ${EXTENSIONS.answer.join(" ")}: ` +
      `${names}${paths.length > MOST_NAMES_TOLD ? ", ..." : ""}`,
  );
}

/** The files of puzzles or answers below a folder, in name order, or an item that says why none. */
export async function filesIn(
  folder: string,
  noun: Noun,
  isPassedOver: (path: string) => Promise<boolean>,
): Promise<(string | Item)[]> {
  const endings = EXTENSIONS[noun], files: (string | Item)[] = [], others: string[] = [];
  for (const path of filesBelow(folder)) {
    if (typeof path !== "string") files.push(path);
    else if (!endings.some((ending) => path.toLowerCase().endsWith(ending))) others.push(path);
    else if (!await isPassedOver(path)) files.push(path);
  }
  if (noun === "answer" && others.length > 0) warnOfOthers(others);
  if (files.length > 0) return files;
  return [unreadable(folder, `holds no ${noun} file (${endings.join(" ")})`)];
}

/** How the reports of `check` start, in each reporter's form. */
const REPORT_START = new RegExp(
  [
    /\s*\{\s*"results"\s*:/,
    /<\?xml .*\s*<testsuites /,
    /answers,passed,total,score\b/,
    /(ok {3}|FAIL |UNKNOWN |ERROR |MARK |::error |\d+ passed, \d+ failed)/,
  ].map(({ source }) => `^${source}`).join("|"),
);

/**
 * Whether an output's file, met in the search of a folder, may be passed over and replaced: it is
 * empty or an earlier report or, among puzzles, has nothing in it that looks like one.
 */
export async function isLeftOver(path: string, noun: Noun): Promise<boolean> {
  try {
    using file = Deno.openSync(path);
    const head = new Uint8Array(256);
    if (file.readSync(head) === null) return true;
    if (REPORT_START.test(new TextDecoder().decode(head))) return true;
  } catch {
    return false;
  }
  // A submission is somebody's work, however little of it can be read.
  if (noun === "answer") return false;
  const input = new Input([path]);
  for await (const items of input) if (items.length > 0) break;
  return input.isEmpty;
}
