import { quoted } from "../../core/error_wording.ts";
import { FileStems } from "../../core/file_names.ts";
import { SWITCH, UNCHECKED } from "../../core/options.ts";
import { promptLine } from "../../formats/write.ts";
import { illustrate } from "../../print/illustration.ts";
import { grouped } from "../../print/job.ts";
import { missingFromPictures } from "../../print/warnings.ts";
import { type Host, type Output, type Placed, vettedOf, writeLines } from "../output.ts";
import type { Table } from "../table.ts";
import { writeCard } from "./dataset_card.ts";

const KEYS = { splits: UNCHECKED, images: SWITCH };

/** Holds the puzzles of each split, so that one can be scored alone. */
export const SPLITS_FOLDER = "puzzles";

const IMAGES_FOLDER = "images";

/** Pictures are drawn this many at a time, so that a large set takes no more memory. */
const IMAGES_AT_ONCE = 128;

/** Thirds may be typed as 0.33. */
const ROUNDING = 0.011;

function readSplits(dataset: Table): Map<string, number> {
  const shares = "shares such as { train = 0.9, test = 0.1 }";
  const values = dataset.table("splits", shares)?.values ??
    dataset.refuse("splits", `this key is missing; give ${shares}`);
  const splits = new Map<string, number>();
  const taken = new Set(["puzzles"]);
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
  const parts = apportion(count, shares);
  const dealt = parts.map(() => 0);
  return Array.from({ length: count }, (_, place) => {
    const split = indexOfLargest(parts.map((part, at) => part * (place + 1) - dealt[at] * count));
    dealt[split]++;
    return split;
  });
}

/** The split of each puzzle, by its digest, so that one which a plan's files repeat is in one split. */
function splitsByDigest(
  puzzles: readonly Placed[],
  shares: readonly number[],
): Map<string, number> {
  const splitOf = new Map<string, number>();
  for (const [, own] of grouped(puzzles, ({ section }) => section)) {
    deal(own.length, shares).forEach((split, at) => splitOf.set(own[at].digest, split));
  }
  return splitOf;
}

/** Writes a split's lines, with a picture for each. */
async function imageWriter(
  host: Host,
): Promise<(path: string, puzzles: readonly Placed[]) => Promise<void>> {
  const rasterise = await host.rasteriser();
  const stems = new FileStems();
  return async (path, puzzles) => {
    for (let start = 0; start === 0 || start < puzzles.length; start += IMAGES_AT_ONCE) {
      host.announce(`drawing image ${start + 1} of ${puzzles.length} for ${path}`);
      const some = puzzles.slice(start, start + IMAGES_AT_ONCE).map((placed) => {
        const { puzzle } = vettedOf(placed);
        const image = `${IMAGES_FOLDER}/${stems.claim(puzzle.id ?? "puzzle")}.png`;
        return { puzzle, image, ...illustrate(puzzle) };
      });
      const pictures = await rasterise(some.map(({ svg }) => svg));
      some.forEach(({ image }, at) => host.write(image, pictures[at].bytes));
      missingFromPictures(pictures.flatMap(({ missing }) => missing), "some images")
        .forEach((warning) => host.warn(warning));
      writeLines(
        host,
        path,
        some,
        ({ puzzle, image, prompt }) => promptLine(puzzle, { image, imagePrompt: prompt }),
      );
    }
  };
}

/** Prompts and answers, shared out between files. */
export const dataset: Output = {
  keys: KEYS,
  unused: ["language"],

  async prepare(table, plan, host) {
    const splits = readSplits(table);
    const { images = false } = table.read(KEYS);
    const writeWithImages = images ? await imageWriter(host) : undefined;
    return {
      async publish(puzzles) {
        host.announce("writing the prompts");
        const splitOf = splitsByDigest(puzzles, [...splits.values()]);
        const sizes = new Map<string, number>();
        for (const [split, name] of [...splits.keys()].entries()) {
          const own = puzzles.filter(({ digest }) => splitOf.get(digest) === split);
          const path = `${name}.jsonl`;
          if (writeWithImages) await writeWithImages(path, own);
          else writeLines(host, path, own, (placed) => promptLine(vettedOf(placed).puzzle));
          writeLines(host, `${SPLITS_FOLDER}/${path}`, own, ({ text }) => text);
          sizes.set(name, own.length);
        }
        writeCard(plan, sizes, images, host);
        const files = [...sizes].map(([name, size]) => `${size} in ${name}.jsonl`);
        return [...files, ...images ? [`each with a picture in ${IMAGES_FOLDER}/`] : []].join(", ");
      },
    };
  },
};
