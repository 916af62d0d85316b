import { LIMITS, TOO_LARGE } from "../core/limits.ts";
import { CODE_FENCE, type Entry, type Splitter } from "./entry.ts";
import { JsonSplitter } from "./json/splitter.ts";
import { LineSplitter } from "./line_splitter.ts";

/** As in "[Week 3]", "[2024-05-01]" or "{Draft}", with more to come; or Net IDs in a list. */
const BRACKETED_TITLE =
  /^\s*(\[\s*"?\d+x\d|\[\s*\p{L}|(\[[^\s{["\]][^\n{]*\]|\{[^\n":{}]+\})[^]*\n\s*\S)/u;

/** Cuts text in any format into entries. Its start says which format it is; a file's name never. */
export class AnySplitter implements Splitter {
  #chosen?: Splitter;
  #head = "";
  readonly #notJson: Splitter;

  constructor(notJson: Splitter = new LineSplitter()) {
    this.#notJson = notJson;
  }

  get stopped(): boolean {
    return this.#chosen?.stopped ?? this.#head.length > LIMITS.puzzleBytes;
  }

  push(piece: string): Entry[] {
    if (this.#chosen) return this.#chosen.push(piece);
    this.#head += piece;
    if (this.stopped) return [{ format: "text", text: "", line: 1, fault: TOO_LARGE }];
    const isUndecided = piece.trim() === "" ||
      /^\s*(`+\w*\s*)?(|\[\s*|[[{][^"\n]{0,80}\s*)$/.test(this.#head);
    return isUndecided ? [] : this.#choose();
  }

  end(): Entry[] {
    if (this.stopped) return [];
    const first = this.#chosen ? [] : this.#choose();
    return [...first, ...this.#chosen!.end()];
  }

  #choose(): Entry[] {
    this.#head = this.#head.replace(CODE_FENCE, "");
    const isJson = /^\s*[[{]/.test(this.#head) && !BRACKETED_TITLE.test(this.#head);
    this.#chosen = isJson ? new JsonSplitter() : this.#notJson;
    return this.#chosen.push(this.#head);
  }
}
