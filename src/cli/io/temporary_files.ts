import { drawSeed } from "../../core/random.ts";
import { showStatus } from "./streams.ts";

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;

const existing = new Set<string>();
let isListening = false;

// Not before it is needed: a handler makes Ctrl-C wait for the puzzle in hand.
function cleanUpOnSignals(): void {
  isListening = true;
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => {
      existing.forEach(removeTemporary);
      showStatus("");
      Deno.exit(128 + number);
    });
  }
  // Its default would end the process at a file size limit, where an error lets us tidy up.
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGXFSZ", () => {});
}

/** A path for a new file in the folder of `path`, so that a rename can replace `path` whole. */
export function temporaryBeside(path: string): string {
  const name = Deno.build.os === "windows" ? /[^\\/]*$/ : /[^/]*$/;
  return path.replace(name, `.gridpress-${drawSeed()}.tmp`);
}

/** Creates a file that is removed if a signal ends the process. */
export function createTemporary(path: string, mode?: number): Deno.FsFile {
  if (!isListening) cleanUpOnSignals();
  const file = Deno.openSync(path, { write: true, createNew: true, mode });
  existing.add(path);
  return file;
}

export function renameTemporary(path: string, to: string): void {
  Deno.renameSync(path, to);
  existing.delete(path);
}

export function removeTemporary(path: string): void {
  if (existing.delete(path)) Deno.removeSync(path);
}
