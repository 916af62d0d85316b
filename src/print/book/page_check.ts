// Holds every page of an interior to a printer's rules.

import { quoted } from "../../core/error_wording.ts";
import { LIGHTEST_GREY, type Press } from "../../toolkit/graphics/figure.ts";
import { isGrey, lightnessOf, PENCIL_PALETTE } from "../../toolkit/graphics/palette.ts";
import {
  anchorShare,
  type Box,
  INCH,
  LEAST_LINE,
  type Page,
  type PathShape,
  type Shape,
  type TextShape,
} from "../../toolkit/graphics/shapes.ts";
import type { Measure } from "../../toolkit/graphics/widths.ts";
import { type Binding, isRightHand, leastGutter, whyNotPageCount } from "./printers.ts";

const MOST_BLANKS = 2;

/** What a page is judged by. */
export interface Limits extends Press {
  readonly measure: Measure;
}

/** Calls `visit` with the corners of what a shape inks, in the shape's own units. */
function visitCorners(
  shape: PathShape | TextShape,
  measure: Measure,
  visit: (x: number, y: number) => void,
): void {
  if (shape.kind === "text") {
    const width = measure(shape.text, shape);
    const left = shape.x - width * anchorShare(shape);
    visit(left, shape.y - 0.8 * shape.size);
    visit(left + width, shape.y + 0.25 * shape.size);
    return;
  }
  const around = (x: number, y: number, radius: number = 0): void => {
    const reach = radius + (shape.stroke ? (shape.width ?? 1) / 2 : 0);
    visit(x - reach, y - reach);
    visit(x + reach, y + reach);
  };
  const curveTo = (...points: number[]): void => around(points[4], points[5]);
  shape.path({ moveTo: around, lineTo: around, curveTo, circle: around, close() {} });
}

function faultOfInk(
  shape: PathShape | TextShape,
  scale: number,
  limits: Limits,
): string | undefined {
  const isBelow = (size: number, least: number): boolean => size * scale < least - 1e-6;
  const points = (size: number): string => `${Number((size * scale).toFixed(2))} pt`;
  if (shape.kind === "text" && isBelow(shape.size, limits.leastType)) {
    return `type of ${points(shape.size)}, where the least is ${limits.leastType} pt`;
  }
  if (shape.kind === "path" && shape.stroke && isBelow(shape.width ?? 1, LEAST_LINE)) {
    return `a line of ${points(shape.width ?? 1)}, where the least is ${LEAST_LINE} pt`;
  }
  if (shape.kind === "path" && shape.picture?.channels === 3 && limits.ink === "black") {
    return "a picture in colour, though the ink is black";
  }
  for (const colour of [shape.fill, shape.kind === "path" && shape.stroke]) {
    if (!colour || colour === PENCIL_PALETTE.paper) continue;
    if (!isGrey(colour) && limits.ink === "black") {
      return `the colour ${colour}, though the ink is black`;
    }
    if (isGrey(colour) && lightnessOf(colour) > LIGHTEST_GREY + 0.5) {
      return "a grey lighter than 10%";
    }
  }
  return undefined;
}

/** The first thing among some shapes that cannot be printed, or that lies outside a box. */
export function faultAmong(
  shapes: readonly Shape[],
  safe: Box,
  limits: Limits,
  scale: number = 1,
): string | undefined {
  for (const shape of shapes) {
    let fault;
    if (shape.kind === "group") {
      const inner = {
        x: (safe.x - shape.x) / shape.scale,
        y: (safe.y - shape.y) / shape.scale,
        width: safe.width / shape.scale,
        height: safe.height / shape.scale,
      };
      fault = faultAmong(shape.shapes, inner, limits, scale * shape.scale);
    } else {
      fault = faultOfInk(shape, scale, limits);
      visitCorners(shape, limits.measure, (x, y) => {
        if (x >= safe.x && x <= safe.x + safe.width && y >= safe.y && y <= safe.y + safe.height) {
          return;
        }
        fault ??= `${
          shape.kind === "text" ? `the text ${quoted(shape.text)}` : "a drawing"
        } in its margin`;
      });
    }
    if (fault) return fault;
  }
  return undefined;
}

/** Draws every page of an interior, and says what the printer would refuse first. */
export function whyNotInterior(
  pages: readonly Page[],
  binding: Binding,
  limits: Limits,
): string | undefined {
  const { printer } = binding;
  const gutter = leastGutter(pages.length, printer);
  const margin = printer.margin * INCH;
  const ofWhole = whyNotPageCount(pages.length, pages[0], binding);
  if (ofWhole) return ofWhole;
  if (isRightHand(pages.length)) return `it has ${pages.length} pages, which is an odd number`;
  if (printer.endsBlank && pages.at(-1)!.draw().length > 0) return "its last page is not blank";
  let blanks = 0;
  for (const [i, { width, height, draw }] of pages.entries()) {
    const shapes = draw();
    blanks = shapes.length === 0 ? blanks + 1 : 0;
    if (blanks > MOST_BLANKS) return `page ${i + 1} makes ${blanks} blank pages in a row`;
    const safe = {
      x: isRightHand(i + 1) ? gutter : margin,
      y: margin,
      width: width - gutter - margin,
      height: height - 2 * margin,
    };
    const fault = faultAmong(shapes, safe, limits);
    if (fault) return `page ${i + 1} has ${fault}; a larger trim or shorter text may help`;
  }
  return undefined;
}
