import { listed } from "../../core/error_wording.ts";
import { type Framing, framingOf } from "../../formats/framing.ts";
import type { OutputFormat } from "../../kinds/mod.ts";
import { EXIT, type ExitStatus, type Trouble, worse } from "../trouble.ts";
import type { Files } from "./files.ts";
import type { OutDir, Output } from "./output.ts";
import { isStdout, ReaderGone, tell, warn } from "./streams.ts";

/** What a task that writes puzzles gives for one of them. */
export interface Written {
  /** The puzzle in the output format. It is absent when trouble leaves the puzzle out. */
  readonly text?: string;
  readonly id?: string;
  /** Whether the puzzle is part of a set even when it is the only one. */
  readonly inArray?: boolean;
  /** What the output format could not hold. */
  readonly dropped?: readonly string[];
  readonly trouble?: Trouble;
}

/** Where and how a command writes puzzles. */
export interface Destination {
  readonly format: OutputFormat;
  /** How the name of each file in `outDir` ends, where that is not the name of the format. */
  readonly extension?: string;
  readonly output?: string;
  readonly outDir?: string;
  /** Whether `output` may be one of the inputs. By default it may: the puzzles are written back. */
  readonly mayReplaceInput?: boolean;
  /** Write JSON as an array, even of one puzzle. */
  readonly isSet?: boolean;
}

/** Writes puzzles as they come. */
interface SetWriter extends Disposable {
  write(group: readonly Written[]): void | Promise<void>;
  /** Ends the set. One that lacks some of its puzzles never replaces a file. */
  end(isWhole: boolean): void;
}

function fileEach(folder: OutDir, { format, extension = format }: Destination): SetWriter {
  let number = 0;
  return {
    async write(group) {
      for (const { text, id } of group) {
        number++;
        if (text !== undefined) {
          await folder.write(id || `puzzle-${number}`, extension, `${text}\n`);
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

/** Writes a batch's puzzles, tells its troubles, and returns the worst status among them. */
export async function writePuzzles(
  groups: AsyncIterable<readonly Written[]>,
  files: Files,
  destination: Destination,
): Promise<ExitStatus> {
  const { format, output, outDir, mayReplaceInput = true } = destination;
  using writer = outDir === undefined
    ? oneFile(files.openOutput(output, { mayReplaceInput }), destination)
    : fileEach(files.openFolder(outDir), destination);
  const allDropped = new Set<string>();
  let status: ExitStatus = EXIT.ok;
  let isWhole = true;
  try {
    for await (const group of groups) {
      await writer.write(group);
      for (const { text, dropped, trouble } of group) {
        dropped?.forEach((field) => allDropped.add(field));
        if (text === undefined) isWhole = false;
        if (!trouble) continue;
        tell(trouble.message);
        status = worse(status, trouble.status);
      }
    }
    writer.end(isWhole);
  } catch (error) {
    if (error instanceof ReaderGone) return status;
    throw error;
  }
  if (!isWhole && !isStdout(output)) tell(`${output} was not written`);
  else if (allDropped.size > 0) {
    warn(`the ${format} format does not keep ${listed([...allDropped], "or")}`);
  }
  return status;
}
