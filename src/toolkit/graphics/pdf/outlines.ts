// Text as the outlines of its letters, so that a picture shows just the type that a PDF has.

import { anchorShare, inked, type Pen, type Point, type Shape, type TextShape } from "../shapes.ts";
import type { GlyphRun, Typefaces } from "./typefaces.ts";

function traceGlyph({ path }: GlyphRun["glyphs"][number], origin: Point, scale: number, pen: Pen) {
  let last = [0, 0];
  for (const { command, args } of path.commands) {
    const at = args.map((length, i) =>
      i % 2 ? origin.y - scale * length : origin.x + scale * length
    );
    const end = at.slice(-2);
    if (command === "moveTo" || command === "lineTo") pen[command](end[0], end[1]);
    else if (command === "closePath") pen.close();
    else {
      // A curve with one handle is one with two, each two thirds of the way to it.
      const [x1, y1, x2, y2] = at.length === 6
        ? at
        : [...last, ...end].map((from, i) => from + 2 / 3 * (at[i % 2] - from));
      pen.curveTo(x1, y1, x2, y2, end[0], end[1]);
    }
    last = end;
  }
}

function lettersOf(shape: TextShape, fonts: Typefaces): Shape {
  return inked((pen) => {
    let x = shape.x - fonts.measure(shape.text, shape) * anchorShare(shape);
    for (const { text, typeface } of fonts.use(shape.text, shape)) {
      const { glyphs, positions } = typeface.layout(text);
      const scale = shape.size / typeface.unitsPerEm;
      positions.forEach(({ xAdvance, xOffset, yOffset }, i) => {
        traceGlyph(glyphs[i], { x: x + scale * xOffset, y: shape.y - scale * yOffset }, scale, pen);
        x += scale * xAdvance;
      });
    }
  }, { fill: shape.fill });
}

export function outlined(shapes: readonly Shape[], fonts: Typefaces): Shape[] {
  return shapes.map((shape) => {
    if (shape.kind === "group") return { ...shape, shapes: outlined(shape.shapes, fonts) };
    return shape.kind === "text" ? lettersOf(shape, fonts) : shape;
  });
}
