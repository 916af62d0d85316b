/** The part of the Web Storage interface that the page uses. */
export interface Shelf {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** JSON in storage that may be blocked, full or corrupt. None of these stops play. */
export class Store {
  readonly #open: () => Shelf;
  #failing = false;

  /** Takes a function, as merely naming `localStorage` throws where it is blocked. */
  constructor(open: () => Shelf) {
    this.#open = open;
  }

  /** Whether the last write was lost. */
  get failing(): boolean {
    return this.#failing;
  }

  read(key: string): unknown {
    try {
      return JSON.parse(this.#open().getItem(`gridpress:${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.#open().setItem(`gridpress:${key}`, JSON.stringify(value));
      this.#failing = false;
    } catch {
      this.#failing = true;
    }
  }
}
