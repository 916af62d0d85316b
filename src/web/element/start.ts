import type { AnyBoard } from "../../kinds/standalone.ts";
import type { Searches } from "../../toolkit/game/game.ts";
import { createSpeaker } from "../../toolkit/i18n/speaker.ts";
import { start as startWorker } from "../board/worker.ts";
import { defineElement } from "./element.ts";
import type { Module } from "./module.ts";
import type { Kinds } from "./reading.ts";

declare const MODULE: Module;

/** The start of the module: in a page, in a worker, or on a server, where it does nothing. */
export function start(kinds: Kinds): void {
  const searches = Object.fromEntries(
    Object.entries(kinds).map(([name, kind]): [string, Searches] => [name, {
      ...kind.searches,
      solve: (puzzle: AnyBoard, limits, workspace) =>
        kind.solve(puzzle, limits, { workspace, speaker: createSpeaker() }),
    }]),
  );
  if ("customElements" in globalThis) defineElement(kinds, searches, MODULE);
  else if ("WorkerGlobalScope" in globalThis) startWorker(searches);
}
