import type { Command } from "@commander-js/extra-typings";
import { drawSeed } from "../../core/random.ts";
import { ALL_KINDS } from "../../kinds/mod.ts";
import { Pool } from "../batch/pool.ts";
import { examples, FILES, type Finish, JOBS, JSON_FORMAT, OUTPUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles, type Written } from "../io/set_writer.ts";
import { tell } from "../io/streams.ts";

export function addScramble(program: Command, finish: Finish): void {
  program.command("scramble")
    .summary("deal the same boards afresh")
    .description(
      ["Deal the same boards afresh.", ...ALL_KINDS.map(({ help }) => help.scramble)].join(" "),
    )
    .addArgument(FILES)
    .option("--seed <text>", "the same seed gives the same deal (default: drawn and shown)")
    .addOption(JSON_FORMAT)
    .addOption(OUTPUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples("scramble board.json --seed 7 > again.json", "scramble set.json -o set.json"),
    )
    .action(async (paths, flags) => {
      const { seed = drawSeed(), format = "json", output, jobs } = flags;
      const { SCRAMBLE } = await import("../tasks/rewriting.ts");
      const files = new Files();
      using pool = new Pool(jobs);
      let dealt = pool.run(await files.openInput(paths), SCRAMBLE, { seed });
      if (flags.seed === undefined) dealt = showing(seed, dealt);
      finish(await writePuzzles(dealt, files, { format, output }));
    });
}

/** Shows the seed once it has dealt something, so that bad input gets one message only. */
async function* showing(seed: string, groups: AsyncIterable<Written[]>): AsyncGenerator<Written[]> {
  let isShown = false;
  for await (const group of groups) {
    if (!isShown && (isShown = group.some(({ text }) => text))) tell(`drew --seed ${seed}`);
    yield group;
  }
}
