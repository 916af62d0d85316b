import { quoted } from "../../core/error_wording.ts";
import { UNCHECKED } from "../../core/options.ts";
import { promptLine } from "../../formats/write.ts";
import { type Output, type Placed, vettedOf, writeLines } from "../output.ts";
import type { Table } from "../table.ts";

/** Holds the puzzles of each split, so that one can be scored alone. */
export const SPLITS_FOLDER = "puzzles";

/** Thirds may be typed as 0.33. */
const ROUNDING = 0.011;

function readSplits(dataset: Table): Map<string, number> {
  const shares = "shares such as { train = 0.9, test = 0.1 }";
  const values = dataset.table("splits", shares)?.values ??
    dataset.refuse("splits", `this key is missing; give ${shares}`);
  const splits = new Map<string, number>(), taken = new Set(["puzzles"]);
  for (const [name, share] of Object.entries(values)) {
    const refuse = (cause: string): never => dataset.refuse("splits", `${quoted(name)} ${cause}`);
    if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u.test(name)) {
      refuse('names a file, so use only letters, digits, "-" and "_"');
    }
    // Some disks take names that differ only in case for one name.
    if (taken.has(name.toLowerCase())) refuse("names a file that the build writes already");
    taken.add(name.toLowerCase());
    if (typeof share !== "number" || !(share > 0)) refuse("needs a share above 0, such as 0.1");
    splits.set(name, share as number);
  }
  const sum = [...splits.values()].reduce((sum, share) => sum + share, 0);
  if (Math.abs(sum - 1) > ROUNDING) {
    dataset.refuse("splits", `the shares add up to ${Number(sum.toFixed(6))}, not to 1`);
  }
  return new Map([...splits].map(([name, share]) => [name, share / sum]));
}

function indexOfLargest(numbers: readonly number[]): number {
  return numbers.indexOf(Math.max(...numbers));
}

/** Whole parts of a count, each within 1 of its share. */
function apportion(count: number, shares: readonly number[]): number[] {
  const parts = shares.map((share) => Math.floor(count * share));
  for (let given = parts.reduce((sum, part) => sum + part); given < count; given++) {
    parts[indexOfLargest(shares.map((share, at) => count * share - parts[at]))]++;
  }
  return parts;
}

/**
 * The split of each of a section's puzzles. They are dealt out evenly along the section, so that
 * every split gets its share of each run and of each difficulty within it.
 */
function deal(count: number, shares: readonly number[]): number[] {
  const parts = apportion(count, shares), dealt = parts.map(() => 0);
  return Array.from({ length: count }, (_, place) => {
    const split = indexOfLargest(parts.map((part, at) => part * (place + 1) - dealt[at] * count));
    dealt[split]++;
    return split;
  });
}

/** Prompts and answers, shared out between files. */
export const dataset: Output = {
  keys: { splits: UNCHECKED },
  unused: ["language"],

  prepare(table, { sectionTitles }, host) {
    const splits = readSplits(table);
    return {
      publish(puzzles) {
        host.announce("writing the prompts");
        // By digest, so that a puzzle which the plan's own files repeat stays in one split.
        const splitOf = new Map<string, number>();
        for (const index of sectionTitles.keys()) {
          const own = puzzles.filter(({ section }) => section === index);
          deal(own.length, [...splits.values()]).forEach((split, at) => {
            splitOf.set(own[at].digest, split);
          });
        }
        const lineOf = (placed: Placed): string => promptLine(vettedOf(placed).puzzle);
        return [...splits.keys()].map((name, split) => {
          const own = puzzles.filter(({ digest }) => splitOf.get(digest) === split);
          if (own.length === 0) host.warn(`${name}.jsonl is empty: its share is under one puzzle`);
          writeLines(host, `${name}.jsonl`, own, lineOf);
          writeLines(host, `${SPLITS_FOLDER}/${name}.jsonl`, own, ({ text }) => text);
          return `${own.length} in ${name}.jsonl`;
        }).join(", ");
      },
    };
  },
};
