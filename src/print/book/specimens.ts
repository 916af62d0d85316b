// The pictures on a book's openers: solved boards like those that follow, each made for its page.

import { GaveUpError, InputError } from "../../core/errors.ts";
import { Workspace } from "../../core/workspace.ts";
import { drawingOf } from "../../kinds/lists/drawings.ts";
import { teachingOf } from "../../kinds/lists/teachings.ts";
import { kindOf, type Puzzle } from "../../kinds/mod.ts";
import { generate } from "../../puzzles/generate.ts";
import { type Entry, grouped } from "../job.ts";

/** Solved boards of one kind that could each stand for some puzzles, the closest first. */
export type Specimen = readonly Entry[];

/** A tiny outline may have few puzzles, and the book may hold them all. */
const SEEDS_TRIED = 3;

function tryToGenerate(options: object): Puzzle | undefined {
  try {
    return generate(options);
  } catch (error) {
    // An imported outline may be one that no generator takes.
    if (error instanceof InputError || error instanceof GaveUpError) return undefined;
    throw error;
  }
}

/** Makes boards that are none of a book's puzzles, and never the same one twice. */
export class Specimens {
  readonly #workspace = new Workspace();
  readonly #taken: Puzzle[];
  #tries = 0;

  constructor(entries: readonly Entry[]) {
    this.#taken = entries.map(({ puzzle }) => puzzle);
  }

  /** One for each kind among some puzzles, like the last of that kind. */
  of(entries: readonly Entry[]): Specimen[] {
    return grouped(entries, ({ puzzle }) => drawingOf(puzzle)).map(([, ofKind]) => {
      const model = ofKind.at(-1)!;
      const { puzzle } = model;
      return teachingOf(puzzle).likenesses(puzzle)
        .flatMap((options) => this.#make({ ...options, kind: puzzle.kind }) ?? [])
        .map((made) => ({ ...model, puzzle: made }));
    });
  }

  #make(options: object): Puzzle | undefined {
    for (let i = 0; i < SEEDS_TRIED; i++) {
      const made = tryToGenerate({ ...options, seed: `opener ${this.#tries++}` });
      if (!made) break;
      if (this.#isTaken(made)) continue;
      this.#taken.push(made);
      return made;
    }
    return undefined;
  }

  #isTaken(made: Puzzle): boolean {
    const formOf = (puzzle: Puzzle): string => kindOf(made).canonicalForm(puzzle, this.#workspace);
    const form = formOf(made);
    return this.#taken.some((other) =>
      other.kind === made.kind && other.width * other.height === made.width * made.height &&
      formOf(other) === form
    );
  }
}
