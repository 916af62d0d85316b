import { type Framing, framingOf, type OutputFormat } from "../../formats/framing.ts";
import type { Written } from "../tasks/written.ts";
import type { Originals } from "./originals.ts";
import { OutDir } from "./out_dir.ts";
import { openOutput, type Output } from "./output.ts";

/** Where and how a command writes puzzles. */
export interface Destination {
  readonly format: OutputFormat;
  readonly output?: string;
  readonly outDir?: string;
  /** The files that are still being read while `outDir` is written. */
  readonly originals?: Originals;
  /** Write JSON as an array, even of one puzzle. */
  readonly isSet?: boolean;
}

/** Writes puzzles as they come. */
export interface SetWriter extends Disposable {
  write(group: readonly Written[]): void;
  /** Ends the set. One that lacks some of its puzzles never replaces a file. */
  end(isWhole: boolean): void;
}

const EXTENSIONS: Readonly<Record<OutputFormat, string>> = {
  json: "json",
  jsonl: "jsonl",
  net: "net",
  text: "txt",
  asp: "lp",
};

function fileEach(path: string, { format, originals }: Destination): SetWriter {
  const folder = new OutDir(path, originals);
  let number = 0;
  return {
    write(group) {
      for (const { text, id } of group) {
        number++;
        if (text !== undefined) {
          folder.write(id || `puzzle-${number}`, EXTENSIONS[format], `${text}\n`);
        }
      }
    },
    end() {},
    [Symbol.dispose]() {},
  };
}

function oneFile(output: Output, { format, isSet }: Destination): SetWriter {
  // Whether JSON is an array or a bare object is not known until a second puzzle comes, or none.
  let framing: Framing | undefined;
  let held: Written[] = [];
  let hasBegun = false;
  const flush = ({ open, after, between }: Framing): void => {
    let all = "";
    for (const { text } of held) {
      if (text === undefined) continue;
      all += (hasBegun ? between : open) + text + after;
      hasBegun = true;
    }
    held = [];
    output.write(all);
  };
  return {
    write(group) {
      held.push(...group);
      if (isSet || format !== "json" || held.length > 1 || held[0]?.inArray) {
        framing ??= framingOf(format, false);
      }
      if (framing) flush(framing);
    },
    end(isWhole) {
      flush(framing ??= framingOf(format, true));
      if (hasBegun) output.write(framing.close);
      if (isWhole) output.commit();
    },
    [Symbol.dispose]: () => output[Symbol.dispose](),
  };
}

export function openSetWriter(destination: Destination): SetWriter {
  const { output, outDir } = destination;
  return outDir === undefined
    ? oneFile(openOutput(output), destination)
    : fileEach(outDir, destination);
}
