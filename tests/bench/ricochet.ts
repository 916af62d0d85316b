// Ricochet beside two public solvers, as CPU time on one core.
//
// RICOCHET_ASP is a folder of instances from the ASP competition.
// FOGLEMAN_COMMAND and DRIFTINGDROIDS_COMMAND each name a driver around one peer, fogleman/Ricochet
// or smack42/DriftingDroids (first solution only, without the rule that a robot must ricochet).
// RICOCHET_RECORDS is the path of a JSON Lines file of puzzles that holds one with the id `dd25`.
//
// A driver reads one puzzle a line from standard input, as fields parted by spaces:
//
//     WIDTH HEIGHT TARGET ROBOTS CELL... SIDES
//
// TARGET and each robot's CELL are `row * WIDTH + col`, and the first robot must take the target.
// SIDES has one hex digit a cell, row by row: the sum of its open sides, 1 right, 2 up, 4 left and
// 8 down, so a block is 0. For each puzzle the driver writes a line with the fewest moves and the
// CPU seconds spent solving it.
//
// Every solver is warmed on the typical puzzles first and timed without its start-up or reading.
// The "Command" column is all of a cold `gridpress solve`.
import process from "node:process";
import { generateSet } from "../../src/puzzles/generate.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";
import { createProblem } from "../../src/kinds/ricochet/rules.ts";
import { PUBLISHED, solved as solveRicochet } from "../ricochet/boards.ts";
import {
  bestOf,
  gridpress,
  measure,
  type Measurement,
  peerCommand,
  printTable,
} from "./measure.ts";

const TYPICAL = PUBLISHED.slice(0, 100);
const HARD = PUBLISHED.slice(100);
const fogleman = peerCommand("FOGLEMAN_COMMAND");
const droids = peerCommand("DRIFTINGDROIDS_COMMAND");

function timed<Result>(work: () => Result): { result: Result; cpu: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, cpu: (user + system) / 1e6 };
}

function solveAll(puzzles: RicochetPuzzle[]) {
  return timed(() => puzzles.map((puzzle) => solveRicochet(puzzle).analysis.optimal));
}

function driverLine(puzzle: RicochetPuzzle): string {
  const { board, robots, goal } = createProblem(puzzle);
  const cells = [robots[goal.robot], ...robots.toSpliced(goal.robot, 1)];
  const sides = Array.from(board.open, (open) => open.toString(16)).join("");
  return `${[board.width, board.height, goal.cell, cells.length, ...cells, sides].join(" ")}\n`;
}

async function peerSeconds(
  command: string[] | undefined,
  puzzles: RicochetPuzzle[],
  ours: unknown[],
) {
  if (!command) return NaN;
  const { stdout } = await measure(command, {
    input: [...TYPICAL, ...puzzles].map(driverLine).join(""),
  });
  const lines = stdout.trim().split("\n").slice(TYPICAL.length).map((line) =>
    line.split(" ").map(Number)
  );
  const theirs = lines.map(([moves]) => moves);
  if (`${theirs}` !== `${ours}`) throw new Error(`${command[0]} says ${theirs}, not ${ours}`);
  return lines.reduce((sum, [, cpu]) => sum + cpu, 0);
}

async function race(puzzles: RicochetPuzzle[]) {
  const { result, cpu } = solveAll(puzzles);
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  return {
    ours: cpu,
    command: await measure(gridpress("solve", "--jobs", 1), { input }),
    fogleman: await peerSeconds(fogleman, puzzles, result),
    droids: await peerSeconds(droids, puzzles, result),
  };
}

function readRecord(): RicochetPuzzle | undefined {
  const path = Deno.env.get("RICOCHET_RECORDS");
  if (!path) console.error("RICOCHET_RECORDS is not set, so the record is left out.");
  const lines = path ? Deno.readTextFileSync(path).trim().split("\n") : [];
  return lines.map((line) => JSON.parse(line)).find(({ id }) => id === "dd25");
}

