import assert from "node:assert/strict";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { readPicture } from "../../src/toolkit/graphics/picture_file.ts";

function samplesOf(png) {
  return [...readPicture(encode({ width: 2, height: 1, ...png }), "#0000ff").samples];
}

Deno.test("a PNG of any packing gives its colours, with the ground where it is clear", () => {
  const cases = [
    [{ channels: 3, data: Uint8Array.of(1, 2, 3, 4, 5, 6) }, [1, 2, 3, 4, 5, 6]],
    [{ channels: 4, data: Uint8Array.of(9, 9, 9, 0, 255, 0, 0, 51) }, [0, 0, 255, 51, 0, 204]],
    [{ channels: 2, data: Uint8Array.of(7, 255, 7, 0) }, [7, 7, 7, 0, 0, 255]],
    [{ channels: 1, depth: 16, data: Uint16Array.of(0x80ff, 0) }, [128, 128, 128, 0, 0, 0]],
    [{ channels: 1, depth: 2, data: Uint8Array.of(0b0111_0000) }, [85, 85, 85, 255, 255, 255]],
    [{ channels: 1, palette: [[1, 2, 3], [4, 5, 6]], data: Uint8Array.of(1, 0) }, [
      4,
      5,
      6,
      1,
      2,
      3,
    ]],
  ];
  for (const [png, samples] of cases) assert.deepEqual(samplesOf(png), samples);
});

Deno.test("a photograph is turned the way that its camera was held", () => {
  // White at the top left, and black elsewhere.
  const data = new Uint8Array(4 * 32 * 16).map((_, i) =>
    (i >> 2) % 32 < 8 && i < 4 * 32 * 8 ? 255 : 0
  );
  const file = jpeg.encode({ width: 32, height: 16, data }, 90).data;
  const corners = ["top left", "top right", "bottom left", "bottom right"];
  for (const [orientation, size, corner] of [[1, 32, 0], [3, 32, 3], [6, 16, 1], [8, 16, 2]]) {
    const exif = `\xff\xe1\0\x1eExif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0`;
    const note = [...Array.from(exif, (sign) => sign.charCodeAt(0)), orientation, 0, 0];
    const { width, height, samples } = readPicture(
      Uint8Array.of(0xff, 0xd8, ...note, ...file.subarray(2)),
      "#ffffff",
    );
    const lit = [0, width - 1, width * (height - 1), width * height - 1].findIndex((at) =>
      samples[3 * at] > 200
    );
    assert.deepEqual([width, corners[lit]], [size, corners[corner]]);
  }
  assert.throws(() => readPicture(file.subarray(0, file.length - 30), "#ffffff"), /damaged/);
});
