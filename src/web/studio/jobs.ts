// What the studio asks of its worker. Each job is a few calls to the library.
import { GaveUpError, GridpressError } from "../../core/errors.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import type { SearchLimits, Solved } from "../../core/solving.ts";
import type { Workspace } from "../../core/workspace.ts";
import type { Editor } from "../../kinds/editing.ts";
import type { Context } from "../../kinds/kind.ts";
import { playOf } from "../../kinds/lists/plays.ts";
import { type GenerateOptions, kindOf, type Puzzle } from "../../kinds/mod.ts";
import type { SheetOptions } from "../../print/options.ts";
import { renderSvg } from "../../print/render_svg.ts";
import { puzzleIn } from "../../puzzles/arguments.ts";
import { withVersion } from "../../puzzles/declarations.ts";
import { generate } from "../../puzzles/generate.ts";
import { mendWith } from "../../puzzles/mend.ts";
import { scrambleWith } from "../../puzzles/scramble.ts";
import { contextIn } from "../../puzzles/solve.ts";
import { vet } from "../../puzzles/vet.ts";
import type { Published, Searches } from "../../toolkit/game/game.ts";
import type { Lang } from "../../toolkit/i18n/messages.ts";
import type { Flaw, Rivalry } from "../../toolkit/ui/editor.ts";
import { publish } from "../board/publish.ts";

/** Each kind's editor, by the kind's name. */
export type Editors = Readonly<Record<string, Editor<Puzzle>>>;

/** What keeps a draft from being played. */
export interface Unfit {
  readonly outcome: "flawed" | "unsolvable";
  readonly flaw: Flaw;
}

/** What the studio finds of a draft. */
export type Verdict =
  | Unfit
  | { readonly outcome: "ambiguous"; readonly rivalry: Rivalry<Puzzle> }
  | {
    readonly outcome: "fair";
    readonly grade?: Difficulty;
    readonly figures: ReturnType<Editor<Puzzle>["figures"]>;
  };

/** What a job may use. */
export interface Means extends Context {
  readonly editors: Editors;
  readonly limits: SearchLimits;
  readonly lang: Lang;
}

/**
 * A draft with no flaw as a puzzle. Its key is the board as drawn if that wins, or else the key
 * that it had, if the edits have left that winning.
 */
function puzzleOf(draft: Puzzle, means: Means): Puzzle {
  const puzzle = withVersion(puzzleIn(draft));
  const kind = kindOf(puzzle);
  if (kind.isDealtSolved?.(puzzle)) {
    return means.editors[puzzle.kind].withDrawnKey!(puzzle, means.limits, means);
  }
  const { solution: key, ...board } = puzzle;
  return key && kind.replay(puzzle, key, means).outcome === "pass" ? puzzle : board;
}

/** Solves a draft, unless it is unfit. The search may have given up. */
function examine(draft: Puzzle, means: Means, options: object = {}): Unfit | Solved<Puzzle> {
  const { limits, workspace } = means;
  const editor = means.editors[draft.kind];
  const flaw = editor.flawIn(draft);
  if (flaw) return { outcome: "flawed", flaw };
  const { puzzle } = vet(puzzleOf(draft, means), { ...limits, ...options }, means);
  if (puzzle.analysis.status !== "unsolvable") return puzzle;
  return { outcome: "unsolvable", flaw: editor.whyUnsolvable(puzzle, limits, workspace) };
}

function judge(draft: Puzzle, means: Means): Verdict {
  const editor = means.editors[draft.kind];
  const solved = examine(draft, means, { measure: true, all: true });
  if ("flaw" in solved) return solved;
  const rivalry = editor.rivalryIn?.(solved);
  if (rivalry) return { outcome: "ambiguous", rivalry };
  const { reason, difficulty: grade } = solved.analysis;
  if (reason) throw new GaveUpError(reason);
  return { outcome: "fair", grade, figures: editor.figures(solved) };
}

/** The puzzle as players get it: with a true key and grade, and scrambled if it was drawn solved. */
function deal(draft: Puzzle, means: Means): Unfit | Solved<Puzzle> {
  const solved = examine(draft, means);
  if ("flaw" in solved || !kindOf(solved).isDealtSolved?.(solved)) return solved;
  return scrambleWith(solved, { seed: "studio" }, means.workspace);
}

function keyed(solved: Solved<Puzzle>): Solved<Puzzle> {
  if (!solved.solution) throw new GaveUpError();
  return solved;
}

export const JOBS = {
  judge,
  deal,
  generate: (options: GenerateOptions): Puzzle => generate(options),
  mend: (draft: Puzzle, means: Means): Puzzle =>
    mendWith(puzzleOf(draft, means), means.limits, means),
  scramble: (draft: Puzzle, means: Means): Puzzle =>
    scrambleWith(puzzleOf(draft, means), {}, means.workspace),
  unscramble(draft: Puzzle, means: Means): Puzzle | Unfit {
    const solved = examine(draft, means);
    if ("flaw" in solved) return solved;
    const { recipe: _outdated, ...puzzle } = keyed(solved);
    return kindOf(draft).unscramble!(puzzle);
  },
  explain: (dealt: Solved<Puzzle>, means: Means): Solved<Puzzle> =>
    means.editors[dealt.kind].explain(keyed(dealt), means.limits, means),
  /** What a board needs to be played. It holds no key. */
  publish: (dealt: Solved<Puzzle>): Published =>
    publish(dealt, playOf(dealt), { name: "the puzzle", mayHoldKey: false }),
  print: ([puzzle, options]: [Puzzle, SheetOptions], { lang, limits }: Means): string =>
    renderSvg(puzzle, { ...options, lang, timeout: limits.timeout }).pages[0],
};

export type Jobs = typeof JOBS;

/** A job's result, or the library's reason for refusing it. */
export type Outcome<Result> = { readonly done: Result } | { readonly refusal: string };

/** The jobs as the board's worker takes them. */
export function asSearches(editors: Editors, lang: Lang): Searches {
  const entries = Object.entries(JOBS).map(([name, job]) => {
    function search(input: never, limits: SearchLimits, workspace: Workspace): Outcome<unknown> {
      try {
        return { done: job(input, { ...contextIn(workspace, lang), editors, limits, lang }) };
      } catch (error) {
        if (!(error instanceof GridpressError)) throw error;
        // Of a search that gave up there is nothing more to say, but a generator says what to change.
        if (error instanceof GaveUpError && job !== JOBS.generate) throw error;
        return { refusal: error.message };
      }
    }
    return [name, search];
  });
  return Object.fromEntries(entries);
}
