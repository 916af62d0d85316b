// What the shapes of tiles are called, in hints and in a legend alike.
import type { Tiling, TilingName } from "../../grid/tiling.ts";
import { defineMessages, type Messages } from "../../toolkit/i18n/messages.ts";

/** Each shape by the least of its turns. Messages choose by these names. */
const NAMES: Readonly<Record<TilingName, Readonly<Record<number, string>>>> = {
  square: { 0x1: "end", 0x3: "corner", 0x5: "straight", 0x7: "tee", 0xf: "cross" },
  hex: {
    0x01: "end",
    0x03: "sharpBend",
    0x05: "wideBend",
    0x09: "straight",
    0x07: "fan",
    // Each the other's mirror image: a straight with a branch, as a road forks to one side.
    0x0b: "leftFork",
    0x0d: "rightFork",
    0x15: "y",
    0x0f: "k",
    0x17: "trident",
    0x1b: "x",
    0x1f: "hand",
    0x3f: "star",
  },
};

export function shapeName(tiling: Tiling, tile: number): string {
  return NAMES[tiling.name][tiling.shapeOf(tile)] ?? "blank";
}

/** Each with its article. No German one is masculine, as sentences need them in two cases. */
const HEXAGONS = {
  end: { en: "the end", de: "das Endstück", es: "el extremo" },
  sharpBend: { en: "the sharp bend", de: "die Spitzkehre", es: "la curva cerrada" },
  wideBend: { en: "the wide bend", de: "die Kurve", es: "la curva abierta" },
  straight: { en: "the straight", de: "die Gerade", es: "la recta" },
  fan: { en: "the fan", de: "die Kralle", es: "el abanico" },
  leftFork: { en: "the left fork", de: "die Linksweiche", es: "el desvío izquierdo" },
  rightFork: { en: "the right fork", de: "die Rechtsweiche", es: "el desvío derecho" },
  y: { en: "the Y", de: "das Y-Stück", es: "la Y" },
  k: { en: "the K", de: "das K-Stück", es: "la K" },
  trident: { en: "the trident", de: "die Gabel", es: "el tridente" },
  x: { en: "the X", de: "das X-Stück", es: "la X" },
  hand: { en: "the hand", de: "die Hand", es: "la mano" },
  star: { en: "the star", de: "die Sonne", es: "la estrella" },
  other: { en: "the tile", de: "die Kachel", es: "la casilla" },
};

const THIS: Readonly<Record<string, string>> = {
  the: "this",
  das: "dieses",
  die: "diese",
  el: "este",
  la: "esta",
};

/** A choice among the hexagons' names in each language, each put into a form. */
function hexagons(form: (article: string, name: string) => string) {
  const choice = (language: "en" | "de" | "es"): string => {
    const cases = Object.entries(HEXAGONS).map(([shape, names]) => {
      const [article, ...words] = names[language].split(" ");
      return `${shape} {${form(article, words.join(" "))}}`;
    });
    return `{shape, select, ${cases.join(" ")}}`;
  };
  return { en: choice("en"), de: choice("de"), es: choice("es") };
}

const THE_HEXAGON = hexagons((article, name) => `${article} ${name}`);

export const SHAPE_NAMES: Messages<"hexName" | "thisHex" | "hexAt"> = defineMessages(
  "wires.shapes",
  {
    hexName: hexagons((_, name) => name),
    thisHex: hexagons((article, name) => `${THIS[article]} ${name}`),
    hexAt: {
      en: `${THE_HEXAGON.en} at row {row}, col {col}`,
      de: `${THE_HEXAGON.de} in Zeile {row}, Spalte {col}`,
      es: `${THE_HEXAGON.es} de la fila {row}, columna {col}`,
    },
  },
);
