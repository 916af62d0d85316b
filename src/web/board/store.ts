const PREFIX = "gridpress:";

/** The part of the Web Storage interface that the page uses. */
export interface Shelf {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** A shelf that lasts only as long as the page. */
export function memoryShelf(): Shelf {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

/** JSON in storage that may be blocked, full or corrupt. None of these stops play. */
export class Store {
  readonly #open: () => Shelf;
  /** What storage has refused so far. */
  readonly #unsaved = new Map<string, string>();

  /** Takes a function, as merely naming `localStorage` throws where it is blocked. */
  constructor(open: () => Shelf) {
    this.#open = open;
  }

  /** Whether anything would be lost if the page were closed now. */
  get failing(): boolean {
    return this.#unsaved.size > 0;
  }

  read(key: string): unknown {
    try {
      return JSON.parse(this.#unsaved.get(PREFIX + key) ?? this.#open().getItem(PREFIX + key)!);
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    this.#unsaved.set(PREFIX + key, JSON.stringify(value));
    this.retry();
  }

  /** Offers storage all that it has not yet taken. */
  retry(): void {
    for (const [name, text] of this.#unsaved) {
      try {
        this.#open().setItem(name, text);
        this.#unsaved.delete(name);
      } catch {
        // It stays among the unsaved, and a smaller one may still fit.
      }
    }
  }

  /** Takes note that another tab has stored an item, which is then the newer. */
  overtaken(name: string): void {
    this.#unsaved.delete(name);
  }
}
