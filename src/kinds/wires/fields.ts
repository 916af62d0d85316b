import { type Field, listOf, spelt } from "../../core/fields.ts";
import { quoted } from "../../core/words.ts";

// A table, as the branches of a pattern cannot be predicted on random digits.
const IS_CLEAN_DIGIT = new Uint8Array(128);
for (const digit of "0123456789abcdef") IS_CLEAN_DIGIT[digit.charCodeAt(0)] = 1;

/** One string a row and one hex digit a tile. */
export const TILES: Field = listOf(spelt({
  what: "a row of hex digits, in quotes,",
  pattern: /^[0-9a-fA-F]*$/,
  whyNot(row) {
    const col = row.search(/[^0-9a-f]/i);
    return `${quoted(row[col])} at col ${col} is not a hex digit`;
  },
  clean: (row) => row.toLowerCase(),
  isClean(row) {
    let isClean = 1;
    for (let col = 0; col < row.length; col++) isClean &= IS_CLEAN_DIGIT[row.charCodeAt(col)];
    return isClean === 1;
  },
}));
