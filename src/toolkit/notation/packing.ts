// A board in few letters and digits, for a link. It is arithmetic coding: each choice narrows a
// range by its odds, so a likely one takes a fraction of a character. Links are stored, so nothing
// here may change what it writes.
import { InputError } from "../../core/errors.ts";
import { LIMITS, TOO_LARGE } from "../../core/limits.ts";
import type { Size } from "../../grid/position.ts";

/** How a kind packs its board. The size and the id are not its job. */
export interface Packing<Puzzle> {
  /** Stands for the kind in a link. No other kind has it, or ever will. */
  readonly code: number;
  pack(puzzle: Puzzle, packer: Packer): void;
  /** Gives a valid puzzle, or throws. It checks the size before it reads on. */
  unpack(size: Size, unpacker: Unpacker): Puzzle;
}

/** No sign is among them, as chat programs cut an address at some and take others for emphasis. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length;

/** The digits in hand. A double holds them exactly. */
const WINDOW = 7;
const LEAST_RANGE = 56_800_235_584; // BASE to the power of WINDOW - 1
const FULL_RANGE = LEAST_RANGE * BASE;

/** A whole number has at most this many binary digits. */
const MOST_BITS = 53;

/** What text mostly has. After these comes a choice for any other character, and one for the end. */
const USUAL_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz-";
const OTHER_LETTER = USUAL_LETTERS.length;
const END_OF_TEXT = OTHER_LETTER + 1;

/** How likely each of some choices is. */
export class Odds {
  readonly #weights: number[];
  readonly #gain: number;
  total: number;

  /** Each weight is a whole number above 0. A choice gains `gain` each time that it is made. */
  constructor(weights: number[], gain: number = 0) {
    this.#weights = weights;
    this.#gain = gain;
    this.total = weights.reduce((sum, weight) => sum + weight, 0);
  }

  /** Odds that start even, and learn from each choice. */
  static learning(choices: number): Odds {
    return new Odds(Array(choices).fill(1), Math.max(2, choices >> 1));
  }

  static even(choices: number): Odds {
    return new Odds(Array(choices).fill(1));
  }

  /** The choice that owns a point from 0 to the total. */
  choiceAt(point: number): number {
    const choice = this.#weights.findIndex((weight) => (point -= weight) < 0);
    return choice < 0 ? refuseData() : choice;
  }

  /** Makes a choice, and gives the part of the total that it owned. */
  take(choice: number): { start: number; weight: number } {
    const weight = this.#weights[choice];
    let start = 0;
    for (let before = 0; before < choice; before++) start += this.#weights[before];
    this.#weights[choice] += this.#gain;
    this.total += this.#gain;
    return { start, weight };
  }
}

function refuseData(): never {
  throw new InputError("it holds no board");
}

/** Writes choices as text. An {@linkcode Unpacker} must read them in order, and by the same odds. */
export class Packer {
  readonly #digits: number[] = [];
  #low = 0;
  #range = FULL_RANGE;

  choice(choice: number, odds: Odds): void {
    const unit = Math.floor(this.#range / odds.total);
    const { start, weight } = odds.take(choice);
    this.#raise(unit * start);
    this.#range = unit * weight;
    while (this.#range < LEAST_RANGE) this.#shift();
  }

  flag(flag: boolean, odds: Odds = Odds.even(2)): void {
    this.choice(Number(flag), odds);
  }

  whole(number: number): void {
    const bits = number === 0 ? "" : Math.min(number, Number.MAX_SAFE_INTEGER).toString(2);
    this.choice(bits.length, Odds.even(MOST_BITS + 1));
    for (const bit of bits.slice(1)) this.flag(bit === "1");
  }

  text(text: string): void {
    const letters = Odds.even(END_OF_TEXT + 1);
    for (const letter of text.split("")) {
      const usual = USUAL_LETTERS.indexOf(letter);
      this.choice(usual < 0 ? OTHER_LETTER : usual, letters);
      if (usual < 0) this.whole(letter.charCodeAt(0));
    }
    this.choice(END_OF_TEXT, letters);
  }

  /** Which of the numbers from 0 to `count - 1` are members of some set. */
  subset(count: number, isMember: (index: number) => boolean): void {
    const odds = Odds.learning(2);
    for (let index = 0; index < count; index++) this.flag(isMember(index), odds);
  }

  /** All that was packed. The last digit is one that lies in the range when only zeros follow it. */
  finish(): string {
    this.#raise(LEAST_RANGE - 1);
    this.#shift();
    return this.#digits.map((digit) => DIGITS[digit]).join("");
  }

  #raise(by: number): void {
    this.#low += by;
    if (this.#low < FULL_RANGE) return;
    this.#low -= FULL_RANGE;
    for (let at = this.#digits.length - 1; ++this.#digits[at] === BASE; at--) this.#digits[at] = 0;
  }

  #shift(): void {
    this.#digits.push(Math.floor(this.#low / LEAST_RANGE));
    this.#low = this.#low % LEAST_RANGE * BASE;
    this.#range *= BASE;
  }
}

/** Reads what a {@linkcode Packer} wrote. */
export class Unpacker {
  readonly #text: string;
  #read = 0;
  /** How far into the range the text lies. */
  #offset = 0;
  #range = 1;
  #bytes = 0;

  constructor(packed: string) {
    this.#text = packed + DIGITS[0].repeat(WINDOW - 1);
    while (this.#read < WINDOW) this.#shift();
  }

  choice(odds: Odds): number {
    const unit = Math.floor(this.#range / odds.total);
    const choice = odds.choiceAt(Math.floor(this.#offset / unit));
    const { start, weight } = odds.take(choice);
    this.#offset -= unit * start;
    this.#range = unit * weight;
    while (this.#range < LEAST_RANGE) this.#shift();
    return choice;
  }

  flag(odds: Odds = Odds.even(2)): boolean {
    return this.choice(odds) === 1;
  }

  whole(): number {
    const length = this.choice(Odds.even(MOST_BITS + 1));
    let number = Math.sign(length);
    for (let bits = 1; bits < length; bits++) number = 2 * number + Number(this.flag());
    return number;
  }

  text(): string {
    const letters = Odds.even(END_OF_TEXT + 1);
    let text = "";
    for (let choice; (choice = this.choice(letters)) !== END_OF_TEXT;) {
      text += choice === OTHER_LETTER ? String.fromCharCode(this.whole()) : USUAL_LETTERS[choice];
    }
    return text;
  }

  /**
   * The members in order. A few characters can stand for millions, so each counts against the limit
   * on a puzzle's text, by the least that it would take as JSON, of which `sample` is an example.
   */
  subset(count: number, sample: object): number[] {
    const odds = Odds.learning(2);
    const bytesEach = JSON.stringify(sample).length;
    const members: number[] = [];
    for (let index = 0; index < count; index++) {
      if (!this.flag(odds)) continue;
      members.push(index);
      if ((this.#bytes += bytesEach) > LIMITS.puzzleBytes) throw new InputError(TOO_LARGE);
    }
    return members;
  }

  /** Refuses text that goes on beyond what was read. */
  finish(): void {
    if (this.#read < this.#text.length) refuseData();
  }

  #shift(): void {
    const digit = DIGITS.indexOf(this.#text[this.#read++] ?? refuseData());
    if (digit < 0) refuseData();
    this.#offset = this.#offset * BASE + digit;
    this.#range *= BASE;
  }
}
