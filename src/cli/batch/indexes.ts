import type { Source } from "./task.ts";

const GROUP_SIZE = 1024;

/** The whole numbers from `start`, `count` of them. */
export function indexes(start: number, count: number): Source<number> {
  return {
    estimate: () => count,
    async *[Symbol.asyncIterator](): AsyncGenerator<number[]> {
      for (let made = 0; made < count; made += GROUP_SIZE) {
        const length = Math.min(GROUP_SIZE, count - made);
        yield Array.from({ length }, (_, offset) => start + made + offset);
      }
    },
  };
}
