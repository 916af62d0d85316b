import { attempt } from "./file_errors.ts";

/** Takes relative paths from this folder, as `-C` asks. */
export function workIn(folder: string): void {
  if (folder !== Deno.cwd()) attempt(`Cannot work in ${folder}`, () => Deno.chdir(folder));
}
