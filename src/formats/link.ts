// A board in an address: `#gp`, the version, `-`, the packed board, and a check on all of that.
// It loads no other format, so a browser's bundle may take it alone.
import { InputError, refuse, unknownVersion, within } from "../core/errors.ts";
import { shortHash } from "../core/hash.ts";
import type { LineReader } from "../kinds/formats.ts";
import { PACKINGS } from "../kinds/lists/packings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { Packer, Unpacker } from "../toolkit/notation/packing.ts";

const VERSION = "1";
/** A damaged link passes this many characters of a hash once in 34 billion times. */
const CHECK_LENGTH = 7;

/** It may stand among other text, as it does in a message. */
const LINK = /(?:#|^\s*)gp(\d+)-([\w-]*)/g;

function checkOf(packed: string): string {
  return shortHash(`${VERSION}-${packed}`, CHECK_LENGTH);
}

/** A puzzle's board and id as the end of an address, from its `#`. */
export function writeLink(puzzle: Puzzle): string {
  const packing = PACKINGS[puzzle.kind];
  const packer = new Packer();
  for (const number of [packing.code, puzzle.width, puzzle.height]) packer.whole(number);
  packer.flag(puzzle.id !== undefined);
  if (puzzle.id !== undefined) packer.text(puzzle.id);
  packing.pack(puzzle, packer);
  const packed = packer.finish();
  return `#gp${VERSION}-${packed}${checkOf(packed)}`;
}

/** Whether some text has a link in it, whole or not. */
export function hasLink(text: string): boolean {
  return text.search(LINK) >= 0;
}

/** Whether the end of an address, from its `#`, is meant as a link, however little of it is left. */
export function startsLink(hash: string): boolean {
  return /^#gp(\d|$)/.test(hash);
}

/** The puzzle of an address, or of its end. Its `version` is left for `withVersion` to settle. */
export function readLink(text: string): Puzzle {
  return within("link", () => unpack(new Unpacker(packedIn(text))));
}

function packedIn(text: string): string {
  const [link, second] = text.matchAll(LINK);
  if (!link) {
    throw new InputError(`it has no board, which starts with #gp${VERSION}-; copy all of it`);
  }
  if (second) throw new InputError("another follows it; put each on a line of its own");
  const [, version, rest] = link;
  if (version !== VERSION) throw new InputError(`version ${unknownVersion(version, VERSION)}`);
  const packed = rest.slice(0, -CHECK_LENGTH);
  if (rest === packed + checkOf(packed)) return packed;
  throw new InputError("it was cut short or changed on its way; copy all of it again");
}

function unpack(unpacker: Unpacker): Puzzle {
  const code = unpacker.whole();
  const packing = Object.values(PACKINGS).find((packing) => packing.code === code) ??
    refuse("kind", "it is of a later release");
  const size = { width: unpacker.whole(), height: unpacker.whole() };
  const id = unpacker.flag() && { id: unpacker.text() };
  const puzzle = packing.unpack(size, unpacker);
  unpacker.finish();
  return { ...puzzle, ...id };
}

export const linkReader: LineReader<Puzzle> = {
  name: "link",
  contents: "links",
  lineName: "a link",
  extensions: [],
  span: "line",
  recognises: hasLink,
  // One word with a `#` or an address in it, unless it is a comment or a rule of `#`s.
  claims: (line) => /#|:\/\//.test(line) && !/\s|^(\/\/|[;%]|##)/.test(line.trim()),
  read: readLink,
};
