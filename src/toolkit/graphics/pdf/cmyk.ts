// The four inks of a press that come nearest to a colour of the screen.

import { converted } from "../picture.ts";
import type { Picture } from "../shapes.ts";

/**
 * How solid inks look on a North American web press, as red, green and blue. Bits 0, 1 and 2 of the
 * index say whether cyan, magenta and yellow are there. Tints mix between these.
 */
const OVERPRINTS = [
  [255, 255, 255],
  [0, 174, 239],
  [236, 0, 140],
  [46, 49, 146],
  [255, 242, 0],
  [0, 166, 81],
  [237, 28, 36],
  [54, 54, 57],
];
/** The share of light that solid black takes away. */
const BLACKNESS = 0.87;
/** No ink looks darker than this, so the range of the screen is pressed into what is left. */
const DARKEST = 16;
const ROUNDS = 24;
const BLACK_STEP = 0.04;

/** Cyan, magenta, yellow and black, each from 0 to 1. */
type Inks = number[];

function lookOf(inks: Inks): number[] {
  const look = [0, 0, 0];
  OVERPRINTS.forEach((overprint, present) => {
    let share = 1 - BLACKNESS * inks[3];
    for (let ink = 0; ink < 3; ink++) share *= present >> ink & 1 ? inks[ink] : 1 - inks[ink];
    for (let i = 0; i < 3; i++) look[i] += share * overprint[i];
  });
  return look;
}

/** The look changes evenly with each ink alone, so each in turn is set to its best amount. */
function nearestWith(black: number, wanted: readonly number[]): Inks {
  const inks = [0, 0, 0, black];
  for (let step = 0; step < 3 * ROUNDS; step++) {
    const ink = step % 3;
    const without = lookOf(inks.with(ink, 0));
    const change = lookOf(inks.with(ink, 1)).map((solid, i) => solid - without[i]);
    const along = change.reduce((sum, part, i) => sum + part * (wanted[i] - without[i]), 0);
    inks[ink] = Math.max(0, Math.min(1, along / Math.hypot(...change) ** 2));
  }
  return inks;
}

/** Inks for red, green and blue from 0 to 255. Black takes over until they add up to `most` or less. */
export function inksFor(channels: readonly number[], most: number): Inks {
  const darkness = 1 - Math.max(...channels) / 255;
  const wanted = channels.map((level) => DARKEST + level * (1 - DARKEST / 255));
  for (let black = darkness ** 2;; black = Math.min(1, black + BLACK_STEP)) {
    const inks = nearestWith(black, wanted);
    const colours = inks[0] + inks[1] + inks[2];
    if (colours + black <= most) return inks;
    if (black === 1) return inks.map((ink, i) => i < 3 ? ink * (most - 1) / colours : ink);
  }
}

/** A picture's inks are worked out at this many steps of each channel, and mixed between them. */
const STEPS = 12;

/** A coloured picture in the four inks. */
export function inCmyk(picture: Picture, most: number): Picture {
  const side = STEPS + 1;
  const strides = [1, side, side ** 2];
  const table = Float32Array.from(
    Array.from({ length: side ** 3 }, (_, at) => {
      return inksFor(strides.map((stride) => Math.floor(at / stride) % side * 255 / STEPS), most);
    }).flat(),
  );
  const mixed = new Float32Array(4);
  return converted(picture, 4, (pixel, into) => {
    mixed.fill(0);
    for (let corner = 0; corner < 8; corner++) {
      let at = 0;
      let share = 255;
      for (let i = 0; i < 3; i++) {
        const place = pixel[i] * STEPS / 255;
        const below = Math.min(STEPS - 1, Math.floor(place));
        const isAbove = corner >> i & 1;
        at += (below + isAbove) * strides[i];
        share *= isAbove ? place - below : 1 + below - place;
      }
      for (let ink = 0; ink < 4; ink++) mixed[ink] += share * table[4 * at + ink];
    }
    // Rounded down, which keeps within the limit.
    into.set(mixed);
  });
}
