// What round trips to `gridpress rpc` cost it, with a client that waits for each reply.

import { generateSet } from "../../mod.ts";
import { bestOf, gridpress, printTable, YARDSTICK } from "./measure.ts";

type Call = (method: string, params: object) => Promise<{ game: string }>;

const PUZZLES = [...generateSet({ size: 7, seed: 1, count: 100 })];

async function checks(call: Call, trips: number): Promise<void> {
  for (let trip = 0; trip < trips; trip++) {
    const puzzle = PUZZLES[trip % PUZZLES.length];
    const { tiles, station } = trip % 3 ? puzzle : puzzle.solution!;
    await call("check", { puzzle, answer: { tiles, station } });
  }
}

/** Games of so many moves each, one after another. */
function acts(moves: number): typeof checks {
  return async (call, trips) => {
    for (let played = 0; played < trips; played += moves) {
      const { game } = await call("game.start", { puzzle: PUZZLES[0] });
      for (let move = 0; move < Math.min(moves, trips); move++) {
        await call("game.act", { game, action: { type: "turn", row: move % 7, col: move % 5 } });
      }
      await call("game.end", { game });
    }
  };
}

const CLIENTS = {
  "`check`": checks,
  "`game.act`, 200 moves a game": acts(200),
  "`game.act`, in one game that keeps every move": acts(Infinity),
};

/** The server's CPU seconds and peak megabytes, from its start to its end. */
async function serve(client: typeof checks, trips: number): Promise<[number, number]> {
  const server = new Deno.Command("time", {
    args: ["-f", "%U %S %M", ...gridpress("rpc")],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const requests = server.stdin.getWriter();
  const replies = server.stdout.pipeThrough(new TextDecoderStream()).getReader();
  await client(async (method, params) => {
    const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    await requests.write(new TextEncoder().encode(`${request}\n`));
    let line = "";
    while (!line.endsWith("\n")) line += (await replies.read()).value ?? "\n";
    const { result, error } = JSON.parse(line);
    if (error) throw new Error(error.message);
    return result;
  }, trips);
  await requests.close();
  const [user, system, kilobytes] = (await new Response(server.stderr).text()).split(" ").map(
    Number,
  );
  return [user + system, kilobytes / 1024];
}

const [yardstick] = await bestOf(2, YARDSTICK);
const rows: string[][] = [];
for (const [name, client] of Object.entries(CLIENTS)) {
  const [seconds, megabytes] = await serve(client, 10_000);
  const [, laterMegabytes] = await serve(client, 100_000);
  rows.push([
    name,
    `${seconds.toFixed(2)} s`,
    (seconds / yardstick.cpuSeconds).toFixed(2),
    `${megabytes.toFixed(0)} MB`,
    `${laterMegabytes.toFixed(0)} MB`,
  ]);
}
printTable(
  ["10,000 round trips, 7x7", "CPU time", "Yardsticks", "Peak memory", "After 100,000"],
  rows,
);
