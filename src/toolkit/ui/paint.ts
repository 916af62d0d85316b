import type { Geometry } from "../graphics/geometry.ts";
import type { Path, PathShape, Shape, TextShape } from "../graphics/shapes.ts";
import { FONT_FAMILY, pathData } from "../graphics/svg.ts";
import { element } from "./dom.ts";

const traced = new WeakMap<Path, Path2D>();

function paintPath(context: CanvasRenderingContext2D, shape: PathShape): void {
  const path = traced.get(shape.path) ?? new Path2D(pathData(shape.path));
  traced.set(shape.path, path);
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill(path);
  }
  if (!shape.stroke) return;
  context.strokeStyle = shape.stroke;
  context.lineWidth = shape.width ?? 1;
  context.lineCap = shape.cap ?? "butt";
  context.lineJoin = shape.cap === "round" ? "round" : "miter";
  context.setLineDash(shape.dash ?? []);
  context.stroke(path);
}

function paintText(context: CanvasRenderingContext2D, shape: TextShape): void {
  context.font = `${shape.bold ? "bold " : ""}${shape.size}px ${FONT_FAMILY}`;
  context.textAlign = shape.anchor === "middle" ? "center" : shape.anchor ?? "start";
  context.fillStyle = shape.fill;
  context.fillText(shape.text, shape.x, shape.y);
}

/** Writes shapes to a canvas, as the SVG and PDF writers do to their files. */
export function paintShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    if (shape.kind === "path") paintPath(context, shape);
    else if (shape.kind === "text") paintText(context, shape);
    else {
      context.save();
      context.transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
      paintShapes(context, shape.shapes);
      context.restore();
    }
  }
}

/** The first cell as a picture, to stand beside text at `size` CSS pixels. */
export function cellIcon(
  { cellSize: { width, height } }: Geometry,
  shapes: readonly Shape[],
  size: number,
): HTMLCanvasElement {
  const canvas = element("canvas");
  const pixels = canvas.width = canvas.height = Math.ceil(size * Math.max(devicePixelRatio, 2));
  const context = canvas.getContext("2d")!;
  context.scale(pixels / height, pixels / height);
  context.translate((height - width) / 2, 0);
  paintShapes(context, shapes);
  canvas.style.width = canvas.style.height = `${size}px`;
  return canvas;
}
