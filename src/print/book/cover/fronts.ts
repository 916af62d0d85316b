// The styles of front. Each draws over the ground, from the front's top left corner.

import type { Puzzle } from "../../../kinds/mod.ts";
import { shifted } from "../../../toolkit/graphics/blocks.ts";
import { blend } from "../../../toolkit/graphics/palette.ts";
import {
  circle,
  joined,
  polygon,
  rectangle,
  roundedRectangle,
} from "../../../toolkit/graphics/paths.ts";
import { boxCovering, pictureShape, whyBlurred } from "../../../toolkit/graphics/picture.ts";
import {
  type Box,
  group,
  inked,
  type Path,
  type Picture,
  type Point,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import { blankCard, GROUNDS, samplePanel, samplesOf, turned } from "../../artwork.ts";
import { warnOfLostWords } from "./colours.ts";
import { BLEED, type CoverStyle, type Design } from "./design.ts";
import { closeStack, frontWords, roundel } from "./lettering.ts";
import { posterOn, type Stage } from "./poster.ts";

/** In degrees clockwise. */
const TILT = -9;
/** The most cells a side that still read on a card. */
const SMALL_BOARD = 10;

function puzzlesOf({ job }: Design): Puzzle[] {
  return job.entries.map(({ puzzle }) => puzzle);
}

/** The front with its bleed. */
function faceOf({ job: { paper } }: Design): Box {
  return { x: 0, y: -BLEED, width: paper.width + BLEED, height: paper.height + 2 * BLEED };
}

/** None may lie within another, at which the rasteriser fails. */
function clipped(shapes: readonly Shape[], clip: Path): Shape {
  return { ...group(shapes, { x: 0, y: 0 }), clip };
}

function isWithin({ x, y }: Point, radius: number, box: Box): boolean {
  return x - radius >= box.x && x + radius <= box.x + box.width &&
    y - radius >= box.y && y + radius <= box.y + box.height;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Whether a piece of a poster is far enough from the front's edges. Its lettering is half its size. */
function isSafe(middle: Point, radius: number, { job: { paper }, safe }: Design): boolean {
  const box = { x: safe, y: safe, width: paper.width - 2 * safe, height: paper.height - 2 * safe };
  return isWithin(middle, 0.7 * radius, box);
}

/** The publisher's picture over all of a box, beyond which it runs on. */
function ownPicture(picture: Picture, box: Box, { job }: Design): Shape[] {
  const whole = boxCovering(picture, box);
  const fault = whyBlurred(picture, whole.width);
  if (fault) job.warnings.add(`The cover's picture ${fault}`);
  return [pictureShape(picture, whole)];
}

/** What fills a box: the publisher's picture, or else an upright poster on its dark. */
function artwork(box: Box, cells: number, shows: Stage["shows"], design: Design): Shape[] {
  const { coverImage, palette } = design;
  if (coverImage) return ownPicture(coverImage, box, design);
  // A board's border stays out of sight.
  const rim = 0.1 * box.width / cells;
  const corner = { x: box.x - rim, y: box.y - rim };
  const size = { width: box.width + 2 * rim, height: box.height + 2 * rim };
  const stage = { ...size, corner, angle: 0, cells, shows };
  return [
    inked(rectangle(box), { fill: blend(palette.paper, "#000000", 0.38) }),
    ...posterOn(stage, puzzlesOf(design), palette).shapes,
  ];
}

/** The back shows the first small puzzles, so these are the last, each of a new kind if it can be. */
function lastSamples(count: number, design: Design, shown?: Puzzle): Puzzle[] {
  const all = puzzlesOf(design);
  const small = all.filter(({ width, height }) => Math.max(width, height) <= SMALL_BOARD);
  const others = small.filter(({ kind }) => kind !== shown?.kind);
  return samplesOf([others, small, all].find(({ length }) => length > 0)!.toReversed(), count);
}

/** The words, and under them a board that runs off the edges, a puzzle as printed, and the count. */
function slant(design: Design): Shape[] {
  const { job, ground, palette, unit, margin, safe, coverImage } = design;
  const { width, height } = job.paper;
  const { heading, author } = frontWords({ size: 104, share: 0.3 }, design);
  const words = closeStack([author, heading], (design.series || design.volume ? 20 : 9) * unit);
  // The board's top edge rises this much toward the right, where it must still clear the words.
  const slope = Math.tan(TILT * Math.PI / 180);
  const rise = -slope * 0.95 * width;
  const top = Math.max(margin + words.height + rise + 12 * unit, 0.45 * height);
  const side = Math.min(126 * unit, 0.55 * (height - top));
  const diameter = 0.76 * side;
  const card = { x: safe + 0.6 * side, y: height - safe - 0.58 * side };
  const disc = { x: width - safe - 0.62 * diameter, y: height - safe - 0.62 * diameter };
  const corner = { x: 0.09 * width, y: top };
  const far = 2 * Math.max(width, height);
  const edgeAt = (x: number, lift: number): Point => ({
    x,
    y: top - lift + slope * (x - corner.x),
  });
  const below = (left: number, lift: number, lean: number = 0): Path =>
    polygon([edgeAt(left, lift), edgeAt(far, lift), { x: far, y: far }, {
      x: left + lean * (far - top),
      y: far,
    }]);

  const boards = (): Shape[] => {
    const reach = Math.max(0.97 * width, height - top + rise);
    const shows: Stage["shows"] = (middle, radius) =>
      isSafe(middle, radius, design) && distance(middle, card) > 0.6 * side &&
      distance(middle, disc) > 0.55 * diameter + radius / 2;
    const stage = { corner, angle: TILT, width: reach, height: reach, cells: 8, shows };
    const { shapes, puzzle } = posterOn(stage, puzzlesOf(design), palette);
    return [
      inked(below(corner.x - 8 * unit, 8 * unit, -slope), {
        fill: blend(palette.paper, "#000000", 0.38),
      }),
      clipped(shapes, below(corner.x, 0, -slope)),
      turned(samplePanel(lastSamples(1, design, puzzle)[0], side, job, ground), card, 6),
    ];
  };
  const { y } = edgeAt(width + BLEED, 0);
  const lower = { x: 0, y, width: width + BLEED, height: height + BLEED - y };
  return [
    // A shade of the ground runs on to the left, round the spine and over the back.
    inked(below(-far, 8 * unit), { fill: design.shade }),
    ...coverImage ? [clipped(ownPicture(coverImage, lower, design), below(0, 0))] : boards(),
    turned(roundel(diameter, design), disc, TILT),
    ...shifted(words, 0, Math.max(margin, (top - rise - words.height) / 2)).draw(),
  ];
}

/** A board or a picture over the whole front, and across it a band of the ground with the words. */
function band(design: Design): Shape[] {
  const { job, ground, accent, unit, safe, coverImage } = design;
  const { width, height } = job.paper;
  const { heading, author } = frontWords({ size: 70, share: 0.21, anchor: "middle" }, design);
  const words = closeStack([heading, author], 12 * unit);
  const padding = 22 * unit;
  const face = faceOf(design);
  const tall = words.height + 2 * padding;
  // The subject of a picture is seldom at its foot.
  const strip = { ...face, y: (coverImage ? 0.88 : 0.26) * (height - tall), height: tall };
  const diameter = Math.min(100 * unit, 0.45 * (height - tall));
  const inset = safe + 0.62 * diameter;
  const disc = { x: width - inset, y: coverImage ? inset : height - inset };
  const shows: Stage["shows"] = (middle, radius) =>
    isSafe(middle, radius, design) && distance(middle, disc) > 0.55 * diameter + radius &&
    Math.abs(middle.y - strip.y - tall / 2) > tall / 2 + radius;
  const rules = [strip.y + 6 * unit, strip.y + tall - 8 * unit]
    .map((y) => rectangle({ ...strip, y, height: 2 * unit }));
  return [
    clipped(artwork(face, 6, shows, design), rectangle(face)),
    inked(rectangle({ ...strip, x: -1, width: strip.width + 1 }), { fill: ground }),
    inked(joined(rules), { fill: accent }),
    ...shifted(words, 0, strip.y + padding).draw(),
    turned(roundel(diameter, design), disc, TILT),
  ];
}

/** The room between the heading at the top of a front and the author at its foot, and those words. */
function between(size: number, share: number, design: Design): { room: Box; words: Shape[] } {
  const { job: { paper }, unit, margin } = design;
  const { heading, author } = frontWords({ size, share, anchor: "middle" }, design);
  const top = margin + 6 * unit;
  const foot = paper.height - margin - author.height;
  const y = top + heading.height + 20 * unit;
  return {
    room: {
      x: margin,
      y,
      width: paper.width - 2 * margin,
      height: Math.max(1, foot - y - 16 * unit),
    },
    words: [...shifted(heading, 0, top).draw(), ...shifted(author, 0, foot).draw()],
  };
}

/** A quiet front, with a board or a picture seen through a round window. */
function roundWindow(design: Design): Shape[] {
  const { accent, unit } = design;
  const { room, words } = between(70, 0.22, design);
  const rim = Math.min(room.width, room.height) / 2;
  const radius = 0.94 * rim;
  const middle = { x: room.x + room.width / 2, y: room.y + room.height / 2 };
  const box = { x: middle.x - radius, y: middle.y - radius, width: 2 * radius, height: 2 * radius };
  const diameter = 0.56 * rim;
  const disc = { x: middle.x + 0.72 * rim, y: middle.y + 0.68 * rim };
  const shows: Stage["shows"] = (at, reach) =>
    distance(at, middle) + reach < radius && distance(at, disc) > 0.55 * diameter + reach;
  return [
    inked(circle(middle, rim - 2 * unit), { stroke: accent, width: 4 * unit }),
    clipped(artwork(box, 6, shows, design), circle(middle, radius)),
    turned(roundel(diameter, design), disc, 0),
    ...words,
  ];
}

const RAYS = 14;

function sunburst({ x, y }: Point, reach: number): Path {
  const at = (turn: number): Point => ({
    x: x + reach * Math.sin(turn * Math.PI / RAYS),
    y: y + reach * Math.cos(turn * Math.PI / RAYS),
  });
  return joined(
    Array.from({ length: RAYS }, (_, i) => polygon([{ x, y }, at(2 * i - 0.5), at(2 * i + 0.5)])),
  );
}

/** Two puzzles as printed, and over them a solved one, as if they had been dealt onto the front. */
function hand(room: Box, design: Design): Shape[] {
  const { job, ground, shade } = design;
  const side = Math.min(0.62 * room.width, 0.64 * room.height);
  const at = (across: number, down: number): Point => (
    { x: room.x + room.width / 2 + across * side, y: room.y + room.height / 2 + down * side }
  );
  const inset = { x: 0.04 * side, y: 0.04 * side, width: 0.92 * side, height: 0.92 * side };
  const poster = artwork(inset, 5, (middle, radius) => isWithin(middle, radius, inset), design);
  const solved = blankCard(side, ground, [clipped(poster, roundedRectangle(inset, 0.02 * side))]);
  const [first, second = first] = lastSamples(2, design)
    .map((puzzle) => samplePanel(puzzle, 0.8 * side, job, ground));
  return [
    clipped(
      [inked(sunburst(at(0, 0), job.paper.height), { fill: shade })],
      rectangle(faceOf(design)),
    ),
    turned(first, at(-0.39, -0.31), -11),
    turned(second, at(0.39, -0.31), 10),
    turned(solved, at(0, 0.25), -3),
  ];
}

/** A loud front, with a hand of puzzles under the words, or else the words on the picture itself. */
function cards(design: Design): Shape[] {
  const { coverImage, unit } = design;
  const { room, words } = between(84, 0.23, design);
  const face = faceOf(design);
  if (coverImage) warnOfLostWords(words, coverImage, boxCovering(coverImage, face), design);
  const diameter = Math.min(100 * unit, 0.4 * room.height);
  const disc = {
    x: room.x + room.width - 0.5 * diameter,
    y: room.y + room.height - 0.55 * diameter,
  };
  return [
    ...coverImage
      ? [clipped(ownPicture(coverImage, face, design), rectangle(face))]
      : hand(room, design),
    turned(roundel(diameter, design), disc, -TILT),
    ...words,
  ];
}

/** A style of front. */
export interface Front {
  draw(design: Design): Shape[];
  /** Colours that suit it, each list as `coverColours` would give it. */
  readonly schemes: readonly (readonly string[])[];
}

export const FRONTS: Readonly<Record<CoverStyle, Front>> = {
  slant: { draw: slant, schemes: GROUNDS.map((ground) => [ground]) },
  band: {
    draw: band,
    schemes: ["#ffd23f", "#ff9d6e", "#7fe3c0", "#9fd6ff"].map((ground) => [ground, "#171a45"]),
  },
  window: {
    draw: roundWindow,
    schemes: ["#9c1c2b", "#14467f", "#0b5d4b", "#5b2a86"].map((accent) => ["#f8f0dd", accent]),
  },
  cards: { draw: cards, schemes: [["#c81e32"], ["#0b5cc0"], ["#00735a"], ["#8428b0"]] },
};
