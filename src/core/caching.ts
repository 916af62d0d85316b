// Work that is put off until it is needed, and then done only once.

/** Puts off making a value until it is wanted, as the first `Intl` object takes 20 ms. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}

/** A function of a text that works out each answer once. */
export function remembered<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (!answers.has(text)) answers.set(text, ask(text));
    return answers.get(text)!;
  };
}
