import { LIMITS } from "../core/limits.ts";
import { looksLikeAsp } from "../kinds/ricochet/formats/asp.ts";
import type { Entry, Splitter } from "./entry.ts";
import { TOO_LARGE } from "./field_error.ts";
import { looksLikeNetId } from "../kinds/lightemall/formats/net.ts";
import { GridGatherer } from "./text/gatherer.ts";
import { isComment } from "./text/lines.ts";

const LATE_JSON = "JSON starts here, but nothing else may share its file: remove the lines above";

/**
 * Cuts the formats that are made of lines: Net IDs, ASP facts and text grids. The first line that
 * can only belong to one of them decides, and lines above it are a title.
 */
export class LineSplitter implements Splitter {
  stopped = false;
  #format?: "net" | "asp";
  #entries: Entry[] = [];
  #grids = new GridGatherer((entry) => this.#entries.push(entry));
  #facts = { format: "asp" as const, text: "", line: 0 };
  #inBlockComment = false;
  #line = 0;
  #unfinished = "";
  /** A CRLF may be cut in two between pieces. */
  #afterReturn = false;
  /** Characters since the last entry ended. */
  #pending = 0;

  push(piece: string): Entry[] {
    const lines = (this.#afterReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    if (piece !== "") this.#afterReturn = piece.endsWith("\r");
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop()!;
    // Checked first, as there is no use in parsing what will be refused.
    this.#pending += piece.length;
    if (this.#pending > LIMITS.puzzleBytes && lines.length === 0) return this.#refuse();
    for (const line of lines) this.#take(line);
    if (this.#entries.length > 0) this.#pending = this.#unfinished.length;
    return this.#pending > LIMITS.puzzleBytes ? this.#refuse() : this.#entries.splice(0);
  }

  end(): Entry[] {
    if (this.stopped) return [];
    this.#take(this.#unfinished);
    if (this.#format === "asp") this.#entries.push(this.#facts);
    if (this.#format === undefined && !this.stopped) this.#grids.end();
    return this.#entries.splice(0);
  }

  #refuse(): Entry[] {
    this.#stop(TOO_LARGE, this.#line + 1);
    return this.#entries.splice(0);
  }

  #stop(fault: string, line: number): void {
    if (!this.stopped) this.#entries.push({ format: "text", text: "", line, fault });
    this.stopped = true;
  }

  #take(raw: string): void {
    const line = raw.trimEnd().replace(/^\ufeff/, "");
    this.#line++;
    if (this.#format === undefined) this.#recognise(line);
    if (this.stopped) return;
    if (this.#format === "asp") this.#facts.text += `${line}\n`;
    else if (this.#format === undefined) this.#grids.take(line, this.#line);
    else if (line !== "" && !isComment(line) && !/^\s*#/.test(line)) {
      this.#entries.push({ format: "net", text: line, line: this.#line });
    }
  }

  #recognise(line: string): void {
    // Facts within ASP's %* ... *% are not the start of the puzzle.
    if (line.trimStart().startsWith("%*")) this.#inBlockComment = true;
    if (this.#inBlockComment) this.#inBlockComment = !line.includes("*%");
    else if (/^\s*(\[?\s*\{\s*("|$)|\[$)/.test(line)) this.#stop(LATE_JSON, this.#line);
    else if (looksLikeNetId(line)) this.#choose("net", "a Net ID");
    else if (looksLikeAsp(line)) this.#choose("asp", "an ASP fact");
  }

  #choose(format: "net" | "asp", what: string): void {
    if (!this.#grids.hasBegun) [this.#format, this.#facts.line] = [format, this.#line];
    else this.#stop(`${what} cannot follow a text grid or its properties in one file`, this.#line);
  }
}
