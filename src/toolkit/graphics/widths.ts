import type { Face } from "./shapes.ts";

/** The width of one line of text. Each output format has its own, as each has its own fonts. */
export type Measure = (text: string, face: Face) => number;

/** Characters by their width, in hundredths of the type size. */
type WidthClasses = Readonly<Record<number, string>>;

const REGULAR: WidthClasses = {
  28: "'ijl",
  34: " I,./:;\\|",
  42: "()-[]ftr!",
  55: '"*J`csz',
  62: "?L_kvxyFTaeo",
  64: "$0123456789bdghnpqu{}",
  70: "ABEKPSVXYZ",
  80: "CNRU&DGHOQ",
  87: "#+<=>^w~M",
  102: "%Wm@",
};

const BOLD: WidthClasses = {
  35: " 'ijl",
  44: ",./:;I\\|-f",
  55: '!()[]`rt"*',
  65: "J_csz?Lx",
  72: "$0123456789EFTaekovybdghnpqu{}",
  78: "CPSYZABKRVX",
  88: "#+<=>DGHNU^~&OQ",
  105: "w@M%m",
  111: "W",
};

function byCharacter(classes: WidthClasses): ReadonlyMap<string, number> {
  return new Map(
    Object.entries(classes).flatMap(([width, characters]) =>
      Array.from(characters, (character) => [character, Number(width)] as const)
    ),
  );
}

const WIDTHS = { regular: byCharacter(REGULAR), bold: byCharacter(BOLD) };

/** Greek and Cyrillic letters, apart from the few that are as broad as a W. */
const ORDINARY_LETTER = /^(?![ЉЊЖМФШЩЫЮљњжфшщыюωΜ])[Α-ωЂ-џ]$/u;

function widthBeyondAscii(character: string): number {
  if (/[\p{Mn}\p{Bidi_Control}]/u.test(character)) return 0;
  // The thin space and the arrows of a list of moves.
  if (/[\u2009←-↓]/.test(character)) return character === "\u2009" ? 25 : 100;
  if (!ORDINARY_LETTER.test(character)) return 135;
  return /\p{Ll}/u.test(character) ? 82 : 95;
}

/**
 * The most that a line of SVG text can take. The viewer picks the font, so this allows for Arial
 * and also for the broader DejaVu Sans, which systems without Arial fall back on.
 */
export const widestInSvg: Measure = (text, { size, bold, heavy }) => {
  const widths = bold || heavy ? WIDTHS.bold : WIDTHS.regular;
  let total = 0;
  for (const character of text.normalize("NFD")) {
    total += widths.get(character) ?? widthBeyondAscii(character);
  }
  return total * size / 100;
};
