import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = `${PROJECT}main.ts`;
export const DENO_RUN = ["run", "-q", "--no-prompt", "--allow-read", "--allow-write", MAIN];

/** A command line as words. Use an array where a word has a space. */
function words(line: string | string[]) {
  return typeof line === "string" ? line.split(" ").filter(Boolean) : line;
}

/** Runs any program to its end. */
export async function runProgram(program: string, args: string[], options = {}) {
  const { input = "", ...rest } = options as Deno.CommandOptions & { input?: string | Uint8Array };
  const child = new Deno.Command(program, {
    args,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    ...rest,
  }).spawn();
  // A program that refuses its input stops reading it.
  const fed = new Blob([input as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

/** A new folder to run gridpress in, holding these files. Objects are written as JSON. */
export function workspace(files: Record<string, unknown> = {}) {
  const dir = Deno.realPathSync(Deno.makeTempDirSync());
  const write = (name: string, content: unknown) => {
    Deno.mkdirSync(`${dir}/${name}`.replace(/\/[^/]*$/, ""), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content);
    Deno.writeTextFileSync(`${dir}/${name}`, text);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    dir,
    write,
    read: (name: string) => Deno.readTextFileSync(`${dir}/${name}`),
    list: (sub = ".") => [...Deno.readDirSync(`${dir}/${sub}`)].map(({ name }) => name).sort(),
    run: (line: string | string[], input?: string | Uint8Array) =>
      runProgram(Deno.execPath(), [...DENO_RUN, ...words(line)], { cwd: dir, input }),
    spawn: (line: string) =>
      new Deno.Command(Deno.execPath(), {
        args: [...DENO_RUN, ...words(line)],
        cwd: dir,
        stdin: "piped",
        stdout: "piped",
        stderr: "piped",
      }).spawn(),
    [Symbol.dispose]: () => Deno.removeSync(dir, { recursive: true }),
  };
}

export function jsonLines(values: readonly unknown[]) {
  return values.map((value) => `${JSON.stringify(value)}\n`).join("");
}
