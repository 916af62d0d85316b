import { type Command, Option } from "@commander-js/extra-typings";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import type { Size } from "../../grid/position.ts";
import { LAYOUTS } from "../../kinds/lightemall/model.ts";
import { assertIndexes, planSet } from "../../puzzles/sets.ts";
import { Pool } from "../batch/pool.ts";
import {
  choice,
  countingNumber,
  examples,
  type Finish,
  JOBS,
  JSON_FORMAT,
  outDir,
  OUTPUT,
  range,
  share,
  size,
  wholeNumber,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles, type Written } from "../io/set_writer.ts";
import { tell } from "../io/streams.ts";
import { GENERATE, indexes } from "../tasks/generating.ts";
import type { ExitStatus } from "../trouble.ts";

/** The flags that this file acts on. The rest go to the library under their own names. */
interface GenerateFlags {
  readonly size?: Size;
  readonly seed?: string;
  readonly count?: number;
  readonly start?: number;
  readonly solution: boolean;
  readonly format?: "json" | "jsonl";
  readonly output?: string;
  readonly outDir?: string;
  readonly jobs?: number;
}

/** A flag of `generate` that says which puzzles to make. */
interface PuzzleFlag {
  readonly help: string;
  /** The name of its value in the help. A switch has none. */
  readonly value?: string;
  readonly read?: (text: string) => unknown;
  readonly choices?: readonly string[];
  /** The one kind that it applies to. */
  readonly only?: "LightEmAll" | "Ricochet";
}

/** Each such flag by its name. A recipe holds all of them. */
const PUZZLE_FLAGS: Readonly<Record<string, PuzzleFlag>> = {
  kind: {
    value: "kind",
    choices: ["lightemall", "ricochet"],
    help: "the puzzle; lightemall by default",
  },
  size: { value: "n|WxH", read: size, help: "the width and height, in cells" },
  seed: {
    value: "text",
    read: String,
    help: "the same seed gives the same puzzles (default: drawn and shown)",
  },
  count: { value: "n", read: countingNumber, help: "make a set of this many" },
  start: {
    value: "index",
    read: wholeNumber,
    help: "the first puzzle's index (default: 0)",
  },
  difficulty: { value: "grade", choices: DIFFICULTIES, help: "the exact grade" },
  walls: {
    value: "share",
    read: share,
    help: "0 to 1: of a LightEmAll's unwired edges, or of a Ricochet's cells",
  },
  unique: { help: "one shortest solution; a random LightEmAll always has one only" },
  layout: {
    value: "layout",
    choices: LAYOUTS,
    only: "LightEmAll",
    help: "the solved wiring; random by default",
  },
  wrap: { only: "LightEmAll", help: "each edge meets the opposite one" },
  solved: { only: "LightEmAll", help: "leave the tiles unscrambled" },
  robots: { value: "n", read: wholeNumber, only: "Ricochet", help: "1 to 5 (default: 1)" },
  moves: {
    value: "n|A-B",
    read: range,
    only: "Ricochet",
    help: "the length of the shortest solution",
  },
  blocks: { value: "share", read: share, only: "Ricochet", help: "0 to 1: of the cells" },
};

export function addGenerate(program: Command, finish: Finish): void {
  const command = program.command("generate").description(
    "make puzzles, scrambled, with their keys",
  );
  for (const [name, { help, value, read, choices, only }] of Object.entries(PUZZLE_FLAGS)) {
    const usage = value ? `--${name} <${value}>` : `--${name}`;
    const option: Option = choices ? choice(usage, help, choices) : new Option(usage, help);
    if (read) option.argParser(read);
    command.addOption(option.helpGroup(only ? `${only} only:` : "Options:"));
  }
  command
    .option("--no-solution", "for publishing: leave out the key and the recipe")
    .addOption(
      new Option("--recipe <file>", "make each puzzle in the file again from its recipe")
        .conflicts(Object.keys(PUZZLE_FLAGS)),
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
        "generate --kind ricochet --robots 4 --moves 8-12 --count 10 --out-dir daily",
        "generate --recipe june.json",
      ),
    )
    .action(async ({ recipe, ...flags }) => {
      finish(await (recipe === undefined ? generate(flags) : remake(recipe, flags)));
    });
}

async function generate(flags: GenerateFlags): Promise<ExitStatus> {
  const { size, count, start = 0, format = "json", output, outDir, jobs, ...options } = flags;
  assertIndexes(start, count ?? 1);
  const plan = planSet({ ...options, ...size });
  if (options.seed === undefined) tell(`drew --seed ${plan.seed}`);
  using pool = new Pool(jobs);
  const made = untilTrouble(pool.run(indexes(start, count ?? 1), GENERATE, plan));
  const isSet = count !== undefined;
  return await writePuzzles(made, new Files(), { format, output, outDir, isSet });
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
  const { solution: withKey, format = "json", output, outDir, jobs } = flags;
  const { REMAKE } = await import("../tasks/rewriting.ts");
  const files = new Files();
  using pool = new Pool(jobs);
  const made = pool.run(await files.openInput([path]), REMAKE, { withKey });
  return await writePuzzles(made, files, { format, output, outDir });
}
