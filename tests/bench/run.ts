// `deno task bench [AREA...]` runs the benchmarks, one process an area so that none warms another.

const AREAS = [
  "startup",
  "lightemall",
  "depth",
  "hexagons",
  "ricochet",
  "choices",
  "batches",
  "marking",
  "samples",
  "book",
  "plans",
  "play",
  "studio",
  "rpc",
  "site",
  "baseline",
];

const unknown = Deno.args.find((area) => !AREAS.includes(area));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${AREAS.join(", ")}`);
  Deno.exit(2);
}

for (const area of Deno.args.length > 0 ? Deno.args : AREAS) {
  console.log(`## ${area}\n`);
  const args = ["run", "--allow-all", import.meta.resolve(`./${area}.ts`)];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
