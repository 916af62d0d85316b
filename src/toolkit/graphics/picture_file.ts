// PNG and JPEG files. The libraries are slow to load, so import this only when there is a picture.

import { convertIndexedToRgb, decode, type DecodedPng, encode, hasPngSignature } from "fast-png";
import { strFromU8 } from "fflate";
import jpeg from "jpeg-js";
import { InputError } from "../../core/errors.ts";
import { blankDocument } from "./pdf/typefaces.ts";
import { converted, onGround } from "./picture.ts";
import type { Picture } from "./shapes.ts";

/** More than any cover has use for. Decoding takes some 20 bytes for each pixel. */
const MOST_MEGAPIXELS = 52;

const PNG_DEPTH_AT = 24;
const PNG_INTERLACE_AT = 28;

function refuse(cause: string): never {
  throw new InputError(`Cannot use the picture: ${cause}`);
}

/** The picture the right way up, by the number from 1 to 8 with which a camera notes how it was held. */
function upright(picture: Picture, orientation: number): Picture {
  if (!(orientation >= 2 && orientation <= 8)) return picture;
  const { width, height, channels, samples } = picture;
  const isSideways = orientation > 4;
  const flipsAcross = [2, 3, 7, 8].includes(orientation);
  const flipsDown = [3, 4, 6, 7].includes(orientation);
  const turned = new Uint8Array(samples.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = flipsAcross ? width - 1 - x : x;
      const down = flipsDown ? height - 1 - y : y;
      const to = isSideways ? across * height + down : down * width + across;
      for (let i = 0; i < channels; i++) {
        turned[to * channels + i] = samples[(y * width + x) * channels + i];
      }
    }
  }
  return { ...picture, ...isSideways && { width: height, height: width }, samples: turned };
}

/** What pdfkit reads from the head of a picture's file. */
interface ImageReader {
  openImage(file: Uint8Array): { width: number; height: number; orientation?: number };
}

/** The pixels of a PNG as red, green, blue and opacity, however the file packs them. */
function pngPixels(png: DecodedPng): Picture {
  const { width, height, depth, transparency } = png;
  if (png.channels === 1 && depth <= 8) {
    const palette = png.palette ?? Array.from({ length: 2 ** depth }, (_, level) => {
      const grey = level * 255 / (2 ** depth - 1);
      return [grey, grey, grey, level === transparency?.[0] ? 0 : 255];
    });
    const data = convertIndexedToRgb({ ...png, palette });
    return pngPixels({ width, height, depth: 8, channels: palette[0].length, data, text: {} });
  }
  const { channels, data } = png;
  const samples = depth === 16 ? Uint8Array.from(data, (level) => level >> 8) : data as Uint8Array;
  const clear = transparency?.map((level) => level >> depth - 8);
  return converted({ width, height, channels, samples }, 4, (pixel, into) => {
    for (let i = 0; i < 3; i++) into[i] = pixel[channels < 3 ? 0 : i];
    if (channels % 2 === 0) into[3] = pixel[channels - 1];
    else into[3] = clear?.every((level, i) => level === pixel[i]) ? 0 : 255;
  });
}

function decoded(file: Uint8Array, ground: string): Picture {
  const { width, height, orientation } = (blankDocument() as unknown as ImageReader).openImage(
    file,
  );
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    refuse(`it has ${width}x${height} pixels, and the limit is ${MOST_MEGAPIXELS} million`);
  }
  if (hasPngSignature(file)) {
    const isUnreadable = file[PNG_INTERLACE_AT] === 1 && file[PNG_DEPTH_AT] < 8;
    if (isUnreadable) refuse("it is an interlaced PNG of few colours; save it without interlacing");
    return onGround(pngPixels(decode(file, { checkCrc: true })), ground);
  }
  const { data } = jpeg.decode(file, {
    useTArray: true,
    formatAsRGBA: false,
    tolerantDecoding: false,
    maxMemoryUsageInMB: 32 * MOST_MEGAPIXELS,
  });
  return upright({ width, height, channels: 3, samples: data }, orientation ?? 1);
}

/** The picture as a PNG file. At `level` 0 it is quick to write, and not compressed. */
export function pngOf({ width, height, channels, samples }: Picture, level: 0 | 9): Uint8Array {
  return encode({ width, height, channels, data: samples }, { zlib: { level } });
}

/** The picture, for an SVG document to show by way of a file that holds it. */
export function shownAs(
  picture: Picture,
  type: "png" | "svg+xml",
  file: () => Uint8Array,
): Picture {
  return {
    ...picture,
    address: () => `data:image/${type};base64,${btoa(strFromU8(file(), true))}`,
  };
}

/** The colours of a PNG or JPEG file. Where it is transparent, the `ground` shows. */
export function readPicture(file: Uint8Array, ground: string): Picture {
  const isJpeg = file[0] === 0xff && file[1] === 0xd8;
  if (!isJpeg && !hasPngSignature(file)) refuse("it is no PNG or JPEG file; save it as one");
  try {
    const picture = decoded(file, ground);
    return shownAs(picture, "png", () => pngOf(picture, 0));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse("the file is damaged or cut short; open it in an editor, and save it again");
  }
}
