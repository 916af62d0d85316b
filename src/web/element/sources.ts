/// <reference lib="dom" />
import { quoted } from "../../core/error_wording.ts";
import { InputError, within } from "../../core/errors.ts";
import { decodeText } from "../../formats/decoder.ts";
import { readLink } from "../../formats/link.ts";
import type { AnyBoard } from "../../kinds/standalone.ts";
import { boardIn, type Kinds, puzzleInText } from "./reading.ts";

/** Where an element's puzzle comes from: one of its attributes, or its property. */
export interface Source {
  readonly name: "src" | "link" | "puzzle";
  readonly value: unknown;
}

async function download(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  const cause = response
    ? `the server answered ${response.status}`
    : "the network or the page's policy refused the request";
  throw new InputError(`Cannot read ${quoted(address)}: ${cause}`);
}

/** The valid board that a source holds. */
export async function readSource(
  { name, value }: Source,
  kinds: Kinds,
  stop: AbortSignal,
): Promise<AnyBoard> {
  if (name === "link") return within("Cannot read the puzzle", () => readLink(String(value)));
  if (name === "puzzle") {
    return within(
      "Cannot read the puzzle",
      () => boardIn(typeof value === "string" ? puzzleInText(value) : value, kinds),
    );
  }
  const [address, id = ""] = String(value).split(/#(.*)/s);
  const bytes = await download(address, stop);
  return within(
    `Cannot read ${quoted(address)}`,
    () => boardIn(puzzleInText(decodeText(bytes), decodeURIComponent(id)), kinds),
  );
}
