import { causeOf } from "./file_errors.ts";
import { isStdin, type Item, unreadable } from "./input.ts";
import type { Originals } from "./originals.ts";

const PUZZLE_EXTENSIONS = [".json", ".jsonl", ".ndjson", ".txt", ".net", ".asp", ".lp"];

function isFolder(path: string): boolean {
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
      if (name.startsWith(".") || name === "node_modules") return [];
      const path = `${folder.replace(/\/+$/, "")}/${name}`;
      if (isDirectory) return filesBelow(path);
      return PUZZLE_EXTENSIONS.some((ending) => name.toLowerCase().endsWith(ending)) ? [path] : [];
    });
  } catch (error) {
    return [unreadable(folder, `cannot be read: ${causeOf(error)}`)];
  }
}

/** The paths, with each folder replaced by the puzzle files below it, apart from `except`. */
export function expandFolders(paths: readonly string[], except: Originals): (string | Item)[] {
  return paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const files = filesBelow(path).filter((file) => typeof file !== "string" || !except.has(file));
    if (files.length > 0) return files;
    return [unreadable(path, `holds no puzzle file (${PUZZLE_EXTENSIONS.join(" ")})`)];
  });
}