const seconds = (cpu: number) => Number.isNaN(cpu) ? "" : `${cpu.toFixed(2)} s`;
const times = (ratio: number) => Number.isNaN(ratio) ? "no peer run" : `${ratio.toFixed(2)} times`;

function row(work: string, run: Awaited<ReturnType<typeof race>>) {
  const peers = [run.fogleman, run.droids];
  const ran = peers.filter((cpu) => !Number.isNaN(cpu));
  const lead = (ran.length > 0 ? Math.min(...ran) : NaN) / run.ours;
  return [
    work,
    ...[run.ours, run.command.cpuSeconds, ...peers].map(seconds),
    times(lead),
  ];
}

solveAll(TYPICAL);
const record = readRecord();
const set = { kind: "ricochet", robots: 4, seed: "bench" } as const;
const typical = await race(TYPICAL);
const hard = await race(HARD);
const dd25 = record && await race([record]);
// The solver has not been tuned on these, so they give the headline.
const FRESH = [...generateSet({ ...set, moves: { min: 14, max: 19 }, count: 24 })];
const fresh = await race(FRESH);

printTable(
  [
    "Work",
    "Solver",
    "Command",
    "fogleman",
    "DriftingDroids",
    "Lead over the faster",
  ],
  [
    row("24 new puzzles of 14 to 19 moves", fresh),
    row("20 hard puzzles", hard),
    row("100 typical puzzles", typical),
    ...(dd25 ? [row("The record dd25", dd25)] : []),
  ],
);

const folder = await Deno.makeTempDir();
try {
  await compareCommands(folder);
} finally {
  await Deno.remove(folder, { recursive: true });
}

async function compareCommands(folder: string) {
  const asp = Deno.env.get("RICOCHET_ASP");
  if (!asp) console.error("RICOCHET_ASP is not set, so those instances are left out.");
  const solving = (name: string, puzzles: RicochetPuzzle[]) => {
    const path = `${folder}/${name}.jsonl`;
    Deno.writeTextFileSync(path, puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
    return ["solve", path, "--jobs", "1"];
  };
  const making = (options: string) =>
    `generate --kind ricochet --robots 4 --seed bench --jobs 1 ${options}`.split(" ");
  const instances = asp
    ? [...Deno.readDirSync(asp)].map(({ name }) => `${asp}/${name}`).sort()
    : [];
  const solveHard = solving("hard", HARD);
  const megabytes = ({ peakMegabytes }: Measurement) => `${peakMegabytes.toFixed(0)} MB`;

  const rows: string[][] = [];
  for (
    const [work, args] of Object.entries({
      ...(asp &&
        { [`Solve ${instances.length} ASP instances`]: ["solve", ...instances, "--jobs", "1"] }),
      "Make 20 expert puzzles": making("--difficulty expert --count 20"),
    })
  ) {
    const [run] = await bestOf(3, gridpress(...args));
    rows.push([work, seconds(run.cpuSeconds), megabytes(run)]);
  }
  printTable(["Cold command", "CPU", "Peak memory"], rows);

  const makeFifty = making("--moves 8-12 --count 50");
  const fifty = [...generateSet({ ...set, moves: { min: 8, max: 12 }, count: 50 })];
  const costs: string[][] = [];
  for (
    const [work, [args, plainArgs]] of Object.entries({
      "20 hard puzzles with --must-turn, over without": [[...solveHard, "--must-turn"], solveHard],
      "50 of 8 to 12 moves with --movers 3, over without": [
        [...makeFifty, "--movers", "3"],
        makeFifty,
      ],
      "Making 50 of 8 to 12 moves, over solving them": [makeFifty, solving("fifty", fifty)],
    })
  ) {
    const [run, plain] = await bestOf(3, gridpress(...args), gridpress(...plainArgs));
    costs.push([
      work,
      seconds(run.cpuSeconds),
      seconds(plain.cpuSeconds),
      times(run.cpuSeconds / plain.cpuSeconds),
      megabytes(run),
    ]);
  }
  printTable(["Cold command", "CPU", "Compared with", "Cost", "Peak memory"], costs);
}
