// What marking costs with many submissions or as a reward, and what finding repeats costs.

import { check, convert, generate, parsePuzzles } from "../../mod.ts";
import { bestOf, gridpress, measure, printTable } from "./measure.ts";

const folder = await Deno.makeTempDir();
const command = (line: string): string[] => gridpress("-C", folder, ...line.split(" "));

async function manySubmissions(): Promise<void> {
  const make = "generate --kind ricochet --robots 4 --difficulty hard --count 50 --seed 1";
  const { stdout } = await measure(command(make));
  await Deno.writeTextFile(`${folder}/robots.json`, stdout);
  const answers = parsePuzzles(stdout).map(({ id, solution }) => ({ id, ...solution }));
  await Deno.mkdir(`${folder}/in`);
  for (let n = 0; n < 100; n++) {
    await Deno.writeTextFile(`${folder}/in/${n}.json`, JSON.stringify(answers));
  }
  const mark = (path: string): string[] =>
    command(`check robots.json --answers ${path} --optimal --reporter csv --jobs 1`);
  const [one, many] = (await bestOf(5, mark("in/0.json"), mark("in"))).map((run) => run.cpuSeconds);
  printTable(["CPU time", "1 submission", "100 submissions", "Ratio"], [[
    "50 hard Ricochets, `--optimal`",
    `${one.toFixed(2)} s`,
    `${many.toFixed(2)} s`,
    (many / one).toFixed(2),
  ]]);
}

async function repeats(): Promise<void> {
  const count = 500_000;
  await measure(command(`generate --size 7 --count ${count} --seed 1 -o wires.json`));
  const flags = ["--quiet", "--quiet --distinct", "--quiet --distinct --symmetry"];
  const runs = await bestOf(1, ...flags.map((own) => command(`check wires.json --jobs 1 ${own}`)));
  printTable(
    ["`check` on 500,000 7x7 boards", "CPU time", "Peak memory", "More for each board"],
    runs.map(({ cpuSeconds, peakMegabytes }, at) => [
      `\`${flags[at]}\``,
      `${cpuSeconds.toFixed(1)} s`,
      `${peakMegabytes.toFixed(0)} MB`,
      `${((peakMegabytes - runs[0].peakMegabytes) * 2 ** 20 / count).toFixed(0)} bytes`,
    ]),
  );
}

function rewards(): void {
  const working = "Let me think: the tile at (1,2) points right, so red goes up first.\n".repeat(
    100,
  );
  const microseconds = (puzzle: Parameters<typeof check>[0], reply: string): string => {
    const runs = 5000;
    const started = performance.now();
    for (let run = 0; run < runs; run++) {
      if (check(puzzle, { answer: { answer: reply } }).score !== 1) throw new Error("not found");
    }
    return `${((performance.now() - started) * 1000 / runs).toFixed(0)} µs`;
  };
  const puzzles = {
    "7x7 LightEmAll": generate({ size: 7, seed: 1 }),
    "7x7 Substations": generate({ kind: "substations", size: 7, seed: 1 }),
    "16x16 Ricochet, 4 robots": generate({ kind: "ricochet", size: 16, robots: 4, seed: 1 }),
  };
  printTable(
    ["The library's `check` on a reply of 7 kB", "With tags", "Without"],
    Object.entries(puzzles).map(([name, puzzle]) => {
      const { answer } = JSON.parse(convert(puzzle, "prompt").text);
      const endings = [`<answer>${answer}</answer>`, `Final answer:\n${answer}`];
      return [name, ...endings.map((ending) => microseconds(puzzle, working + ending))];
    }),
  );
}

try {
  rewards();
  await manySubmissions();
  await repeats();
} finally {
  await Deno.remove(folder, { recursive: true });
}
