/** The colours of a board, each as `#rrggbb`. */
export interface Palette {
  /** Walls, borders and lettering. */
  readonly ink: string;
  /** What lies behind the board. */
  readonly paper: string;
  /** An empty cell. */
  readonly floor: string;
  readonly gridLine: string;
  readonly block: string;
  readonly litTile: string;
  readonly darkTile: string;
  /** Walls among lit and dark tiles, which must stand out from both. */
  readonly tileWall: string;
  /** A wire at the station. */
  readonly nearWire: string;
  /** A wire at the limit of the radius. */
  readonly farWire: string;
  /** A wire that is joined to the station but beyond the radius. */
  readonly outOfRangeWire: string;
  readonly cutOffWire: string;
  readonly station: string;
  /** Red, green, blue, yellow and silver, which robots of other names take in turn. */
  readonly robots: readonly string[];
}

/** The game's own colours, for a white page. */
export const GAME_PALETTE: Palette = {
  ink: "#000000",
  paper: "#ffffff",
  floor: "#fbf5e6",
  gridLine: "#c9c0aa",
  block: "#39424e",
  litTile: "#fff4d6",
  darkTile: "#39424e",
  tileWall: "#000000",
  nearWire: "#c2340a",
  farWire: "#f2b13c",
  outOfRangeWire: "#e0b872",
  cutOffWire: "#aab4c0",
  station: "#14539a",
  robots: ["#c92a2a", "#237a3b", "#1b5fb8", "#f2b705", "#aeb4bc"],
};

/** Black and greys that a photocopier keeps, on a floor left white for the pencil. */
export const PENCIL_PALETTE: Palette = {
  ...GAME_PALETTE,
  floor: "#ffffff",
  gridLine: "#999999",
  block: "#555555",
  station: "#000000",
};

/** The colour of a page's text. */
export const INK = "#000000";

/** The colour of text that matters less, still dark enough to photocopy. */
export const MUTED_INK = "#555555";

/** The red, green and blue of a colour, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The colour that lies `share` of the way from one colour to another. */
export function blend(from: string, to: string, share: number): string {
  const ends = channelsOf(to);
  const mixed = channelsOf(from).map((start, i) => Math.round(start + (ends[i] - start) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever reads better on the colour. */
export function letteringOn(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "#000000" : "#ffffff";
}
