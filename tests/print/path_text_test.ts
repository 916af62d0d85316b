import assert from "node:assert/strict";
import { PathText } from "../../src/toolkit/graphics/path_text.ts";

Deno.test("hundredths are written as numbers print, however many there are", () => {
  const counts = [-0, 5e9, -123456789, ...Array.from({ length: 2300 }, (_, i) => i - 1150)];
  const text = new PathText();
  for (const count of counts) {
    text.addHundredths(count);
    text.add(",");
  }
  assert.equal(new TextDecoder().decode(text.take()), `${counts.map((count) => count / 100)},`);
  assert.equal(text.take().length, 0);
  assert.throws(() => text.addHundredths(Infinity), RangeError);
});
