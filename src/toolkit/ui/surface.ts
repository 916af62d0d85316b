import { CELL, type Geometry, geometryOf } from "../graphics/geometry.ts";
import type { Box, Point } from "../graphics/shapes.ts";
import { outlineReach } from "../graphics/walls.ts";
import type { Tiled } from "../../grid/tiling.ts";
import { whyOffBoard } from "../../core/error_wording.ts";
import { type Position, samePosition } from "../../grid/position.ts";
import { Brush } from "./brush.ts";
import { hasTouchScreen, Parts, prefersStillness, type ViewportPoint } from "./dom.ts";
import { beaconShapes } from "./marks.ts";
import { type Scale, scaleWithin } from "./sprites.ts";
import { type Theme, themeOf } from "./theme.ts";

/** What the surface shows. */
export interface Scene {
  readonly outline: Tiled & { readonly wrap?: boolean };
  /** Whether the board opens whole however small its cells then are. */
  readonly opensWhole?: boolean;
  /** Takes the colours to paint in. */
  dress(theme: Theme): void;
  /** Paints one frame, and says whether something is still moving. */
  paint(brush: Brush): boolean;
}

/** A movement that starts now. It is over at once for a player who asked for reduced motion. */
export class Motion {
  readonly #start = performance.now();
  readonly #duration: number;

  constructor(milliseconds: number) {
    this.#duration = prefersStillness() ? 0 : milliseconds;
  }

  /** The share of the way still to go: from 1, slowing down to exactly 0. */
  remaining(): number {
    const elapsed = performance.now() - this.#start;
    return elapsed >= this.#duration ? 0 : (1 - elapsed / this.#duration) ** 2;
  }
}

// The sides of cells, in CSS pixels. A board opens whole if its cells are then `usable`.
const FINGER = { usable: 18, comfortable: 36 };
const POINTER = { usable: 11, comfortable: 28 };
const SMALLEST_CELL = 4;
const LARGEST_CELL = 110;
const LARGEST_ZOOM = 64;
const ZOOM_STEP = 1.4;
const PADDING = 7;
const BEACON_MS = 900;

const MARKUP = `<div id="frame" class="frame">
<div id="board" class="board" tabindex="0" role="application">
<div id="extent" class="extent">
<canvas id="canvas"></canvas><div><div id="cells"></div></div>
</div></div></div>`;

/** The window onto a board: it fits, zooms and scrolls, and paints only what is in view. */
export class Surface {
  /** The cell last pointed at or brought into view, which zooming keeps in sight. */
  worked?: Position;

  /** The part that scrolls, and takes the keyboard's focus. */
  readonly viewport: HTMLElement;
  /** The board within that, which takes the pointer. */
  readonly extent: HTMLElement;

  readonly #stage: HTMLElement;
  readonly #cells: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #brush: Brush;
  readonly #onLayOut: () => void;
  #theme: Theme;
  /** The side of a cell in CSS pixels, with the least and the most that zooming allows. */
  #sides = { least: 0, present: 0, most: 0 };
  #scene?: Scene;
  #part?: Box;
  /** The side of a cell that the player chose, in CSS pixels. */
  #zoomed?: number;
  /** A smaller side, for as long as that is needed to keep some cells in view. */
  #framed?: number;
  #scale!: Scale;
  #frameRequested = false;
  #found?: { readonly at: Position; readonly motion: Motion };

