import { LIMITS, TOO_LARGE } from "../core/limits.ts";
import type { Entry, Splitter } from "./entry.ts";
import { JsonSplitter } from "./json/splitter.ts";
import { LineSplitter } from "./line_splitter.ts";

/** Cuts text in any format into entries. Its start says which format it is; a file's name never. */
export class AnySplitter implements Splitter {
  #chosen?: Splitter;
  #head = "";

  get stopped(): boolean {
    return this.#chosen?.stopped ?? this.#head.length > LIMITS.puzzleBytes;
  }

  push(piece: string): Entry[] {
    if (this.#chosen) return this.#chosen.push(piece);
    this.#head += piece;
    if (this.stopped) return [{ format: "text", text: "", line: 1, fault: TOO_LARGE }];
    const isUndecided = piece.trim() === "" || /^\s*\[\s*$/.test(this.#head);
    return isUndecided ? [] : this.#choose();
  }

  end(): Entry[] {
    if (this.stopped) return [];
    const first = this.#chosen ? [] : this.#choose();
    return [...first, ...this.#chosen!.end()];
  }

  #choose(): Entry[] {
    // A title may start with a bracket too, as in "[Week 3]".
    const isJson = /^\s*(\{|\[\s*([^\p{L}\s]|$))/u.test(this.#head);
    this.#chosen = isJson ? new JsonSplitter() : new LineSplitter();
    return this.#chosen.push(this.#head);
  }
}
