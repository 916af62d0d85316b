/** The colours of a board, each as `#rrggbb`. */
export interface Palette {
  /** Walls, borders and lettering. */
  readonly ink: string;
  /** What lies behind the board. */
  readonly paper: string;
  /** An empty cell. */
  readonly floor: string;
  readonly gridLine: string;
  /** A cell that nothing may enter. */
  readonly block: string;
  /** Whether the paper is dark, so that a kind picks light colours for its pieces. */
  readonly isDark?: boolean;
}

/** The game's own colours, for a white page. */
export const GAME_PALETTE: Palette = {
  ink: "#000000",
  paper: "#ffffff",
  floor: "#fbf5e6",
  gridLine: "#c9c0aa",
  block: "#39424e",
};

/** Black and greys that a photocopier keeps, on a floor left white for the pencil. */
export const PENCIL_PALETTE: Palette = {
  ...GAME_PALETTE,
  floor: "#ffffff",
  gridLine: "#999999",
  block: "#555555",
};

/** The colour of a page's text. */
export const INK = "#000000";

/** The colour of text that matters less, still dark enough to photocopy. */
export const MUTED_INK = "#4d4d4d";

/** The red, green and blue of a colour, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

export function colourOf(channels: Iterable<number>): string {
  const digits = Array.from(channels, (level) => Math.round(level).toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}

/** The colour that lies `share` of the way from one colour to another. */
export function blend(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  return colourOf(channelsOf(from).map((start, i) => start + (ends[i] - start) * share));
}

/** How light a colour looks, from 0 to 255. */
export function lightnessOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return lightnessOfChannels(red, green, blue);
}

export function lightnessOfChannels(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** How far apart two colours look, as the web's guidelines measure it: from 1, for equal, to 21. */
export function contrastOf(one: string, other: string): number {
  const [a, b] = [one, other].map((colour) => {
    const [red, green, blue] = channelsOf(colour).map((level) =>
      level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return Math.max(a / b, b / a);
}

export function isGrey(colour: string): boolean {
  return new Set(channelsOf(colour)).size === 1;
}

/** Black or white, whichever reads better on the colour. */
export function letteringOn(colour: string): string {
  return lightnessOf(colour) > 140 ? "#000000" : "#ffffff";
}
