import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../main.ts", import.meta.url));

/** What one run of a program cost. */
export interface Measurement {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly peakMegabytes: number;
  readonly stdout: string;
}

/** The command line that runs gridpress with these arguments. */
export function gridpress(...args: (string | number)[]): string[] {
  return [Deno.execPath(), "run", "--allow-read", "--allow-write", MAIN, ...args.map(String)];
}

/** A peer's command line from the environment, or `undefined` with a note that it is left out. */
export function peerCommand(variable: string): string[] | undefined {
  const command = Deno.env.get(variable)?.trim();
  if (!command) console.error(`${variable} is not set, so that peer is left out.`);
  return command ? command.split(/\s+/) : undefined;
}

/** Runs a whole process under GNU time. It must exit with status 0. */
export async function measure(
  command: readonly string[],
  { input = "", keepOutput = true }: { input?: string; keepOutput?: boolean } = {},
): Promise<Measurement> {
  const report = await Deno.makeTempFile();
  try {
    const started = performance.now();
    const child = new Deno.Command("time", {
      args: ["-o", report, "-f", "%U %S %M", ...command],
      stdin: "piped",
      stdout: keepOutput ? "piped" : "null",
      stderr: "piped",
    }).spawn();
    const [result] = await Promise.all([
      child.output(),
      new Blob([input]).stream().pipeTo(child.stdin),
    ]);
    const wallSeconds = (performance.now() - started) / 1000;
    const decoder = new TextDecoder();
    if (!result.success) {
      throw new Error(`${command.join(" ")} failed:\n${decoder.decode(result.stderr)}`);
    }
    const [user, system, kilobytes] = (await Deno.readTextFile(report)).split(" ").map(Number);
    const stdout = keepOutput ? decoder.decode(result.stdout) : "";
    return { cpuSeconds: user + system, wallSeconds, peakMegabytes: kilobytes / 1024, stdout };
  } finally {
    await Deno.remove(report);
  }
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The cheapest of a few runs of each command. They take turns, so that drift slows them alike. */
export async function bestOf(runs: number, ...commands: string[][]): Promise<Measurement[]> {
  const best: Measurement[] = [];
  for (let run = 0; run < runs; run++) {
    for (const [index, command] of commands.entries()) {
      const result = await measure(command, { keepOutput: false });
      if (run === 0 || result.cpuSeconds < best[index].cpuSeconds) best[index] = result;
    }
  }
  return best;
}

/** The work that other work is compared with, so that a figure means the same on any machine. */
export const YARDSTICK = gridpress(
  ..."generate --size 16 --count 20000 --seed 1 --jobs 1".split(" "),
);

/** Prints rows as a Markdown table, ready for `docs/benchmarks.md`. */
export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
  }
  console.log();
}
