// What is noted on a wire board: the player's marks, what hints have proved, and the step on show.
import { type Grid, neighbour } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { CELL, FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { blend } from "../../../toolkit/graphics/palette.ts";
import {
  circle,
  forEach,
  joined,
  line,
  polyline,
  roundedRectangle,
} from "../../../toolkit/graphics/paths.ts";
import {
  centredText,
  group,
  inked,
  type Path,
  type Point,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { CORNERS, crossPath, inCorner, ORIGIN } from "../../../toolkit/ui/marks.ts";
import { type TileLook, wireShapes } from "../drawing/wires.ts";
import type { Diagram, Edge, HintStep, Note, Notes } from "../explain/notes.ts";
import type { Mark, TilesState } from "./game.ts";
import { MESSAGES } from "./messages.ts";

// A step is drawn on a dark board in both themes.
const NIGHT = "#141925";
const GROUND = "#1f2738";
const AREA = "#5c3a12";
const KNOWN = "#4a86cf";
const SURE = "#5aa9ff";
const WHITE = "#ffffff";
const SUPPOSED = { wire: "#d9b3ff", ground: "#4a2d7a" };
const FIGURE = "#ffa726";
const TROUBLE = "#ff6b5e";
const OWN = "#5fe394";

/** How far a stub reaches into its tile. */
const STUB = 0.36 * CELL;

function isSettled({ tiling }: Grid, { wired, bare }: Note): boolean {
  return (wired | bare) === tiling.allSides;
}

function edgesOf({ tiling }: Grid, cell: number, sides: number): Edge[] {
  return tiling.sides.filter((side) => side & sides).map((side) => [cell, side]);
}

/** The point on the way from the middle of a cell to one of its sides. */
function toward(grid: Grid, [cell, side]: Edge, distance: number): Point {
  return geometryOf(grid).towards(positionOf(grid, cell), side, distance);
}

/** Lines from the sides of cells, `length` inward. */
function spokes(grid: Grid, edges: readonly Edge[], length: number): Path {
  return forEach(edges, (edge, pen) => {
    polyline([toward(grid, edge, CELL / 2), toward(grid, edge, CELL / 2 - length)])(pen);
  });
}

function crosses(grid: Grid, edges: readonly Edge[], arm: number): Path {
  return forEach(edges, (edge, pen) => crossPath(toward(grid, edge, CELL / 2 - 15), arm)(pen));
}

function cornerShape(grid: Grid, cell: number, corner: number, mark: readonly Shape[]): Shape {
  return inCorner(geometryOf(grid), positionOf(grid, cell), corner, mark);
}

/** A stroke with a dark rim, which shows on any tile. */
function rimmed(path: Path, colour: string, width: number): Shape[] {
  const stroke = inked(path, { stroke: colour, width, cap: "round" });
  return [{ ...stroke, stroke: NIGHT, width: width + 5 }, stroke];
}

/** The turns that a tile cannot take, each small and struck through, in its corners. */
function struckShapes(grid: Grid, { cell, struck }: Note): Shape[] {
  return struck.map((tile, i) => {
    const wires = edgesOf(grid, cell, tile).map(([, side]) => {
      const { x, y } = geometryOf(grid).headingOf(side);
      return line(0, 0, 12.5 * x, 12.5 * y);
    });
    return cornerShape(grid, cell, CORNERS.spare[i], [
      inked(circle(ORIGIN, 14), { fill: NIGHT, stroke: TROUBLE, width: 2.3 }),
      inked(line(-9.5, 9.5, 9.5, -9.5), { stroke: TROUBLE, width: 2.3 }),
      inked(joined(wires), { stroke: WHITE, width: 3.8, cap: "round" }),
    ]);
  });
}

/** Certain wires, whole on a tile that is settled, and a cross on each other side that has none. */
function noteShapes(grid: Grid, notes: readonly Note[], colour: string = SURE): Shape[] {
  const open = notes.filter((note) => !isSettled(grid, note));
  const wiresOf = (some: readonly Note[]) =>
    some.flatMap(({ cell, wired }) => edgesOf(grid, cell, wired));
  const wires = [
    spokes(grid, wiresOf(open), STUB),
    spokes(grid, wiresOf(notes.filter((note) => isSettled(grid, note))), CELL / 2),
  ];
  return [
    ...rimmed(joined(wires), colour, 6),
    ...rimmed(
      crosses(grid, open.flatMap(({ cell, bare }) => edgesOf(grid, cell, bare)), 6),
      colour,
      4,
    ),
    ...open.flatMap((note) => struckShapes(grid, note)),
  ];
}

function tickShapes(): Shape[] {
  return rimmed(polyline([{ x: -9, y: 1 }, { x: -2, y: 8 }, { x: 9, y: -7 }]), SURE, 4);
}

/** The notes on a board in play. A tile that lies as its note settles it gets only a tick. */
export function keptNoteShapes(grid: Grid, notes: readonly Note[], tiles: Uint8Array): Shape[] {
  const isRight = (note: Note): boolean => isSettled(grid, note) && note.wired === tiles[note.cell];
  const tick = tickShapes();
  return [
    ...noteShapes(grid, notes.filter((note) => !isRight(note))),
    ...notes.filter(isRight).map(({ cell }) => cornerShape(grid, cell, CORNERS.state, tick)),
  ];
}

/** The player's own marks. They lie across the side itself, where those of hints lie within a tile. */
export function ownMarkShapes(grid: Grid, marks: readonly Mark[]): Shape[] {
  const edges = (wired: boolean): Edge[] =>
    marks.filter(({ isWired }) => isWired === wired).map(({ edge }) => edge);
  const bare = forEach(
    edges(false),
    (edge, pen) => crossPath(toward(grid, edge, CELL / 2), 8)(pen),
  );
  return [...rimmed(spokes(grid, edges(true), 14), OWN, 10), ...rimmed(bare, OWN, 5)];
}

/** A tile as a step shows it. */
export interface DraftTile {
  readonly tile: number;
  readonly look: TileLook;
}

/**
 * The board under a step, drawn as a plan with no light in it. A tile that is locked, established or
 * supposed lies as the reasoning has it. The rest are faint, as their turns prove nothing.
 */
export function draftTiles(
  grid: Grid,
  { tiles, locked }: TilesState,
  { diagram }: HintStep,
  { sure, supposed }: Notes,
): (cell: number) => DraftTile {
  const settledIn = (notes: readonly Note[]): Map<number, number> =>
    new Map(notes.filter((note) => isSettled(grid, note)).map(({ cell, wired }) => [cell, wired]));
  const known = settledIn(sure);
  const assumed = settledIn(supposed);
  const area = new Set(
    diagram?.kind === "island" || diagram?.kind === "region" ? diagram.cells : [],
  );
  return (cell) => {
    const isKnown = locked[cell] || known.has(cell);
    const isAssumed = assumed.has(cell);
    const background = area.has(cell) ? AREA : isAssumed ? SUPPOSED.ground : GROUND;
    const colour = isAssumed ? SUPPOSED.wire : isKnown ? KNOWN : blend(background, WHITE, 0.26);
    const tile = assumed.get(cell) ?? known.get(cell) ?? tiles[cell];
    return { tile, look: { background, colour, width: 11 } };
  };
}

function diagramShapes(grid: Grid, { wires }: Diagram): Shape[] {
  const far = (
    [cell, side]: Edge,
  ): Edge => [neighbour(grid, cell, side), grid.tiling.opposite(side)];
  return rimmed(spokes(grid, [...wires, ...wires.map(far)], CELL / 2), FIGURE, 13);
}

/** The wires of a step: those that it rests on, speaks of, tries and finds. */
export function stepWireShapes(grid: Grid, step: HintStep, { sure, supposed }: Notes): Shape[] {
  const { cell, tile, isSupposed, wires, tried = 0, diagram } = step;
  const trial = spokes(grid, edgesOf(grid, cell, tried), CELL / 2);
  const found = tile === undefined || isSupposed ? [] : [{ ...positionOf(grid, cell), tile }];
  return [
    ...noteShapes(grid, sure.filter((note) => !isSettled(grid, note))),
    ...noteShapes(grid, supposed.filter((note) => !isSettled(grid, note)), SUPPOSED.wire),
    ...diagram ? diagramShapes(grid, diagram) : rimmed(spokes(grid, wires, STUB), WHITE, 9),
    inked(trial, { stroke: NIGHT, width: 18, cap: "round" }),
    inked(trial, { stroke: TROUBLE, width: 11, dash: [13, 6] }),
    ...wireShapes(geometryOf(grid), found, { colour: NIGHT, width: 17 }),
    ...wireShapes(geometryOf(grid), found, { colour: WHITE, width: 12 }),
  ];
}

/** What goes over all else: the crosses and frames of a step, and its count of steps. */
export function stepFrameShapes(grid: Grid, step: HintStep, pixel: number): Shape[] {
  const { cell, isSupposed, tiles, gaps, diagram, finds } = step;
  const frames = (cells: readonly number[], inset: number): Path =>
    joined(cells.map((cell) => geometryOf(grid).cellPath(positionOf(grid, cell), inset, 12)));
  const others = [...tiles, ...finds.map((note) => note.cell)]
    .filter((other) => other !== cell && !diagram?.cells.includes(other));
  const colour = !isSupposed ? SURE : finds.length > 0 ? SUPPOSED.wire : TROUBLE;
  const counted = diagram?.kind === "route"
    ? diagram.cells.slice(1)
    : diagram?.steps
    ? diagram.cells
    : [];
  // The tile that is out of reach, or at the end of a route.
  const spokenOf = diagram?.kind === "region" ? diagram.cells.slice(0, 1) : counted.slice(-1);
  return [
    ...rimmed(frames(others, 5), WHITE, 2),
    ...rimmed(frames(spokenOf, 3), FIGURE, 6),
    ...rimmed(frames([cell], 1), colour, 6),
    ...rimmed(crosses(grid, gaps, 7), WHITE, 5),
    ...counted.map((cell, i) => countShape(grid, cell, diagram!.steps?.[i] ?? i + 1, pixel)),
  ];
}

/** A number in the corner of a tile, unlike a station's in shape. On a small tile it takes more room, to stay legible. */
function countShape(grid: Grid, cell: number, count: number, pixel: number): Shape {
  const growth = Math.max(1, Math.min(0.45 * pixel, 2.2));
  const inward = 9 * (growth - 1);
  const tag = [
    inked(roundedRectangle({ x: -15, y: -15, width: 30, height: 30 }, 5), {
      fill: FIGURE,
      stroke: NIGHT,
      width: 3,
    }),
    centredText(String(count), ORIGIN, { size: count < 10 ? 25 : 20, bold: true, fill: NIGHT }),
  ];
  return cornerShape(grid, cell, CORNERS.number, [group(tag, { x: inward, y: inward }, growth)]);
}

/** A key to the marks of a step or, without one, to all that hints draw. Each fills the first cell. */
export function hintLegend(
  grid: Grid,
  step?: HintStep,
  sure: readonly Note[] = [],
): (readonly [name: Message, shapes: Shape[]])[] {
  const plate = (fill: string): Shape => inked(geometryOf(grid).cellPath(FIRST_CELL), { fill });
  const through = spokes(grid, edgesOf(grid, 0, 1 | grid.tiling.opposite(1)), CELL / 2);
  const wire = (stroke: string, dash?: [number, number]): Shape =>
    inked(through, { stroke, width: 22, dash });
  const cross = (stroke: string): Shape =>
    inked(crossPath(geometryOf(grid).centreOf(FIRST_CELL), 22), {
      stroke,
      width: 14,
      cap: "round",
    });
  const kind = step?.diagram?.kind;
  const entries: [isShown: unknown, name: Message, ...shapes: Shape[]][] = [
    [step?.tile !== undefined || step?.wires.length, MESSAGES.keyWire, wire(WHITE)],
    [step?.gaps.length, MESSAGES.keyGap, cross(WHITE)],
    [sure.some((note) => note.wired && note.cell !== step?.cell), MESSAGES.keyProved, wire(SURE)],
    [sure.some((note) => note.bare && !isSettled(grid, note)), MESSAGES.keyProvedBare, cross(SURE)],
    [step?.isSupposed, MESSAGES.keySupposed, plate(SUPPOSED.ground), wire(SUPPOSED.wire)],
    [step?.tried, MESSAGES.keyRuledOut, wire(TROUBLE, [24, 12])],
    [kind && kind !== "region", MESSAGES.keyFault, wire(FIGURE)],
    [kind === "region", MESSAGES.keyRegion, plate(AREA), countShape(grid, 0, 3, Infinity)],
    [false, MESSAGES.keyRight, group(tickShapes(), geometryOf(grid).centreOf(FIRST_CELL), 3)],
  ];
  return entries.filter(([isShown]) => !step || isShown)
    .map(([, name, ...shapes]) => [name, [plate(GROUND), ...shapes]]);
}
