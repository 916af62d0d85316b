import { shortHash } from "../core/hash.ts";
import { Workspace } from "../core/workspace.ts";
import { kindOf, type Puzzle } from "../kinds/mod.ts";

/** 80 bits: among a hundred million boards, the odds of any false repeat are 1 in 200 million. */
const DIGEST_LENGTH = 16;

/** Short text that two puzzles share when they pose the same problem, however they are dealt. */
export function exactDigest(puzzle: Puzzle): string {
  return shortHash(`${puzzle.kind} ${kindOf(puzzle).fingerprint(puzzle)}`, DIGEST_LENGTH);
}

/** The same, but also shared by a board that is turned or mirrored, or has its robots renamed. */
export function symmetricDigest(puzzle: Puzzle, workspace: Workspace = new Workspace()): string {
  return shortHash(
    `${puzzle.kind} ${kindOf(puzzle).canonicalForm(puzzle, workspace)}`,
    DIGEST_LENGTH,
  );
}
