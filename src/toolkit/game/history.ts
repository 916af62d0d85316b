/** How the actions of one kind of game change its state. */
export interface Rules<State, Action> {
  /** The state as dealt. */
  start(): State;
  /** Changes the state in place. An action that is not allowed changes nothing and gives false. */
  apply(state: State, action: Action): boolean;
  /** Whether data from storage, which may be anything, is an action on this board. */
  isAction(data: unknown): data is Action;
}

export const RESTART = "restart";

/** A history as plain JSON. */
export interface SavedHistory {
  readonly log: readonly unknown[];
  /** How many entries of the log are in force. The rest can be redone. */
  readonly done: number;
}

/**
 * A game as the log of what the player did. The state is always the log replayed by the rules, so
 * no undo and no stored data can lead to a position that play could not reach.
 */
export class History<State, Action> {
  readonly #rules: Rules<State, Action>;
  #log: (Action | typeof RESTART)[] = [];
  #done = 0;
  #state: State;

  constructor(rules: Rules<State, Action>) {
    this.#rules = rules;
    this.#state = rules.start();
  }

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#done > 0;
  }

  get canRedo(): boolean {
    return this.#done < this.#log.length;
  }

  /** Whether anything has been done since the deal or the last restart. */
  get started(): boolean {
    return this.canUndo && this.#log[this.#done - 1] !== RESTART;
  }

  /** What has been done since the deal or the last restart. */
  get actions(): readonly Action[] {
    const done = this.#log.slice(0, this.#done);
    return done.slice(done.lastIndexOf(RESTART) + 1) as Action[];
  }

  /** How many restarts are in force. */
  get restarts(): number {
    return this.#log.slice(0, this.#done).filter((entry) => entry === RESTART).length;
  }

  /** Does an action, if the rules allow it, and forgets what could have been redone. */
  act(action: Action): boolean {
    return this.#record(action);
  }

  /** Goes back to the deal. It is an entry in the log, so a slip of the finger can be undone. */
  restart(evenIfUnstarted: boolean = false): boolean {
    return (this.started || evenIfUnstarted) && this.#record(RESTART);
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    this.#replay(this.#done - 1);
    return true;
  }

  redo(): boolean {
    return this.canRedo && this.#perform(this.#log[this.#done++]);
  }

  save(): SavedHistory {
    return { log: this.#log, done: this.#done };
  }

  /** Replaces the history with a saved one, as far as that is sound. */
  restore(saved: unknown): void {
    const { log, done } = Object(saved) as { log?: unknown; done?: unknown };
    this.#log = [];
    this.#replay(0);
    for (const entry of Array.isArray(log) ? log : []) {
      if (entry !== RESTART && !this.#rules.isAction(entry)) break;
      if (!this.#record(entry)) break;
    }
    if (isIndex(done, this.#done)) this.#replay(done);
  }

  #record(entry: Action | typeof RESTART): boolean {
    if (!this.#perform(entry)) return false;
    this.#log.length = this.#done++;
    this.#log.push(entry);
    return true;
  }

  #perform(entry: Action | typeof RESTART): boolean {
    if (entry !== RESTART) return this.#rules.apply(this.#state, entry);
    this.#state = this.#rules.start();
    return true;
  }

  #replay(count: number): void {
    this.#state = this.#rules.start();
    for (let i = 0; i < count; i++) this.#perform(this.#log[i]);
    this.#done = count;
  }
}

/** Whether `data` is a whole number from 0 to `length - 1`. */
export function isIndex(data: unknown, length: number): data is number {
  return typeof data === "number" && Number.isInteger(data) && data >= 0 && data < length;
}
