// The pictures that a book's plan and its Markdown name.

import { within } from "../../core/errors.ts";
import { WHITE } from "../../print/artwork.ts";
import type { Reading } from "../../print/book/markdown.ts";
import type { Binding } from "../../print/book/printers.ts";
import { inGreys } from "../../toolkit/graphics/picture.ts";
import type { Picture } from "../../toolkit/graphics/shapes.ts";
import type { Speaker } from "../../toolkit/i18n/messages.ts";
import type { Host } from "../output.ts";

export interface Pictures {
  /** A picture in colour, on a ground that is white by default. */
  read(path: string, ground?: string): Picture;
  /** How to read Markdown for the interior, from the file at `path` or else from the plan. */
  readingOf(source: string, path?: string): Reading;
}

/** A file that another names, which is looked for beside that other. */
function beside(other: string, name: string): string {
  const isAbsolute = /^([/\\]|[a-z]:)/i.test(name);
  return isAbsolute ? name : other.replace(/[^/\\]*$/, "") + name.replace(/^\.\//, "");
}

export async function openPictures(
  host: Host,
  { ink }: Binding,
  { language }: Speaker,
): Promise<Pictures> {
  const { readPicture } = await import("../../toolkit/graphics/picture_file.ts");
  const read = (path: string, ground: string = WHITE): Picture => {
    const bytes = host.readBytes(path);
    return within(path, () => readPicture(bytes, ground));
  };
  const readingOf = (source: string, path?: string): Reading => ({
    language,
    picture(name) {
      const line = source.split("\n").findIndex((text) => text.includes(name)) + 1;
      const place = [path, line > 0 && `line ${line}`].filter(Boolean).join(", ");
      const picture = path ? within(place, () => read(beside(path, name))) : read(beside("", name));
      return ink === "black" ? inGreys(picture) : picture;
    },
  });
  return { read, readingOf };
}
