// The types of the custom element <gridpress-puzzle>. Importing the module defines the element.

/** A game as it stands: the `detail` of `gridpress-move` and `gridpress-win`. */
export interface GridpressReport {
  /** The puzzle's id, if it has one. */
  readonly id: string | undefined;
  /** The moves that have led to this position. */
  readonly moves: number;
  /** The hints that were shown, over every try. */
  readonly hints: number;
  /** The whole seconds for which the unsolved puzzle was in sight, over every try. */
  readonly seconds: number;
  /** The position, as an answer for `check`. */
  readonly answer: Readonly<Record<string, unknown>>;
}

/** The element's events, which all bubble. */
export interface GridpressEventMap {
  /** A board is on show. */
  "gridpress-load": CustomEvent<{ readonly id: string | undefined }>;
  /** The player has changed the position, by a move or by undoing, redoing or restarting. */
  "gridpress-move": CustomEvent<GridpressReport>;
  /** That change has won the puzzle. */
  "gridpress-win": CustomEvent<GridpressReport>;
  /** The puzzle cannot be read, or has no solution. */
  "gridpress-error": CustomEvent<{ readonly message: string }>;
}

/** One puzzle to play. Its other attributes are `link`, `lang`, `theme` and `storage-key`. */
export interface GridpressPuzzleElement extends HTMLElement {
  /** The puzzle, as an object or as the text of a file. */
  puzzle: object | string | null | undefined;
  /** The address of a file of puzzles, perhaps with `#` and the id of one. */
  src: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "gridpress-puzzle": GridpressPuzzleElement;
  }
  interface GlobalEventHandlersEventMap extends GridpressEventMap {}
}
