import { InputError } from "../core/errors.ts";
import type { Size } from "../grid/position.ts";
import type { HistoryAction } from "../toolkit/game/game.ts";
import type { Prompting } from "./formats.ts";
import type { Kind } from "./kind.ts";
import { lightEmAllKind } from "./lightemall/kind.ts";
import type {
  LightEmAllOptions,
  LightEmAllPuzzle,
  LightEmAllSolution,
} from "./lightemall/model.ts";
import type { LightEmAllState, WalkAction } from "./lightemall/play/game.ts";
import type { TypedMoves } from "./ricochet/formats/typed_moves.ts";
import { ricochetKind } from "./ricochet/kind.ts";
import type {
  RicochetOptions,
  RicochetPuzzle,
  RicochetSolution,
  RicochetSolveOptions,
} from "./ricochet/model.ts";
import type { RicochetState, SlideAction } from "./ricochet/play/game.ts";
import { substationsKind } from "./substations/kind.ts";
import type {
  SubstationsOptions,
  SubstationsPuzzle,
  SubstationsSolution,
} from "./substations/model.ts";
import type { WireSolveOptions } from "./wires/model.ts";
import type { TurnAction, WiresState } from "./wires/play/game.ts";

/** A puzzle of any kind, as files hold it. */
export type Puzzle = LightEmAllPuzzle | RicochetPuzzle | SubstationsPuzzle;

/** A key or an answer to a puzzle of any kind. */
export type Solution = LightEmAllSolution | RicochetSolution | SubstationsSolution;

/** Someone's answer to a puzzle. One with only an `id` stands for a puzzle left unanswered. */
export interface Answer extends Partial<LightEmAllSolution> {
  /** The id of the puzzle that it answers. */
  readonly id?: string;
  /** The moves of a Ricochet, or `null` to say that it has no solution. */
  readonly moves?: TypedMoves | null;
  /** In place of those fields: free text that holds an answer in the form that a prompt asks for. */
  readonly answer?: string | null;
}

/** Something that a player does, in a game of any kind. */
export type GameAction = TurnAction | WalkAction | SlideAction | HistoryAction;

/** How a game of each kind stands. */
export interface GameStates {
  /** Its tiles, which of them are lit, and its station. */
  readonly lightemall: LightEmAllState;
  /** Its robots. */
  readonly ricochet: RicochetState;
  /** Its tiles, and which of them are lit. */
  readonly substations: WiresState;
}

/** The formats that puzzles are written in. */
export type OutputFormat =
  | "json"
  | "jsonl"
  | "net"
  | "hexapipes"
  | "text"
  | "asp"
  | "prompt"
  | "link";

/** The name of a kind of puzzle. */
export type KindName = Puzzle["kind"];

/** What to generate. An option that does not apply to the kind is an error. */
export interface GenerateOptions extends LightEmAllOptions, RicochetOptions, SubstationsOptions {
  /** The kind of puzzle, `lightemall` by default. */
  readonly kind?: KindName;
  /** The width and the height, for a square board. */
  readonly size?: number;
  /** Any text. Without it one is drawn, and recorded in `recipe`. */
  readonly seed?: string | number;
  /** Leave a wire board unscrambled. */
  readonly solved?: boolean;
  /** `false` leaves out the key, and the recipe from which it could be made. */
  readonly solution?: boolean;
  /** `false` leaves out `analysis`, and with it the length of a Ricochet's solution. */
  readonly analysis?: boolean;
}

/** What `solve` takes for one kind or another. A kind passes over the options of the others. */
export type KindSolveOptions = RicochetSolveOptions & WireSolveOptions;

/** Any kind. Give it only its own puzzles, solutions and settings. */
export type AnyKind = Kind<Puzzle, Solution, Size>;

/** Each kind by its name. */
export const KINDS: Readonly<Record<KindName, AnyKind>> = {
  lightemall: lightEmAllKind,
  ricochet: ricochetKind,
  substations: substationsKind,
};

export const ALL_KINDS: readonly AnyKind[] = Object.values(KINDS);

/** What `generate` makes unless it is told otherwise. */
export type DefaultKind = "lightemall";

/** The kind of a puzzle. This is where a caller who passed something else finds out. */
export function kindOf(puzzle: Puzzle): AnyKind {
  if (typeof puzzle?.kind === "string" && Object.hasOwn(KINDS, puzzle.kind)) {
    return KINDS[puzzle.kind];
  }
  throw new InputError("Cannot use that as a puzzle: give one from generate or parsePuzzles");
}

/** How a puzzle is put as a question in free text, which not every kind can do. */
export function promptingOf(puzzle: Puzzle): Prompting<Puzzle, Solution> {
  const { formats: { prompting }, title } = kindOf(puzzle);
  if (prompting) return prompting;
  throw new InputError(`Cannot use a prompt: ${title} puzzles have none`);
}

/** One puzzle, or any number of them in order. */
export type Puzzles = Puzzle | Iterable<Puzzle>;
