import { channelsOf, colourOf, lightnessOfChannels } from "./palette.ts";
import { rectangle } from "./paths.ts";
import { type Box, type Extent, INCH, type Picture, type Shape } from "./shapes.ts";

/** What printers ask of a picture, in dots an inch. */
export const SHARP_DPI = 300;

/** The picture with each pixel turned into so many channels by `convert`, which fills `into`. */
export function converted(
  { width, height, channels: given, samples }: Picture,
  channels: number,
  convert: (pixel: Uint8Array, into: Uint8Array) => void,
): Picture {
  const result = new Uint8Array(width * height * channels);
  const pixel = new Uint8Array(given);
  const into = new Uint8Array(channels);
  for (let at = 0; at < width * height; at++) {
    for (let i = 0; i < given; i++) pixel[i] = samples[at * given + i];
    convert(pixel, into);
    for (let i = 0; i < channels; i++) result[at * channels + i] = into[i];
  }
  return { width, height, channels, samples: result };
}

/** Pixels of red, green, blue and opacity as they look on a ground, as presses take no transparency. */
export function onGround(translucent: Picture, ground: string): Picture {
  const behind = channelsOf(ground);
  return converted(translucent, 3, (pixel, into) => {
    for (let i = 0; i < 3; i++) into[i] = behind[i] + (pixel[i] - behind[i]) * pixel[3] / 255 + 0.5;
  });
}

export function inGreys(picture: Picture): Picture {
  return converted(picture, 1, (pixel, into) => {
    into[0] = lightnessOfChannels(pixel[0], pixel[1], pixel[2]) + 0.5;
  });
}

/** A picture stretched over a box. */
export function pictureShape(picture: Picture, box: Box): Shape {
  return { kind: "path", path: rectangle(box), picture: { ...picture, box } };
}

/** The least box of a picture's proportions that covers another, about the same middle. */
export function boxCovering(picture: Extent, box: Box): Box {
  const scale = Math.max(box.width / picture.width, box.height / picture.height);
  const width = scale * picture.width;
  const height = scale * picture.height;
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

/** The greatest extent of a picture's proportions that fits within another. */
export function fitted(picture: Extent, room: Extent): Extent {
  const scale = Math.min(room.width / picture.width, room.height / picture.height);
  return { width: scale * picture.width, height: scale * picture.height };
}

/** The picture with no more pixels than fit in an extent. Each is the mean of those that it covers. */
export function shrunk(picture: Picture, room: Extent): Picture {
  const { channels } = picture;
  const size = fitted(picture, room);
  if (size.width >= picture.width) return picture;
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side)));
  const sums = new Float64Array(width * height * channels);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < picture.height; y++) {
    const rowStart = Math.floor(y * height / picture.height) * width;
    for (let x = 0; x < picture.width; x++) {
      const to = rowStart + Math.floor(x * width / picture.width);
      counts[to]++;
      for (let i = 0; i < channels; i++) sums[to * channels + i] += picture.samples[from++];
    }
  }
  const samples = Uint8Array.from(sums, (sum, at) => sum / counts[Math.floor(at / channels)] + 0.5);
  return { width, height, channels, samples };
}

/** The warning, if one is due, about a picture that is printed at a width in points. */
export function whyBlurred({ width, height }: Picture, printed: number): string | undefined {
  const dpi = width * INCH / printed;
  if (Math.round(dpi) >= SHARP_DPI) return undefined;
  const [across, down] = [width, height].map((side) => Math.ceil(side * SHARP_DPI / dpi));
  return `prints at ${Math.round(dpi)} dots an inch, and may look blurred: ` +
    `${SHARP_DPI} would take ${across}x${down} pixels, and it has ${width}x${height}`;
}

const SAMPLES_A_SIDE = 24;

/** The colours at even steps over part of a coloured picture that is stretched over `whole`. */
export function coloursUnder(picture: Picture, whole: Box, part: Box = whole): string[] {
  const { width, height, samples } = picture;
  const pixelAt = (step: number, start: number, length: number, all: number, count: number) =>
    Math.max(
      0,
      Math.min(count - 1, (start + (step + 0.5) * length / SAMPLES_A_SIDE) * count / all),
    ) | 0;
  return Array.from({ length: SAMPLES_A_SIDE ** 2 }, (_, i) => {
    const x = pixelAt(i % SAMPLES_A_SIDE, part.x - whole.x, part.width, whole.width, width);
    const y = pixelAt(i / SAMPLES_A_SIDE | 0, part.y - whole.y, part.height, whole.height, height);
    return colourOf(samples.subarray(3 * (y * width + x), 3 * (y * width + x + 1)));
  });
}
