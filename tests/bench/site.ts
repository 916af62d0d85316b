// The site starter's year, beside the yardstick.

import { bestOf, gridpress, measure, printTable, YARDSTICK } from "./measure.ts";

const folder = await Deno.makeTempDir();
try {
  const plan = `${folder}/site.toml`;
  const site = `${folder}/out/site`;
  await measure(gridpress("init", "site", "-o", plan));
  const [yardstick] = await bestOf(3, YARDSTICK);
  const year = await measure(gridpress("build", plan));
  const days = [...Deno.readDirSync(site)].filter(({ name }) => /^\d/.test(name));
  const largest = (file: string): string => {
    const sizes = days.map(({ name }) => Deno.statSync(`${site}/${name}/${file}`).size);
    return `${(Math.max(...sizes) / 1e3).toFixed(1)} kB`;
  };
  printTable(["The site starter", `${days.length} days`], [
    ["CPU time", `${year.cpuSeconds.toFixed(1)} s`],
    ["In yardsticks", (year.cpuSeconds / yardstick.cpuSeconds).toFixed(1)],
    ["Wall time", `${year.wallSeconds.toFixed(1)} s`],
    ["Peak memory", `${year.peakMegabytes.toFixed(0)} MB`],
    ["Largest page of a day", largest("index.html")],
    ["Largest card", largest("card.png")],
  ]);
} finally {
  await Deno.remove(folder, { recursive: true });
}
