// Carries out a plan with the user's files and every core.

import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError, within } from "../../core/errors.ts";
import { counted } from "../../core/error_wording.ts";
import { readPuzzle } from "../../formats/read.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { assertUntil, carryOut, PUZZLES_FILE } from "../../plan/build.ts";
import type { Host } from "../../plan/output.ts";
import { SPLITS_FOLDER } from "../../plan/outputs/dataset.ts";
import { readPlan } from "../../plan/plan.ts";
import { Pool } from "../batch/pool.ts";
import { sourceOf } from "../batch/task.ts";
import { heedSignals } from "../io/atomic_file.ts";
import { BuildFolder } from "../io/build_folder.ts";
import { Files } from "../io/files.ts";
import { bookFonts } from "../io/fonts.ts";
import { type Item, placeOf } from "../io/input.ts";
import { showStatus, tell, warn } from "../io/streams.ts";

interface BuildFlags {
  readonly outDir?: string;
  readonly until?: string;
  readonly jobs?: number;
}

/** Making so few is mostly warming up a generator for each section, which each worker would repeat. */
const FEW_PUZZLES = 200;
const WARMING_UP_MS = 4000;

/** Whether the item is one of a test set's prompts, whose puzzles are in `puzzles/` beside it. */
function isPromptOfSplit({ file, text }: Item): boolean {
  const puzzles = join(dirname(file), SPLITS_FOLDER, basename(file));
  return text.includes('"prompt":') && !text.includes('"width":') && existsSync(puzzles);
}

async function* puzzlesIn(path: string, files: Files): AsyncGenerator<Puzzle> {
  for await (const items of await files.openInput([path])) {
    for (const item of items) {
      const isInFolder = item.file !== path;
      if (isInFolder && isPromptOfSplit(item)) continue;
      yield within(() => placeOf(item), () => readPuzzle(item));
    }
  }
}

async function rasteriserOn(pool: Pool): ReturnType<Host["rasteriser"]> {
  const { RASTERISE, rasteriser } = await import("./rasterising.ts");
  return async (documents) => {
    if (documents.length === 1) {
      // One large picture, such as a cover, takes less memory here than on a worker of its own.
      await pool.freeMemory("now");
      return documents.map((svg) => ({
        bytes: rasteriser.png(svg),
        missing: rasteriser.missingFrom(svg),
      }));
    }
    const items = sourceOf(documents.map((text) => ({ text })));
    const groups = await Array.fromAsync(pool.run(items, RASTERISE, {}));
    return groups.flat().map(({ text, missing }) => ({
      bytes: Uint8Array.fromBase64(text),
      missing,
    }));
  };
}

export async function buildOnDisk(planPath: string, flags: BuildFlags): Promise<void> {
  const { until, jobs, outDir = join(dirname(planPath), "out") } = flags;
  assertUntil(until);
  const files = new Files();
  const text = await files.readText(planPath, "the plan");
  const resolve = (path: string): string => isAbsolute(path) ? path : join(dirname(planPath), path);
  using pool = new Pool(jobs);
  using folder = new BuildFolder(outDir, (path) => files.assertNotInput(path));
  const host: Host = {
    until,
    readBytes: (path) => files.readBytes(resolve(path), "the file"),
    readPuzzles: (path) => puzzlesIn(resolve(path), files),
    fonts: (own) => Promise.resolve(bookFonts(own)),
    rasteriser: () => rasteriserOn(pool),
    run: (task, items, settings) => pool.run(sourceOf(items), task, settings),
    freeMemory: () => pool.freeMemory("ifGrown"),
    isTaken: (path) => folder.isTaken(path),
    write: (path, data) => folder.write(path, data),
    announce: (status) => Deno.stderr.isTerminal() && showStatus(status),
    warn,
  };

  const plan = await readPlan(text, host).catch((error) => {
    throw error instanceof InputError ? new InputError(`${planPath}: ${error.message}`) : error;
  });
  if (plan.places.length <= FEW_PUZZLES) pool.putOffWorkers(WARMING_UP_MS);
  folder.assertWritable(PUZZLES_FILE);
  const summary = await carryOut(plan, host);
  // A signal that came during the work is heard here, while the last build is still whole.
  await heedSignals();
  const stale = folder.commit();
  if (stale.length > 0) tell(`removed ${counted(stale.length, "file")} of the last build`);
  tell(`built ${outDir}, with ${summary}`);
}
