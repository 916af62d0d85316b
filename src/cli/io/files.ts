import { fstatSync } from "node:fs";
import { InputError } from "../../core/errors.ts";
import { isLanguageCode, type Lang } from "../../toolkit/i18n/messages.ts";
import { attempt } from "../trouble.ts";
import type { Input, Item, Noun } from "./input.ts";
import { openOutput, OutDir, type Output } from "./output.ts";
import { isStdin, isStdout, warn } from "./streams.ts";

const STDIN = 0;
const STDOUT = 1;

/** One name for a file or a stream's file, however it is reached, or `undefined` for no plain file. */
function identify(source: string | typeof STDIN | typeof STDOUT): string | undefined {
  try {
    if (typeof source === "number") {
      const info = fstatSync(source);
      return info.isFile() ? `${info.dev}:${info.ino}` : undefined;
    }
    const { isFile, dev, ino } = Deno.statSync(source);
    if (!isFile) return undefined;
    // Some file systems number no files, or use numbers too large to tell apart here.
    return ino && Number.isSafeInteger(ino) ? `${dev}:${ino}` : Deno.realPathSync(source);
  } catch {
    return undefined;
  }
}

function identifyInput(path: string): string | undefined {
  return identify(isStdin(path) ? STDIN : path);
}

function refuseToWrite(path: string): never {
  throw new InputError(`Cannot write ${path}: it is one of the inputs, and would be lost`);
}

/**
 * The user's files in one run of a command. Each is opened here, so that no output can replace an
 * input, whichever of the two is opened first.
 */
export class Files {
  /** The files that are read, each with whether it holds only puzzles. */
  readonly #inputs = new Map<string, boolean>();
  /** The files that outputs will replace, each with the path that the user gave. */
  readonly #outputs = new Map<string, { path: string; mayReplaceInput: boolean }>();

  /** The puzzles in some files and folders. No path means standard input. */
  async openInput(paths: readonly string[]): Promise<Input> {
    const { Input } = await import("./input.ts");
    return new Input(await this.#find(paths.length > 0 ? paths : ["-"], "puzzle"));
  }

  /** The answers in each of some files, and in each file of some folders but those of `puzzles`. */
  async openSubmissions(paths: readonly string[], puzzles: readonly string[]): Promise<Input[]> {
    const { Input } = await import("./input.ts");
    for (const path of puzzles.length > 0 ? puzzles : ["-"]) this.#noteInput(path, true);
    const found = await this.#find([...new Set(paths)], "answer");
    return found.map((file) => new Input([file], "answer"));
  }

  /** A whole file, such as a font. `what` names it in a message. */
  readBytes(path: string, what: string): Uint8Array {
    this.#noteInput(path, false);
    return attempt(`Cannot read ${what} ${path}`, () => Deno.readFileSync(path));
  }

  /** The same, as text in any encoding that puzzles may have. */
  async readText(path: string, what: string): Promise<string> {
    return (await this.#textReader(what))(path);
  }

  async #textReader(what: string): Promise<(path: string) => string> {
    const { decodeText } = await import("../../formats/decoder.ts");
    return (path) => {
      const bytes = this.readBytes(path, what);
      return attempt(`Cannot read ${what} ${path}`, () => decodeText(bytes));
    };
  }

  /** The language that `--lang` or a plan names: a code, or a catalogue's file. */
  async readLang(name: string | undefined): Promise<Lang | undefined> {
    if (name === undefined || isLanguageCode(name)) return name;
    const { langNamed } = await import("../../catalogues.ts");
    const read = await this.#textReader("the catalogue");
    return langNamed(name, read, warn);
  }

  /**
   * The file of `-o`, or standard output. Only puzzles that are written back `mayReplaceInput`,
   * and then only a file of puzzles.
   */
  openOutput(
    path: string | undefined,
    { mayReplaceInput = false }: { mayReplaceInput?: boolean } = {},
  ): Output {
    const file = identify(isStdout(path) ? STDOUT : path);
    if (file) {
      // What is appended to a file that is being read would be read in its turn, without end.
      const redirected = { path: "to standard output", mayReplaceInput: false };
      this.#outputs.set(file, isStdout(path) ? redirected : { path, mayReplaceInput });
      this.#assertNotLost(file);
    }
    return openOutput(path);
  }

  /** The folder of `--out-dir`. Its files are guarded as they are written, so open inputs first. */
  openFolder(path: string): OutDir {
    return new OutDir(path, (file) => this.assertNotInput(file));
  }

  /** Refuses a path whose file has been read, and so must not be written or removed. */
  assertNotInput(path: string): void {
    const file = this.#inputs.size > 0 && identify(path);
    if (file && this.#inputs.has(file)) refuseToWrite(path);
  }

  /** The paths, with each folder replaced by its files that are not in use as something else. */
  async #find(paths: readonly string[], noun: Noun): Promise<(string | Item)[]> {
    const { filesIn, isFolder, isLeftOver } = await import("./folders.ts");
    const redirected = identify(STDOUT);
    const isPuzzles = noun === "puzzle";
    const isPassedOver = async (path: string): Promise<boolean> => {
      const file = identify(path);
      if (file === undefined) return false;
      if (this.#inputs.has(file)) return this.#inputs.get(file) !== isPuzzles;
      return (file === redirected || this.#outputs.has(file)) && await isLeftOver(path, noun);
    };
    const found: (string | Item)[][] = [];
    for (const path of paths) if (!isFolder(path)) this.#noteInput(path, isPuzzles);
    for (const path of paths) {
      const files = isFolder(path) ? await filesIn(path, noun, isPassedOver) : [path];
      for (const file of files) if (typeof file === "string") this.#noteInput(file, isPuzzles);
      found.push(files);
    }
    return found.flat();
  }

  #noteInput(path: string, isPuzzles: boolean): void {
    const file = identifyInput(path);
    if (!file) return;
    this.#inputs.set(file, isPuzzles && this.#inputs.get(file) !== false);
    this.#assertNotLost(file);
  }

  #assertNotLost(file: string): void {
    const isPuzzles = this.#inputs.get(file);
    const output = this.#outputs.get(file);
    if (isPuzzles === undefined || output === undefined) return;
    if (!(isPuzzles && output.mayReplaceInput)) refuseToWrite(output.path);
  }
}
