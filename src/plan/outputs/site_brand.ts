// The colours, logo and font that a site's plan names.

import { InputError, within } from "../../core/errors.ts";
import { STRING } from "../../core/options.ts";
import { WHITE } from "../../print/artwork.ts";
import { poorContrastsIn, schemeOf } from "../../print/book/cover/colours.ts";
import { openFonts } from "../../print/render_pdf.ts";
import { channelsOf, contrastOf } from "../../toolkit/graphics/palette.ts";
import { rectangle } from "../../toolkit/graphics/paths.ts";
import { embeddableFont } from "../../toolkit/graphics/pdf/font_file.ts";
import { coloursUnder, fitted, pictureShape, shrunk } from "../../toolkit/graphics/picture.ts";
import { inked, type Picture } from "../../toolkit/graphics/shapes.ts";
import { svgDocument } from "../../toolkit/graphics/svg.ts";
import type { Brand } from "../../web/site/brand.ts";
import { type Host, readFonts } from "../output.ts";
import { COLOURS, type Table } from "../table.ts";

export const BRAND_KEYS = {
  colours: COLOURS,
  logo: STRING,
  font: STRING,
  boldFont: STRING,
};

/** Part of a brand, with the files that it adds to `assets/`. */
interface Branding extends Brand {
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

/** Sharp in the heading on any phone, and on the cards. */
const LOGO_ROOM = { width: 640, height: 128 };
/** An SVG is drawn with enough pixels for the largest icon. */
const DRAWING_ROOM = { width: 1024, height: 1024 };

/** A logo with no more contrast than this anywhere can hardly be seen. */
const LEAST_LOGO_CONTRAST = 1.8;

/** How far a colour is from grey. */
function vividnessOf(colour: string): number {
  return Math.max(...channelsOf(colour)) - Math.min(...channelsOf(colour));
}

function readColours(table: Table, host: Host): Branding {
  const colours = table.colours("colours");
  if (!colours) return {};
  const scheme = schemeOf(colours);
  for (const fault of poorContrastsIn(scheme)) {
    host.warn(`${table.placeOf("colours")}: the site's ${fault}`);
  }
  const [highlight] = colours.slice(0, 2).sort((a, b) => vividnessOf(b) - vividnessOf(a));
  return { scheme, highlight };
}

/** An SVG file as a PNG on a ground, so that nothing in it but its picture is published. */
async function drawnOn(
  ground: string,
  file: Uint8Array,
  host: Host,
): Promise<Uint8Array | undefined> {
  const { readPicture, shownAs } = await import("../../toolkit/graphics/picture_file.ts");
  const rasterise = await host.rasteriser();
  let asItIs: Picture;
  try {
    const [{ bytes }] = await rasterise([new TextDecoder().decode(file)]);
    asItIs = readPicture(bytes, ground);
  } catch {
    return undefined;
  }
  const { width, height } = fitted(asItIs, DRAWING_ROOM);
  const box = { x: 0, y: 0, width: Math.ceil(width), height: Math.ceil(height) };
  const shapes = [
    inked(rectangle(box), { fill: ground }),
    pictureShape(shownAs(asItIs, "svg+xml", () => file), box),
  ];
  const [{ bytes }] = await rasterise([svgDocument(shapes, { ...box, title: "" })]);
  return bytes;
}

async function readLogo(table: Table, host: Host, ground: string = WHITE): Promise<Branding> {
  const { logo: path } = table.read(BRAND_KEYS);
  if (path === undefined) return {};
  const { pngOf, readPicture, shownAs } = await import("../../toolkit/graphics/picture_file.ts");
  const warn = (message: string): void => host.warn(`${table.placeOf("logo")}: ${message}`);
  const given = table.within("logo", () => host.readBytes(path));
  const isSvg = /\.svg$/i.test(path);
  const file = isSvg ? await drawnOn(ground, given, host) : given;
  const whole = table.within("logo", () =>
    within(path, () => {
      if (!file) throw new InputError("Cannot use the picture: it is no SVG that can be drawn");
      return readPicture(file, ground);
    }));
  if (isSvg && /<text\b/.test(new TextDecoder().decode(given))) {
    warn("its text is left out; convert that to outlines");
  }
  const logo = shrunk(whole, LOGO_ROOM);
  const colours = coloursUnder(logo, { ...logo, x: 0, y: 0 });
  if (colours.every((colour) => contrastOf(colour, ground) < LEAST_LOGO_CONTRAST)) {
    warn(`it can hardly be seen on ${ground}; put another ground first in colours`);
  }
  const png = pngOf(logo, 9);
  return {
    logo: shownAs(logo, "png", () => png),
    logoWithin(room) {
      const small = shrunk(whole, room);
      return shownAs(small, "png", () => pngOf(small, 9));
    },
    files: { "logo.png": png },
  };
}

/** A font's ending, by the first letter of its file. */
const ENDINGS: Readonly<Record<string, string>> = { w: "woff", O: "otf" };

async function readFont(table: Table, host: Host): Promise<Branding> {
  const { font, boldFont } = table.read(BRAND_KEYS);
  if (font === undefined) {
    return boldFont === undefined ? {} : table.refuse("boldFont", "give font too");
  }
  const { Typefaces } = await import("../../toolkit/graphics/pdf/typefaces.ts");
  const files: Record<string, Uint8Array> = {};
  const fontFiles: Record<string, string> = {};
  for (const [key, weights] of [["font", "400"], ["boldFont", "600 900"]]) {
    table.file(key, (path) => {
      const given = host.readBytes(path);
      within(path, () => new Typefaces({ regular: given }));
      const name = `${key}.${ENDINGS[String.fromCharCode(given[0])] ?? "ttf"}`;
      files[name] = embeddableFont(given);
      fontFiles[weights] = name;
    });
  }
  return { fonts: await openFonts(await readFonts(table, host)), fontFiles, files };
}

export async function readBrand(table: Table, host: Host): Promise<Branding> {
  const colours = readColours(table, host);
  const logo = await readLogo(table, host, colours.scheme?.ground);
  const font = await readFont(table, host);
  return { ...colours, ...logo, ...font, files: { ...logo.files, ...font.files } };
}
