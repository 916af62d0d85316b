import { InputError } from "../../core/errors.ts";
import { isLanguageCode, type Lang, LANGUAGES } from "../../text/messages.ts";
import { attempt } from "../trouble.ts";
import type { Input } from "./input.ts";
import { openOutput, OutDir, type Output } from "./output.ts";

/** One name for a file, however it is reached, or `undefined` when no plain file is there. */
function identify(path: string): string | undefined {
  try {
    return Deno.statSync(path).isFile ? Deno.realPathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function refuseToWrite(path: string): never {
  throw new InputError(`Cannot write ${path}: it is one of the inputs, and would be lost`);
}

interface EntryOptions {
  /** What the files hold, for messages; puzzles by default. */
  readonly noun?: "puzzle" | "answer";
  /** Take a folder for the files below it, apart from those that are already in use. */
  readonly searchesFolders?: boolean;
}

/**
 * The user's files in one run of a command. Each is opened here, so that no output can replace an
 * input, whichever of the two is opened first.
 */
export class Files {
  readonly #inputs = new Set<string>();
  /** The files that outputs will replace, each with the path that the user gave. */
  readonly #outputs = new Map<string, string>();

  /** The puzzles or answers in some files. No path means standard input. */
  async openInput(
    paths: readonly string[],
    { noun, searchesFolders }: EntryOptions = {},
  ): Promise<Input> {
    const { expandFolders, Input } = await import("./input.ts");
    const found = searchesFolders ? expandFolders(paths, (path) => this.#isInUse(path)) : paths;
    for (const path of found) if (typeof path === "string") this.#noteInput(path);
    return new Input(found, noun);
  }

  /** A whole file, such as a font. `what` names it in a message. */
  readBytes(path: string, what: string): Uint8Array {
    this.#noteInput(path);
    return attempt(`Cannot read ${what} ${path}`, () => Deno.readFileSync(path));
  }

  /** The same, as text in any encoding that puzzles may have. */
  async readText(path: string, what: string): Promise<string> {
    const { Decoder } = await import("../../formats/decoder.ts");
    const bytes = this.readBytes(path, what), decoder = new Decoder();
    return attempt(`Cannot read ${what} ${path}`, () => decoder.decode(bytes) + decoder.decode());
  }

  /** The language that `--lang` or a plan names: a code, or a catalogue's file. */
  async readLang(name: string | undefined): Promise<Lang | undefined> {
    if (name === undefined || isLanguageCode(name)) return name;
    if (/^[a-z]{2,3}([-_]\w+)*$/i.test(name) && !identify(name)) {
      throw new InputError(
        `Cannot use the language ${name}: give ${LANGUAGES.join(", ")}, or translate the file ` +
          'that "gridpress catalogue" writes and give its path',
      );
    }
    const { parseCatalogue } = await import("../../languages/catalogues.ts");
    const text = await this.readText(name, "the catalogue");
    return attempt(`Cannot use the catalogue ${name}`, () => parseCatalogue(text));
  }

  /** The file of `-o`, or standard output. Only puzzles that are written back `mayReplaceInput`. */
  openOutput(
    path: string | undefined,
    { mayReplaceInput = false }: { mayReplaceInput?: boolean } = {},
  ): Output {
    if (path !== undefined && !mayReplaceInput) {
      this.#assertNotInput(path);
      const file = identify(path);
      if (file) this.#outputs.set(file, path);
    }
    return openOutput(path);
  }

  /** The folder of `--out-dir`. Its files are guarded as they are written, so open inputs first. */
  openFolder(path: string): OutDir {
    return new OutDir(path, (file) => this.#assertNotInput(file));
  }

  #noteInput(path: string): void {
    const file = identify(path);
    if (!file) return;
    const output = this.#outputs.get(file);
    if (output !== undefined) refuseToWrite(output);
    this.#inputs.add(file);
  }

  #assertNotInput(path: string): void {
    const file = this.#inputs.size > 0 && identify(path);
    if (file && this.#inputs.has(file)) refuseToWrite(path);
  }

  #isInUse(path: string): boolean {
    const file = identify(path);
    return file !== undefined && (this.#inputs.has(file) || this.#outputs.has(file));
  }
}
