import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds `deno.json`. */
export const PROJECT: string = fileURLToPath(new URL("..", import.meta.url));

async function copy(from: string, to: string): Promise<void> {
  if (!(await Deno.stat(from)).isDirectory) return Deno.copyFile(from, to);
  await Deno.mkdir(to);
  for await (const { name } of Deno.readDir(from)) await copy(join(from, name), join(to, name));
}

/** Copies files and folders of the project into a new folder. */
export async function copyFromProject(names: readonly string[], folder: string): Promise<void> {
  await Deno.mkdir(folder, { recursive: true });
  for (const name of names) await copy(join(PROJECT, name), join(folder, name));
}

/** Runs a program with its output shown, and throws if it fails. */
export async function runProgram(program: string, args: string[], cwd?: string): Promise<void> {
  const { code } = await new Deno.Command(program, { args, cwd }).spawn().status;
  if (code !== 0) throw new Error(`${program} ${args[0]} exited with status ${code}`);
}
