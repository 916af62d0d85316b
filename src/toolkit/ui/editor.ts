// What the studio and a kind's editor know of each other. A draft is a puzzle that may not be valid
// yet, but can always be drawn.
import type { Position } from "../../grid/position.ts";
import type { Shape } from "../graphics/shapes.ts";
import type { Message, Values } from "../i18n/messages.ts";
import type { Theme } from "./theme.ts";

/** One place that a stroke has touched. */
export interface Aim extends Position {
  /** The mask of the cell's sides that are meant, if any are. */
  readonly sides: number;
  /** Whether the stroke goes on across that side, into the next cell. */
  readonly crosses?: boolean;
}

/** Why a tool left a draft as it was. */
export interface Refusal {
  readonly refusal: Message;
}

/** Puts one sort of thing on a board. A stroke that finds it everywhere takes it away. */
export interface EditTool<Draft> {
  readonly name: Message;
  readonly advice: Message;
  /** What fills the placeholders of those two. */
  readonly values?: Values;
  /** A stroke passes through `cells`, across `joins` or along `sides`, or picks one of `corners`. */
  readonly aimsAt: "cells" | "joins" | "sides" | "corners";
  /** Its sign, in the first cell. */
  picture(theme: Theme): Shape[];
  isAt(draft: Draft, aim: Aim): boolean;
  /** `aims` are in the order of the stroke, and there is at least one. */
  set(draft: Draft, aims: readonly Aim[], isWanted: boolean): Draft | Refusal;
}

/** Something about the whole board, which is set in a form. */
export type Setting<Draft> =
  & { readonly name: Message }
  & (
    | { readonly type: "switch"; readonly value: boolean; set(value: boolean): Draft }
    | {
      readonly type: "count";
      readonly value?: number;
      /** What it means to give none. */
      readonly blank: Message;
      set(value?: number): Draft;
    }
    | {
      readonly type: "choice";
      readonly value: number;
      readonly choices: readonly Phrase[];
      set(index: number): Draft;
    }
  );

/** A message with what fills it. It is plain data, so a worker can send it. */
export type Phrase = readonly [message: Message, values?: Values];

/** What is wrong with a draft, and the cells to mark for that. */
export interface Flaw {
  readonly why: Phrase;
  readonly cells: readonly Position[];
}

/** Two of a puzzle's solutions, as drafts. */
export interface Rivalry<Draft> {
  readonly count: Phrase;
  readonly rivals: readonly [Draft, Draft];
  /** Where those two differ, and where any do. */
  readonly differences: readonly Position[];
  readonly doubts: readonly Position[];
}

/** One step of an explanation. */
export interface ToldStep {
  readonly text: string;
  readonly cells: readonly Position[];
  /** An aside gets no number, so that the others match any numbers on the board. */
  readonly isAside?: boolean;
}
