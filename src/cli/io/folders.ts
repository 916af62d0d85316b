// Which files a folder stands for, where a command takes puzzles or answers.

import { counted } from "../../core/error_wording.ts";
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

/** What systems and tools leave in a folder, and its owner seldom sees. */
const HIDDEN = /^(\.|(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$)/;

function filesBelow(folder: string): (string | Item)[] {
  try {
    const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1);
    return entries.flatMap(({ name, isDirectory }) => {
      if (HIDDEN.test(name)) return [];
      const path = `${folder.replace(/\/+$/, "")}/${name}`;
      return isDirectory ? filesBelow(path) : [path];
    });
  } catch (error) {
    return [unreadable(folder, `cannot be read: ${causeOf(error)}`)];
  }
}

const README = /\/readme(?:\.[^/]*)?$/i;

const MOST_NAMES_TOLD = 5;

/** A submission in the wrong form would otherwise go unmarked, with no sign of it. */
function warnOfOthers(paths: readonly string[]): void {
  const names = paths.slice(0, MOST_NAMES_TOLD).join(", ");
  warn(
    `passed over ${counted(paths.length, "file")} named README or not ending in ` +
      `${EXTENSIONS.answer.join(" ")}: ${names}${paths.length > MOST_NAMES_TOLD ? ", ..." : ""}`,
  );
}

/** The folders just below `parent` that hold `some` of `all` its files, and no others. */
function foldersWithOnly(
  some: readonly string[],
  all: readonly (string | Item)[],
  parent: string,
): string[] {
  const start = parent.replace(/\/+$/, "").length + 1;
  const chosen = new Set(some);
  const folderOf = (path: string): string => path.slice(0, Math.max(0, path.indexOf("/", start)));
  const folders = new Set(some.map(folderOf).filter(Boolean));
  for (const path of all) {
    if (typeof path === "string" && !chosen.has(path)) folders.delete(folderOf(path));
  }
  return [...folders];
}

/** The files of puzzles or answers below a folder, in name order, or an item that says why none. */
export async function filesIn(
  folder: string,
  noun: Noun,
  isPassedOver: (path: string) => Promise<boolean>,
): Promise<(string | Item)[]> {
  const endings = EXTENSIONS[noun];
  const files: (string | Item)[] = [];
  const others: string[] = [];
  const below = filesBelow(folder);
  // A file handed in on its own gets a row whatever its ending. One in a subfolder may be source code.
  const isHandedIn = (path: string): boolean =>
    noun === "answer" && /^\/*[^/]+$/.test(path.slice(folder.length));
  const isWanted = (path: string): boolean =>
    isHandedIn(path) || endings.some((ending) => path.toLowerCase().endsWith(ending));
  for (const path of below) {
    if (typeof path !== "string") files.push(path);
    else if (!isWanted(path) || noun === "answer" && README.test(path)) others.push(path);
    else if (!await isPassedOver(path) && !(noun === "answer" && isReport(path))) files.push(path);
  }
  const lacking = (path: string): Item =>
    unreadable(path, `holds no ${noun} file (${endings.join(" ")})`);
  if (noun === "answer" && others.length > 0) warnOfOthers(others);
  if (files.length === 0) return [lacking(folder)];
  // Whoever handed in a folder of the wrong files still gets a row in the marks.
  return noun === "answer"
    ? [...files, ...foldersWithOnly(others, below, folder).map(lacking)]
    : files;
}

/** How a report of `check` starts or ends, in each reporter's form. */
const REPORT_START =
  /^(?:\s*\{\s*"results"\s*:\s*\[\s*(?:\]|\{\s*"outcome")|<\?xml .*\s*<testsuites |(?:answers|sheet,name),passed,total,score\b)/;
const REPORT_END = /^\d+ passed, \d+ failed.*\s*$(?![^])/m;

const BYTES_SEEN = 256;

function isReport(path: string): boolean {
  try {
    if (!Deno.statSync(path).isFile) return false;
    using file = Deno.openSync(path);
    const textAt = (start: number): string => {
      const bytes = new Uint8Array(BYTES_SEEN);
      file.seekSync(Math.max(0, start), Deno.SeekMode.Start);
      return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
    };
    return REPORT_START.test(textAt(0)) ||
      REPORT_END.test(textAt(file.statSync().size - BYTES_SEEN));
  } catch {
    return false;
  }
}

/**
 * Whether an output's file, met in the search of a folder, may be passed over and replaced: it is
 * empty or an earlier report or, among puzzles, has nothing in it that looks like one.
 */
export async function isLeftOver(path: string, noun: Noun): Promise<boolean> {
  if (Deno.statSync(path).size === 0 || isReport(path)) return true;
  // A submission is somebody's work, however little of it can be read.
  if (noun === "answer") return false;
  const input = new Input([path]);
  for await (const items of input) if (items.length > 0) break;
  return input.isEmpty;
}
