// What hints draw on a wire board: the notes that they leave, and the step on show.
import { ALL_SIDES, directionsOf, opposite, SIDE } from "../../../grid/direction.ts";
import { neighbour } from "../../../grid/grid.ts";
import { positionOf, type Size } from "../../../grid/position.ts";
import { CELL, cellBox, centreOf, HEADING } from "../../../toolkit/graphics/cells.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import {
  circle,
  forEach,
  joined,
  line,
  polyline,
  roundedRectangle,
} from "../../../toolkit/graphics/paths.ts";
import { blend } from "../../../toolkit/graphics/palette.ts";
import {
  centredText,
  group,
  inked,
  type Path,
  type Point,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import { type TileLook, wireShapes } from "../drawing/wires.ts";
import type { Diagram, Edge, HintStep, Note, Notes } from "../explain/notes.ts";
import type { TilesState } from "./game.ts";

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

/** How far a stub reaches into its tile. */
const STUB = 0.36 * CELL;

function isSettled({ wired, bare }: Note): boolean {
  return (wired | bare) === ALL_SIDES;
}

function edgesOf(cell: number, sides: number): Edge[] {
  return directionsOf(sides).map((direction) => [cell, SIDE[direction]]);
}

/** The point on the way from the middle of a cell to one of its sides. */
function toward(size: Size, [cell, side]: Edge, distance: number): Point {
  const { x, y } = centreOf(positionOf(size, cell)), out = HEADING[directionsOf(side)[0]];
  return { x: x + out.x * distance, y: y + out.y * distance };
}

/** Lines from the sides of cells, `length` inward. */
function spokes(size: Size, edges: readonly Edge[], length: number): Path {
  return forEach(edges, (edge, pen) => {
    const from = toward(size, edge, CELL / 2), to = toward(size, edge, CELL / 2 - length);
    line(from.x, from.y, to.x, to.y)(pen);
  });
}

function crosses(size: Size, edges: readonly Edge[], arm: number): Path {
  return forEach(edges, (edge, pen) => {
    const { x, y } = toward(size, edge, CELL / 2 - 15);
    joined([arm, -arm].map((rise) => line(x - arm, y - rise, x + arm, y + rise)))(pen);
  });
}

/** A stroke with a dark rim, which shows on any tile. */
function rimmed(path: Path, colour: string, width: number): Shape[] {
  const stroke = inked(path, { stroke: colour, width, cap: "round" });
  return [{ ...stroke, stroke: NIGHT, width: width + 5 }, stroke];
}

/** The turns that a tile cannot take, each small and struck through, in its corners. */
function struckShapes(size: Size, { cell, struck }: Note): Shape[] {
  const { x, y } = cellBox(positionOf(size, cell));
  return struck.map((tile, i) =>
    group(
      [
        inked(circle({ x: 50, y: 50 }, 56), { fill: NIGHT, stroke: TROUBLE, width: 9 }),
        inked(line(12, 88, 88, 12), { stroke: TROUBLE, width: 9 }),
        inked(spokes(size, edgesOf(0, tile), 50), { stroke: WHITE, width: 15, cap: "round" }),
      ],
      { x: x + (i === 0 ? 9 : 66), y: y + (i === 2 ? 9 : 66) },
      0.25,
    )
  );
}

/** Certain wires, whole on a tile that is settled, and a cross on each other side that has none. */
function noteShapes(size: Size, notes: readonly Note[], colour: string = SURE): Shape[] {
  const open = notes.filter((note) => !isSettled(note));
  const wiresOf = (some: readonly Note[]) =>
    some.flatMap(({ cell, wired }) => edgesOf(cell, wired));
  const wires = [
    spokes(size, wiresOf(open), STUB),
    spokes(size, wiresOf(notes.filter(isSettled)), CELL / 2),
  ];
  return [
    ...rimmed(joined(wires), colour, 6),
    ...rimmed(crosses(size, open.flatMap(({ cell, bare }) => edgesOf(cell, bare)), 6), colour, 4),
    ...open.flatMap((note) => struckShapes(size, note)),
  ];
}

/** The notes on a board in play. A tile that lies as its note settles it gets only a tick. */
export function keptNoteShapes(size: Size, notes: readonly Note[], tiles: Uint8Array): Shape[] {
  const isRight = (note: Note): boolean => isSettled(note) && note.wired === tiles[note.cell];
  const ticks = forEach(notes.filter(isRight), ({ cell }, pen) => {
    const { x, y } = cellBox(positionOf(size, cell));
    polyline([{ x: x + 72, y: y + 20 }, { x: x + 79, y: y + 27 }, { x: x + 90, y: y + 12 }])(pen);
  });
  return [...noteShapes(size, notes.filter((note) => !isRight(note))), ...rimmed(ticks, SURE, 4)];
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
  { tiles, locked }: TilesState,
  { figure }: HintStep,
  { sure, supposed }: Notes,
): (cell: number) => DraftTile {
  const settledIn = (notes: readonly Note[]): Map<number, number> =>
    new Map(notes.filter(isSettled).map(({ cell, wired }) => [cell, wired]));
  const known = settledIn(sure), assumed = settledIn(supposed);
  const area = new Set(figure?.kind === "island" || figure?.kind === "reach" ? figure.cells : []);
  return (cell) => {
    const isKnown = locked[cell] || known.has(cell), isAssumed = assumed.has(cell);
    const background = area.has(cell) ? AREA : isAssumed ? SUPPOSED.ground : GROUND;
    const colour = isAssumed ? SUPPOSED.wire : isKnown ? KNOWN : blend(background, WHITE, 0.26);
    const tile = assumed.get(cell) ?? known.get(cell) ?? tiles[cell];
    return { tile, look: { background, colour, width: 11 } };
  };
}

function figureShapes(size: Size, { wires }: Diagram): Shape[] {
  const far = ([cell, side]: Edge): Edge => [neighbour(size, cell, side), opposite(side)];
  return rimmed(spokes(size, [...wires, ...wires.map(far)], CELL / 2), FIGURE, 13);
}

/** The wires of a step: those that it rests on, speaks of, tries and finds. */
export function stepWireShapes(size: Size, step: HintStep, { sure, supposed }: Notes): Shape[] {
  const { cell, tile, isSupposed, wires, tried = 0, figure } = step;
  const trial = spokes(size, edgesOf(cell, tried), CELL / 2);
  const found = tile === undefined || isSupposed ? [] : [{ ...positionOf(size, cell), tile }];
  return [
    ...noteShapes(size, sure.filter((note) => !isSettled(note))),
    ...noteShapes(size, supposed.filter((note) => !isSettled(note)), SUPPOSED.wire),
    ...figure ? figureShapes(size, figure) : rimmed(spokes(size, wires, STUB), WHITE, 9),
    inked(trial, { stroke: NIGHT, width: 18, cap: "round" }),
    inked(trial, { stroke: TROUBLE, width: 11, dash: [13, 6] }),
    ...wireShapes(geometryOf({}), found, { colour: NIGHT, width: 17 }),
    ...wireShapes(geometryOf({}), found, { colour: WHITE, width: 12 }),
  ];
}

/** What goes over all else: the crosses and frames of a step, and the count along a route. */
export function stepFrameShapes(size: Size, step: HintStep): Shape[] {
  const { cell, isSupposed, tiles, gaps, figure, finds } = step;
  const frames = (cells: readonly number[], inset: number): Path =>
    joined(cells.map((cell) => roundedRectangle(cellBox(positionOf(size, cell), inset), 12)));
  const others = [...tiles, ...finds.map((note) => note.cell)]
    .filter((other) => other !== cell && !figure?.cells.includes(other));
  const colour = !isSupposed ? SURE : finds.length > 0 ? SUPPOSED.wire : TROUBLE;
  const counted = figure?.kind === "route" ? figure.cells.slice(1) : [];
  // The tile that is out of reach, or at the end of a route.
  const spokenOf = figure?.kind === "reach" ? figure.cells.slice(0, 1) : counted.slice(-1);
  return [
    ...rimmed(frames(others, 5), WHITE, 2),
    ...rimmed(frames(spokenOf, 3), FIGURE, 6),
    ...rimmed(frames([cell], 1), colour, 6),
    ...rimmed(crosses(size, gaps, 7), WHITE, 5),
    ...counted.flatMap((cell, i) => {
      const { x, y } = cellBox(positionOf(size, cell)), at = { x: x + 21, y: y + 21 };
      return [
        inked(circle(at, 16), { fill: FIGURE, stroke: NIGHT, width: 3 }),
        centredText(String(i + 1), at, { size: 22, bold: true, fill: NIGHT }),
      ];
    }),
  ];
}
