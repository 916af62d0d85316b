import { LIMITS, TOO_LARGE } from "../core/limits.ts";
import type { LineReader } from "../kinds/formats.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { CODE_FENCE, type Entry, type Splitter } from "./entry.ts";
import { lateJsonFault } from "./json/splitter.ts";
import { LINE_READERS } from "./readers.ts";
import { GridGatherer, isComment } from "./text/gatherer.ts";

/**
 * Cuts the formats that are made of lines: text grids, and neighbour formats. The first line that
 * can only belong to one of them decides, and lines above it are a title.
 */
export class LineSplitter implements Splitter {
  stopped = false;
  /** The neighbour format that was found, and the line that it starts on. */
  #found?: { readonly reader: LineReader<Puzzle>; readonly line: number };
  #entries: Entry[] = [];
  #grids = new GridGatherer((entry) => this.#entries.push(entry));
  /** The text so far of a puzzle that takes several lines. */
  #whole = "";
  /** What closes the block comment that is open. */
  #commentEnd?: string;
  /** The first line that is a damaged puzzle, if the format that claims it is found below. */
  #doubtful?: Entry;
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
    if (this.#whole !== "") this.#endWhole();
    if (!this.#found && !this.stopped) this.#grids.end();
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
    const line = raw.trimEnd().replace(/^\ufeff/, "").replace(CODE_FENCE, "");
    this.#line++;
    if (!this.#found) this.#recognise(line);
    if (this.stopped) return;
    if (!this.#found) return this.#grids.take(line, this.#line);
    const { name: format, span, claims } = this.#found.reader;
    if (span !== "line") {
      this.#whole += `${line}\n`;
      if (span !== "file" && span(this.#whole)) this.#endWhole();
    } else if (claims?.(line) || line !== "" && !isComment(line) && !/^\s*#/.test(line)) {
      this.#entries.push({ format, text: line, line: this.#line });
    }
  }

  #endWhole(): void {
    const { reader, line } = this.#found!;
    this.#entries.push({ format: reader.name, text: this.#whole, line });
    [this.#found, this.#whole] = [undefined, ""];
  }

  /** What stands within a block comment is not the start of a puzzle. */
  #isCommentedOut(line: string): boolean {
    for (const { blockComment } of LINE_READERS.values()) {
      if (blockComment && line.trimStart().startsWith(blockComment[0])) {
        this.#commentEnd = blockComment[1];
      }
    }
    if (this.#commentEnd === undefined) return false;
    if (line.includes(this.#commentEnd)) this.#commentEnd = undefined;
    return true;
  }

  #recognise(line: string): void {
    if (this.#isCommentedOut(line)) return;
    const isRemark = /^\s*(\/\/|[;%#])/.test(line);
    const lateJson = !isRemark && lateJsonFault(line);
    if (lateJson) return this.#stop(lateJson, this.#line);
    for (const reader of LINE_READERS.values()) {
      const isClaimed = reader.claims?.(line);
      if ((isRemark && !isClaimed) || !reader.recognises(line)) {
        if (isClaimed) this.#doubtful ??= { format: reader.name, text: line, line: this.#line };
        continue;
      }
      if (this.#grids.hasBegun) {
        const fault = `${reader.lineName} cannot follow a text grid or its properties in one file`;
        return this.#stop(fault, this.#line);
      }
      this.#grids.end();
      if (this.#doubtful?.format === reader.name) this.#entries.push(this.#doubtful);
      this.#found = { reader, line: this.#line };
      return;
    }
  }
}
