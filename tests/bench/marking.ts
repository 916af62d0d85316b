// What marking costs with many submissions, and what finding repeats costs with many puzzles.

import { parsePuzzles } from "../../mod.ts";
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

try {
  await manySubmissions();
  await repeats();
} finally {
  await Deno.remove(folder, { recursive: true });
}
