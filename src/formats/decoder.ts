import { InputError } from "../core/errors.ts";

/** By the byte-order mark or, without one, by where an ASCII character leaves its zero byte. */
function detectEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

/** Turns bytes, given in pieces, into text: UTF-8 or UTF-16, with or without a byte-order mark. */
export class Decoder {
  #decoder?: TextDecoder;
  #head: Uint8Array = new Uint8Array();

  /** The text that these bytes complete. Call it with none at the end of the input. */
  decode(bytes?: Uint8Array): string {
    const stream = bytes !== undefined;
    if (!this.#decoder) {
      const head = new Uint8Array(this.#head.length + (bytes?.length ?? 0));
      head.set(this.#head);
      head.set(bytes ?? [], this.#head.length);
      if (stream && head.length < 2) {
        this.#head = head;
        return "";
      }
      this.#decoder = new TextDecoder(detectEncoding(head), { fatal: true });
      bytes = head;
    }
    try {
      return this.#decoder.decode(bytes, { stream });
    } catch {
      // Guessing a legacy code page would silently change ids and titles.
      throw new InputError("not UTF-8 or UTF-16 text; save it as UTF-8");
    }
  }
}

/** The text of a whole file. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new Decoder();
  return decoder.decode(bytes) + decoder.decode();
}
