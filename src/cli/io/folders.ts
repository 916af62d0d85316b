import { causeOf } from "./file_errors.ts";
import { isStdin, type Item, unreadable } from "./input.ts";

const PUZZLE_EXTENSIONS = [".json", ".jsonl", ".ndjson", ".txt", ".net", ".asp", ".lp"];

function orUndefined<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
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
export function expandFolders(
  paths: readonly string[],
  except: readonly (string | undefined)[],
): (string | Item)[] {
  const realPath = (path: string): string => orUndefined(() => Deno.realPathSync(path)) ?? path;
  const skipped = except.filter((path) => path !== undefined).map(realPath);
  return paths.flatMap((path) => {
    if (isStdin(path) || !orUndefined(() => Deno.statSync(path).isDirectory)) return [path];
    const files = filesBelow(path)
      .filter((file) => typeof file !== "string" || !skipped.includes(realPath(file)));
    if (files.length > 0) return files;
    return [unreadable(path, `holds no puzzle file (${PUZZLE_EXTENSIONS.join(" ")})`)];
  });
}
