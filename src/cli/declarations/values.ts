import type { Size } from "../../grid/position.ts";
import { suggestion } from "../../core/spelling.ts";
import type { MoveRange } from "../../kinds/ricochet/model.ts";

// Readers of flags' values. They check the form; what is in range is for the library to say.

/** The parser knows this error by its code, so these readers can be loaded without it. */
class BadValue extends Error {
  readonly code = "commander.invalidArgument";
}

function matching(text: string, form: RegExp, expected: string): RegExpMatchArray {
  const match = text.trim().match(form);
  if (!match) throw new BadValue(`Expected ${expected}.`);
  return match;
}

export function wholeNumber(text: string): number {
  return Number(matching(text, /^\d+$/, "a whole number, 0 or more")[0]);
}

export function countingNumber(text: string): number {
  return Number(matching(text, /^0*[1-9]\d*$/, "a whole number, 1 or more")[0]);
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

export function share(text: string): number {
  return Number(matching(text, DECIMAL, "a share from 0 to 1, such as 0.2")[0]);
}

export function seconds(text: string): number {
  const value = Number(matching(text, DECIMAL, "seconds, such as 60 or 0.5")[0]);
  if (value === 0) throw new BadValue("Expected more than 0 seconds.");
  return value;
}

export function size(text: string): Size {
  const [, width, height = width] = matching(text, /^(\d+)(?:[x×](\d+))?$/i, "N or WxH, as 13x9");
  return { width: Number(width), height: Number(height) };
}

export function moveRange(text: string): MoveRange {
  const [, min, max = min] = matching(text, /^(\d+)(?:-(\d+))?$/, "N or A-B, as 8-12");
  return { min: Number(min), max: Number(max) };
}

export function path(text: string): string {
  if (text === "") throw new BadValue("Expected a path.");
  return text;
}

/** A reader of one of some words, in any case. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((word) => word === text.toLowerCase());
    if (word !== undefined) return word;
    throw new BadValue(suggestion(text, words).replace(/^./, (c) => c.toUpperCase()));
  };
}
