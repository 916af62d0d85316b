// The puzzles that a plan reads from files.

import { GaveUpError, UnsolvableError } from "../core/errors.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { symmetricDigest } from "../puzzles/digest.ts";
import { KEY_FAULTS, nameInSet, VET, type Vetted } from "../puzzles/vet.ts";
import type { Host } from "./output.ts";

/** A puzzle from a file, and how messages name it. */
export interface Guest {
  readonly puzzle: Puzzle;
  readonly digest: string;
  readonly name: string;
}

export async function* readGuests(paths: readonly string[], host: Host): AsyncGenerator<Guest> {
  for (const path of paths) {
    let index = 0;
    for await (const puzzle of host.readPuzzles(path)) {
      const name = `puzzle ${nameInSet(puzzle, index++)} of ${path}`;
      yield { puzzle, digest: symmetricDigest(puzzle), name };
    }
  }
}

/** The guests for which an earlier one, or one of `known`, has the same key. */
function repeatsAmong(
  guests: readonly Guest[],
  keyOf: (guest: Guest) => string | undefined,
  known: ReadonlySet<string> = new Set(),
): Guest[] {
  const seen = new Set<string>();
  return guests.filter((guest) => {
    const key = keyOf(guest);
    if (key === undefined) return false;
    const isRepeat = seen.has(key) || known.has(key);
    seen.add(key);
    return isRepeat;
  });
}

/** Guests are the user's own choice, so one that repeats a board or an id is kept. */
export function warnOfRepeats(
  guests: readonly Guest[],
  excluded: ReadonlySet<string>,
  host: Host,
): void {
  const warn = (repeats: readonly Guest[], fault: string): void => {
    const others = repeats.length > 1 ? ` and ${repeats.length - 1} more` : "";
    if (repeats.length > 0) host.warn(`${repeats[0].name}${others}: kept, though ${fault}`);
  };
  warn(
    repeatsAmong(guests, ({ digest }) => digest, excluded),
    "the same as an earlier or excluded puzzle",
  );
  warn(
    repeatsAmong(guests, ({ puzzle }) => puzzle.id),
    "an earlier puzzle has the same id, by which answers are matched; give each its own",
  );
}

function assertFit({ puzzle, badKey }: Vetted, name: string, host: Host): void {
  const { solution, analysis } = puzzle;
  if (badKey) host.warn(`${name}: ${KEY_FAULTS[badKey.fault]}`);
  if (analysis.status === "unsolvable") {
    throw new UnsolvableError(`Cannot publish ${name}: it has no solution, as ${analysis.reason}`);
  }
  if (!solution) throw new GaveUpError(`Cannot publish ${name}: ${analysis.reason}`);
}

/** The guests with true keys and grades. One without a solution is refused. */
export async function vetGuests(
  guests: readonly Guest[],
  host: Host,
): Promise<Guest[]> {
  const vetted: Guest[] = [];
  for await (const group of host.run(VET, guests.map(({ puzzle }) => puzzle), {})) {
    for (const result of group) {
      const { puzzle: { meta }, digest, name }: Guest = guests[vetted.length];
      assertFit(result, name, host);
      // A worker gives back only a copy of `meta`, without the text that it was read from.
      vetted.push({ puzzle: { ...result.puzzle, meta }, digest, name });
    }
  }
  return vetted;
}
