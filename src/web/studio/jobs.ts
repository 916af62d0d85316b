// What the studio asks of its worker. Each job is a few calls to the library.
import { GaveUpError, GridpressError } from "../../core/errors.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import type { SearchLimits, Solved } from "../../core/solving.ts";
import type { Workspace } from "../../core/workspace.ts";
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
import { contextIn, solveWith } from "../../puzzles/solve.ts";
import { vet } from "../../puzzles/vet.ts";
import type { Published, Searches } from "../../toolkit/game/game.ts";
import type { Lang } from "../../toolkit/i18n/messages.ts";
import type { Flaw, KindEditor, Rivalry } from "../../toolkit/ui/editor.ts";
import { publish } from "../board/publish.ts";

/** Each kind's editor, by the kind's name. */
export type Editors = Readonly<Record<string, KindEditor<Puzzle>>>;

/** What the studio finds of a draft. */
export type Verdict =
  | { readonly outcome: "flawed" | "unsolvable"; readonly flaw: Flaw }
  | { readonly outcome: "ambiguous"; readonly rivalry: Rivalry<Puzzle> }
  | {
    readonly outcome: "fair";
    readonly grade?: Difficulty;
    readonly figures: ReturnType<KindEditor<Puzzle>["figures"]>;
  };

/** What a job may use. */
export interface Means extends Context {
  readonly editors: Editors;
  readonly limits: SearchLimits;
  readonly lang: Lang;
}

/** A draft with no flaw as a puzzle, which keeps its key only if the edits have left that winning. */
function puzzleOf(draft: Puzzle, context: Context): Puzzle {
  const puzzle = withVersion(puzzleIn(draft));
  const { solution: key, ...board } = puzzle;
  return key && kindOf(puzzle).replay(puzzle, key, context).outcome === "pass" ? puzzle : board;
}

function judge(draft: Puzzle, means: Means): Verdict {
  const { limits, workspace } = means;
  const editor = means.editors[draft.kind];
  const flaw = editor.flawIn(draft);
  if (flaw) return { outcome: "flawed", flaw };
  const puzzle = puzzleOf(draft, means);
  const options = { ...limits, measure: true, all: true };
  const solved = solveWith(puzzle, options, means);
  const { status, reason, difficulty: grade } = solved.analysis;
  if (status === "unsolvable") {
    return { outcome: status, flaw: editor.whyUnsolvable(puzzle, limits, workspace) };
  }
  const rivalry = editor.rivalryIn?.(
    { ...solved, solution: puzzle.solution ?? solved.solution } as Solved<Puzzle>,
  );
  if (rivalry) return { outcome: "ambiguous", rivalry };
  if (reason) throw new GaveUpError(reason);
  return { outcome: "fair", grade, figures: editor.figures(solved) };
}

/** The puzzle as players get it: with a true key and grade, and scrambled if it was drawn solved. */
function deal(draft: Puzzle, means: Means): Solved<Puzzle> {
  const { puzzle } = vet(puzzleOf(draft, means), means.limits, means);
  if (puzzle.analysis.status === "unknown") throw new GaveUpError(puzzle.analysis.reason);
  if (!kindOf(puzzle).isDealtSolved?.(puzzle)) return puzzle;
  return scrambleWith(puzzle, { seed: "studio" }, means.workspace);
}

export const JOBS = {
  judge,
  deal,
  generate: (options: GenerateOptions): Puzzle => generate(options),
  mend: (draft: Puzzle, means: Means): Puzzle =>
    mendWith(puzzleOf(draft, means), means.limits, means),
  scramble: (draft: Puzzle, means: Means): Puzzle =>
    scrambleWith(puzzleOf(draft, means), {}, means.workspace),
  unscramble(draft: Puzzle, means: Means): Puzzle {
    const { recipe: _outdated, ...solved } = deal(draft, means);
    return kindOf(draft).unscramble!(solved);
  },
  explain(draft: Puzzle, means: Means): Solved<Puzzle> {
    const options = { ...means.limits, explain: true };
    return solveWith(deal(draft, means), options, means);
  },
  /** What a board needs to be played. It holds no key. */
  publish: (puzzle: Puzzle, means: Means): Published =>
    publish(vet(puzzle, means.limits, means).puzzle, playOf(puzzle), {
      name: "the puzzle",
      mayHoldKey: false,
    }),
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
