import assert from "node:assert/strict";
import { bookFonts } from "../../src/cli/io/fonts.ts";
import { paragraph } from "../../src/toolkit/graphics/paragraph.ts";
import { Typefaces } from "../../src/toolkit/graphics/pdf/typefaces.ts";

const fonts = new Typefaces(await bookFonts());
const reversed = (word) => Array.from(word).reverse().join("");
const CLASS = "כיתה";
const PUPIL = "طالب";

/** The characters of a line as a PDF has them, from left to right. */
function onPaper(content) {
  const { lines } = paragraph(content, { width: 500, size: 10, fill: "#000000" }, fonts.measure);
  return lines[0].draw().flatMap((shape) => fonts.use(shape.text, shape))
    .map(({ text, typeface }) => typeface.turns(text) ? reversed(text) : text).join("");
}

Deno.test("digits, Latin letters and brackets keep their order in a right-to-left name", () => {
  assert.equal(onPaper(`${CLASS} 12`), `12 ${reversed(CLASS)}`);
  assert.equal(onPaper(`${PUPIL} 23`), `23 ${reversed(PUPIL)}`);
  assert.equal(onPaper(`${PUPIL} \u0662\u0663`), `\u0662\u0663 ${reversed(PUPIL)}`);
  assert.equal(onPaper(`${CLASS} (B)`), `(B) ${reversed(CLASS)}`);
  assert.equal(onPaper(`${CLASS} (AB)!`), `!(AB) ${reversed(CLASS)}`);
});

Deno.test("the first letter of a paragraph says which way it runs", () => {
  assert.equal(onPaper(`Class ${CLASS} ${PUPIL}!`), `Class ${reversed(`${CLASS} ${PUPIL}`)}!`);
  const spans = [{ text: `${CLASS} ` }, { text: PUPIL, bold: true }];
  assert.equal(onPaper(spans), reversed(`${CLASS} ${PUPIL}`));
});

Deno.test("a character that no font has costs no other its font", async () => {
  const own = new Typefaces(await bookFonts());
  own.use(`${CLASS} 漢 ${CLASS}`, { size: 10 });
  assert.deepEqual(own.missing(), ["漢"]);
});
