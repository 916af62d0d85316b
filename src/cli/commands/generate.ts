import { type Command, Option } from "@commander-js/extra-typings";
import { assertWritable } from "../../formats/json/write.ts";
import { GENERATE_FLAGS, optionsFromFlags } from "../../puzzles/declarations.ts";
import { assertIndexes, settleOptions } from "../../puzzles/sets.ts";
import { Pool } from "../batch/pool.ts";
import { indexes } from "../batch/task.ts";
import {
  declared,
  examples,
  type Finish,
  JOBS,
  JSON_FORMAT,
  kindsExamples,
  outDir,
  OUTPUT,
  withFilesRead,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles, type Written } from "../io/set_writer.ts";
import { tell } from "../io/streams.ts";
import { GENERATE } from "../tasks/generating.ts";
import type { ExitStatus } from "../trouble.ts";

/** The flags that this file acts on. The rest go to the library under their own names. */
interface GenerateFlags {
  readonly seed?: string;
  readonly count?: number;
  readonly start?: number;
  readonly solution: boolean;
  readonly analysis: boolean;
  readonly format?: "json" | "jsonl";
  readonly output?: string;
  readonly outDir?: string;
  readonly jobs?: number;
}

export function addGenerate(program: Command, finish: Finish): void {
  const command = program.command("generate").description(
    "make puzzles, scrambled, with their keys",
  );
  for (const flag of GENERATE_FLAGS) command.addOption(declared(flag));
  command
    .option("--no-solution", "for publishing: leave out the key and the recipe")
    .option("--no-analysis", "leave out the analysis, which tells how long a solution is")
    .addOption(
      new Option("--recipe <file>", "make each puzzle in the file again from its recipe")
        .conflicts(GENERATE_FLAGS.map(({ name }) => name)),
    )
    .addOption(JSON_FORMAT)
    .addOption(OUTPUT)
    .addOption(outDir("puzzle"))
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        "generate --size 16 --seed 42 > board.json",
        "generate --size 13x9 --difficulty hard --count 50 --seed june -o june.json",
        ...kindsExamples("generate"),
        "generate --recipe june.json",
      ),
    )
    .action(async ({ recipe, ...flags }) => {
      finish(await (recipe === undefined ? generate(flags) : remake(recipe, flags)));
    });
}

async function generate(flags: GenerateFlags): Promise<ExitStatus> {
  const { count, start = 0, format = "json", output, outDir, jobs, ...options } = flags;
  assertIndexes(start, count ?? 1);
  const files = new Files();
  const set = settleOptions(optionsFromFlags(await withFilesRead(options, GENERATE_FLAGS, files)));
  assertWritable(set);
  if (options.seed === undefined) tell(`drew --seed ${set.seed}`);
  using pool = new Pool(jobs);
  const made = untilTrouble(pool.run(indexes(start, count ?? 1), GENERATE, set));
  const isSet = count !== undefined;
  return await writePuzzles(made, files, { format, output, outDir, isSet, mayReplaceInput: false });
}

/** A request that fails once would most likely fail as slowly for every other index. */
async function* untilTrouble(groups: AsyncIterable<Written[]>): AsyncGenerator<Written[]> {
  for await (const group of groups) {
    const troubled = group.findIndex(({ trouble }) => trouble);
    yield troubled < 0 ? group : group.slice(0, troubled + 1);
    if (troubled >= 0) return;
  }
}

async function remake(path: string, flags: GenerateFlags): Promise<ExitStatus> {
  const { solution: withKey, analysis: withAnalysis, format = "json", output, outDir, jobs } =
    flags;
  const { REMAKE } = await import("../tasks/rewriting.ts");
  const files = new Files();
  using pool = new Pool(jobs);
  const made = pool.run(await files.openInput([path]), REMAKE, { withKey, withAnalysis });
  return await writePuzzles(made, files, { format, output, outDir });
}
