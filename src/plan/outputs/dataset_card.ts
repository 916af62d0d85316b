// The README.md by which Hugging Face's `load_dataset` knows a folder's splits and fields.

import { oneLine, quoted } from "../../core/error_wording.ts";
import type { Heading, Host } from "../output.ts";

const CARD = "README.md";

/** What a line's fields hold. All are text. */
const FIELDS = {
  id: "names the puzzle; give it back with each reply",
  kind: "the kind of puzzle",
  difficulty: "its grade, if it has one",
  prompt: "the rules, the board and the form to answer in",
  answer: "one right answer",
};
const IMAGE_FIELDS = {
  image: "the path of the board's picture, within this folder",
  imagePrompt: "the prompt to send with that picture, in place of `prompt`",
};

/** Why `load_dataset` would refuse a split's name, if it would. */
function whyRefused(name: string): string | undefined {
  if (name.includes("-")) return 'a split with "-" in its name';
  return name.toLowerCase() === "all" ? 'a split named "all"' : undefined;
}

/** The card's entry for each split that is not empty, under a name that will be taken. */
function entriesFor(sizes: ReadonlyMap<string, number>, host: Host): string[] {
  const taken = new Set(sizes.keys());
  return [...sizes].flatMap(([name, size]) => {
    if (size === 0) {
      host.warn(
        `${name}.jsonl is empty: its share is under one puzzle. ` +
          `Hugging Face refuses an empty split, so ${CARD} leaves it out`,
      );
      return [];
    }
    const refused = whyRefused(name);
    let split = name.replaceAll("-", "_");
    while (refused && taken.has(split)) split += "_";
    taken.add(split);
    if (refused) {
      host.warn(
        `${name}.jsonl: Hugging Face refuses ${refused}, so ${CARD} calls it ${quoted(split)}`,
      );
    }
    return [`  - split: "${split}"`, `    path: "${name}.jsonl"`];
  });
}

/** Users' text as a line of Markdown that is text and nothing else. */
function plainLine(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>&#|~]|^[-+=]/g, "\\$&");
}

/** Writes the card, unless the user keeps one of their own. It never tells the seed. */
export function writeCard(
  { title = "Grid puzzles", subtitle, author }: Heading,
  sizes: ReadonlyMap<string, number>,
  hasImages: boolean,
  host: Host,
): void {
  const entries = entriesFor(sizes, host);
  if (host.isTaken?.(CARD)) return host.warn(`${CARD} is your own, so no dataset card is written`);
  const fields = Object.entries({ ...FIELDS, ...hasImages && IMAGE_FIELDS });
  const example = [...sizes.keys()].findLast((name) => sizes.get(name));
  const lines = [
    "---",
    `pretty_name: ${oneLine(JSON.stringify(title))}`,
    "language: [en]",
    "configs:",
    "- config_name: default",
    "  data_files:",
    ...entries,
    // Left to be guessed, the type of a field that is null throughout one split would differ.
    "dataset_info:",
    "  features:",
    ...fields.flatMap(([name]) => [`  - name: ${name}`, "    dtype: string"]),
    "---",
    "",
    `# ${plainLine(title)}`,
    "",
    ...[subtitle, author].flatMap((text) => text ? [plainLine(text), ""] : []),
    "Logic puzzles with checked answers, made with gridpress. No puzzle is in two splits, even",
    "turned or mirrored.",
    "",
    "| File | Puzzles |",
    "| --- | --- |",
    ...[...sizes].map(([name, size]) => `| \`${name}.jsonl\` | ${size} |`),
    "",
    "| Field | Holds |",
    "| --- | --- |",
    ...fields.map(([name, meaning]) => `| \`${name}\` | ${meaning} |`),
    "",
    "A puzzle may have other right answers, so score replies with gridpress and not by comparing",
    'text. Write each as a line of `{"id": ..., "answer": "TEXT"}`, and run:',
    "",
    "```sh",
    `gridpress check puzzles/${example}.jsonl --answers replies.jsonl --optimal`,
    "```",
  ];
  host.write(CARD, `${lines.join("\n")}\n`);
}