  /** Fills an element, and follows its size until `closed` aborts. */
  constructor(stage: HTMLElement, closed: AbortSignal, onLayOut: () => void = () => {}) {
    const parts = new Parts(stage);
    stage.innerHTML = MARKUP;
    this.#stage = stage;
    this.viewport = parts.get("board");
    this.extent = parts.get("extent");
    this.#cells = parts.get("cells");
    this.#canvas = parts.get("canvas");
    this.#brush = new Brush(this.#canvas);
    this.#theme = themeOf(stage);
    this.#onLayOut = onLayOut;
    this.viewport.addEventListener("scroll", () => this.redraw());
    const observer = new ResizeObserver(() => this.#layOut());
    observer.observe(stage);
    closed.addEventListener("abort", () => observer.disconnect());
    this.#followPixels(closed);
  }

  /** The browser's zoom changes the size of a pixel, and perhaps not that of the stage. */
  #followPixels(closed: AbortSignal): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.#layOut();
      this.#followPixels(closed);
    }, { once: true, signal: closed });
  }

  get geometry(): Geometry {
    return geometryOf(this.#scene!.outline);
  }

  /** The side of a CSS pixel, in the units of the board's shapes. */
  get pixel(): number {
    return this.#brush.pixel;
  }

  /** Whether part of the board is out of view. */
  get scrolls(): boolean {
    return this.viewport.style.overflow.includes("scroll");
  }

  /** Whether the board is large enough to zoom. */
  get zooms(): boolean {
    return this.#sides.most > this.#sides.least;
  }

  /** The side of a cell in CSS pixels, if the player has chosen one. */
  get zoomed(): number | undefined {
    return this.#zoomed;
  }

  set zoomed(side: number) {
    this.#zoomed = side;
    this.#layOut();
  }

  /** Whether zooming in (1) or out (-1) would change anything. */
  canZoom(way: 1 | -1): boolean {
    const { least, present, most } = this.#sides;
    return way > 0 ? present < most : present > least;
  }

  focus(): void {
    this.viewport.focus({ preventScroll: true });
  }

  /** Shows a scene, or a part of its board, in the theme that the stage has at present. */
  show(scene: Scene, part?: Box): void {
    if (scene.outline !== this.#scene?.outline) {
      this.#zoomed = this.#framed = this.#found = undefined;
    }
    this.#scene = scene;
    this.#part = part;
    scene.dress(this.#theme = themeOf(this.#stage));
    this.#layOut();
  }

  /** Paints before the next frame, once however often it is asked. */
  redraw(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.#paint();
    });
  }

  /** Zooms in (1) or out (-1), about the cell being worked on unless that is scrolled away. */
  zoom(way: 1 | -1): void {
    if (!this.zooms) return;
    const { left, right, top, bottom } = this.viewport.getBoundingClientRect();
    const { worked } = this;
    const point = worked && this.#middleOf(worked);
    const isInView = point && point.clientX >= left && point.clientX <= right &&
      point.clientY >= top && point.clientY <= bottom;
    const middle = { clientX: (left + right) / 2, clientY: (top + bottom) / 2 };
    this.zoomAt(ZOOM_STEP ** way, isInView ? point : middle);
    if (isInView) this.reveal(worked);
  }

  /** Scales the board so that what lay under one point of the viewport lies under another. */
  zoomAt(factor: number, from: ViewportPoint, to: ViewportPoint = from): void {
    const before = this.#cells.getBoundingClientRect();
    this.#zoomed = factor * this.#sides.present;
    this.#framed = undefined;
    this.#layOut();
    const after = this.#cells.getBoundingClientRect();
    const growth = after.width / before.width;
    this.viewport.scrollBy(
      after.left + (from.clientX - before.left) * growth - to.clientX,
      after.top + (from.clientY - before.top) * growth - to.clientY,
    );
    this.redraw();
  }

  #middleOf(at: Position): ViewportPoint {
    const { left, top, width, height } = this.#cells.getBoundingClientRect();
    const board = this.geometry.boardBox(this.#scene!.outline);
    const { x, y } = this.geometry.centreOf(at);
    return { clientX: left + x * width / board.width, clientY: top + y * height / board.height };
  }

  /** A point of the viewport, in the units of the board's shapes. */
  pointAt({ clientX, clientY }: ViewportPoint): Point {
    const { left, top, width, height } = this.#cells.getBoundingClientRect();
    const board = this.geometry.boardBox(this.#scene!.outline);
    return {
      x: (clientX - left) * board.width / width,
      y: (clientY - top) * board.height / height,
    };
  }

  /** The cell under a point of the viewport. */
  positionAt(point: ViewportPoint): Position | undefined {
    const at = this.geometry.positionAt(this.pointAt(point));
    return whyOffBoard(this.#scene!.outline, at) ? undefined : at;
  }

  /** Scrolls a cell to the middle of the window, unless it is well in view. */
  reveal({ row, col }: Position): void {
    this.worked = { row, col };
    this.#scrollTo(this.worked, this.worked);
  }

  /** Centres the cells between two corners, unless they are well in view. */
  #scrollTo(topLeft: Position, bottomRight: Position): void {
    const { viewport } = this;
    const { left, top } = viewport.getBoundingClientRect();
    const [first, last] = [topLeft, bottomRight].map((at) => this.#middleOf(at));
    const margin = this.#sides.present;
    const scroll = (start: number, end: number, length: number): number =>
      start < margin || end + margin > length ? (start + end - length) / 2 : 0;
    viewport.scrollBy(
      scroll(first.clientX - left, last.clientX - left, viewport.clientWidth),
      scroll(first.clientY - top, last.clientY - top, viewport.clientHeight),
    );
  }

  /** Brings all of some cells into view, zooming out until {@linkcode unframe} if it must. */
  frame(cells: readonly Position[]): void {
    const [first, last] = [Math.min, Math.max].map((most) =>
      cells.reduce((a, b) => ({ row: most(a.row, b.row), col: most(a.col, b.col) }))
    );
    const rowShare = this.geometry.rowStep / CELL;
    this.#framed = Math.min(
      this.#stage.clientWidth / (last.col - first.col + 2),
      this.#stage.clientHeight / (last.row - first.row + 2) / rowShare,
    );
    this.#layOut();
    this.worked = cells[0];
    this.#scrollTo(first, last);
  }

  unframe(): void {
    if (this.#framed === undefined) return;
    this.#framed = undefined;
    this.#layOut();
    if (this.worked) this.reveal(this.worked);
  }

  /** Leads the eye to the first of some cells or, if asked again, to the next. */
  find(cells: readonly Position[]): void {
    const last = cells.findIndex((at) => this.worked && samePosition(at, this.worked));
    const at = cells[this.#found ? (last + 1) % cells.length : 0];
    this.#found = { at, motion: new Motion(BEACON_MS) };
    this.reveal(at);
    this.redraw();
  }

  #layOut(): void {
    if (!this.#scene) return;
    const { geometry } = this;
    const whole = geometry.boardBox(this.#scene.outline);
    const { x, y, width, height } = this.#part ?? whole;
    const ratio = devicePixelRatio;
    const stage = this.#stage;
    (stage.parentElement ?? stage).style.setProperty("--aspect", String(width / height));
    const room = { width: stage.clientWidth, height: stage.clientHeight };
    const reach = outlineReach(this.#scene.outline);
    const fitting = CELL * Math.min(
      (room.width - 2 * PADDING) / (width + 2 * reach),
      (room.height - 2 * PADDING) / (height + 2 * reach),
    );
    const cell = ratio * this.#chooseCell(fitting);
    const scale = this.#scale = scaleWithin(geometry, cell);
    const margin = Math.floor(PADDING * ratio + reach * scale.cell / CELL);

    const css = (pixels: number): string => `${pixels / ratio}px`;
    const wide = (length: number): number => Math.round(length * scale.cell / CELL);
    const high = (length: number): number => Math.round(length * scale.rowStep / geometry.rowStep);
    const across = wide(width) + 2 * margin;
    const down = high(height) + 2 * margin;
    const overflow = (length: number, space: number): string =>
      length / ratio > space + 0.5 ? "scroll" : "hidden";
    Object.assign(this.#cells.style, {
      left: css(margin - wide(x)),
      top: css(margin - high(y)),
      width: css(wide(whole.width)),
      height: css(high(whole.height)),
    });
    Object.assign(this.extent.style, { width: css(across), height: css(down) });
    Object.assign(this.viewport.style, {
      maxWidth: `${room.width}px`,
      maxHeight: `${room.height}px`,
      overflow: `${overflow(across, room.width)} ${overflow(down, room.height)}`,
    });
    const canvas = this.#canvas;
    canvas.width = Math.max(1, Math.min(across, Math.ceil(room.width * ratio)));
    canvas.height = Math.max(1, Math.min(down, Math.ceil(room.height * ratio)));
    Object.assign(canvas.style, { width: css(canvas.width), height: css(canvas.height) });
    this.#onLayOut();
    this.#paint();
  }

  /** The side of a cell in CSS pixels, given the side at which the whole board would fit. */
  #chooseCell(fitting: number): number {
    const { usable, comfortable } = hasTouchScreen() ? FINGER : POINTER;
    const least = Math.max(SMALLEST_CELL, Math.min(fitting, LARGEST_CELL));
    const zooms = fitting < comfortable;
    const wanted = this.#zoomed ??
      (fitting < usable && !this.#scene!.opensWhole ? comfortable : least);
    const cell = zooms
      ? Math.max(least, Math.min(wanted, this.#framed ?? wanted, LARGEST_ZOOM))
      : least;
    this.#sides = { least, present: cell, most: zooms ? LARGEST_ZOOM : least };
    this.viewport.classList.toggle("zooms", zooms);
    return cell;
  }

  #paint(): void {
    // Measured, since scroll bars hold the canvas back from the far edges of the board.
    const cells = this.#cells.getBoundingClientRect();
    const view = this.#canvas.getBoundingClientRect();
    const x = Math.round((cells.x - view.x) * devicePixelRatio);
    const y = Math.round((cells.y - view.y) * devicePixelRatio);
    this.#brush.begin({ x, y, ...this.#scale });
    const isMoving = this.#scene!.paint(this.#brush);
    const left = this.#found?.motion.remaining() ?? 0;
    if (left > 0) {
      const { pixel } = this.#brush;
      this.#brush.shapes(
        beaconShapes(
          this.geometry.centreOf(this.#found!.at),
          pixel,
          this.#theme.hint,
          1 + 3 * left,
        ),
      );
    }
    if (isMoving || left > 0) this.redraw();
  }
}
