import { decodeHTMLStrict } from "entities/decode";
import { Lexer, Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { InputError } from "../../core/errors.ts";
import { oneLine, quoted } from "../../core/error_wording.ts";
import { printable, type Span } from "../../toolkit/graphics/paragraph.ts";
import type { Picture } from "../../toolkit/graphics/shapes.ts";
import type { Passage, Prose } from "./prose.ts";
import { type TypedSpan, withCurledQuotes } from "./quotes.ts";

type Emphasis = Omit<Span, "text">;

/** Part of a paragraph: some words, or a picture among them. */
interface Part extends TypedSpan {
  readonly image?: Tokens.Image;
}

/** A passage as it was typed. */
interface Draft extends Passage {
  readonly spans: readonly Part[];
}

/** What reading a text takes beyond the text. */
export interface Reading {
  /** A BCP 47 tag, which decides the quotation marks. */
  readonly language: string;
  /** Reads the file that the text names. */
  picture(path: string): Picture;
}

/** Markup that is not understood is printed as it was typed, but a comment is left out. */
function withoutComments(html: string): string {
  return html.replace(/<!--[^]*?-->/g, "");
}

/** Line breaks within a paragraph are spaces, and control characters show. */
function words(content: string): string {
  return oneLine(content.replace(/[\t\n\r ]+/g, " "));
}

function exact(text: string, emphasis: Emphasis): Part {
  return { ...emphasis, text: words(text), isExact: true };
}

/** An address without the parts that a reader need not type. */
function essenceOf(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}

/** Paper has no links, so an address follows its words, unless they are that address. */
function linkSpans({ raw, text, href, tokens }: Tokens.Link, emphasis: Emphasis): Part[] {
  if (!raw.startsWith("[")) return [exact(text, emphasis)];
  const spans = spansOf(tokens, emphasis);
  const address = words(decodeHTMLStrict(href)).replace(/^mailto:/, "");
  if (essenceOf(address) === essenceOf(text)) return [exact(text, emphasis)];
  return /^(#|$)/.test(address) ? spans : [...spans, exact(` (${address})`, emphasis)];
}

function spansOf(tokens: readonly Token[], emphasis: Emphasis = {}): Part[] {
  const span = (text: string): Part[] => [{ ...emphasis, text }];
  return (tokens as MarkedToken[]).flatMap((token): Part[] => {
    switch (token.type) {
      case "strong":
        return spansOf(token.tokens, { ...emphasis, bold: true });
      case "em":
        return spansOf(token.tokens, { ...emphasis, italic: !emphasis.italic });
      case "link":
        return linkSpans(token, emphasis);
      case "image":
        return [{ text: "", image: token }];
      case "br":
        return span("\n");
      case "html":
        if (/^<br\s*\/?>$/i.test(token.raw)) return span("\n");
        return [exact(withoutComments(token.raw), emphasis)];
      case "codespan":
      case "escape":
        return [exact(token.text, emphasis)];
      case "text":
        return span(words(decodeHTMLStrict(token.raw)));
      default:
        return span(words(token.raw));
    }
  });
}

function passagesOf(tokens: readonly Token[], depth: number, emphasis: Emphasis): Draft[] {
  return (tokens as MarkedToken[]).flatMap((token): Draft[] => {
    switch (token.type) {
      case "space":
      case "def":
        return [];
      case "heading":
        return [{ spans: spansOf(token.tokens), depth, level: token.depth }];
      case "paragraph":
      case "text":
        return [{ spans: spansOf(token.tokens ?? [token], emphasis), depth }];
      case "blockquote":
        return passagesOf(token.tokens, depth + 1, { italic: true });
      case "list":
        return token.items.flatMap((item, i) => {
          const marker = token.ordered ? `${Number(token.start) + i}.` : "•";
          const passages = passagesOf(
            item.tokens.filter(({ type }) => type !== "checkbox"),
            depth + 1,
            emphasis,
          );
          return passages.map((passage, j) => j === 0 ? { ...passage, marker } : passage);
        });
      case "code":
        return [{
          spans: [{ text: token.text.split("\n").map(words).join("\n"), isExact: true }],
          depth: depth + 1,
        }];
      case "hr":
        return [{ spans: [{ text: "•   •   •" }], depth, isCentred: true }];
      case "table":
        throw new InputError(
          `Cannot print a table, at ${quoted(token.raw.trim())}: take it out, or put it into words`,
        );
      default: {
        const text = printable(withoutComments(token.raw));
        return text === "" ? [] : [{ spans: [exact(text, {})], depth }];
      }
    }
  });
}

/** The fields that editors and site generators keep at the head of a file. */
const FRONT_MATTER = /^---[ \t]*\n[\w-]+:(?=\s)(?:.*\n)+?---[ \t]*(?:\n|$)/;

/** Footnotes become notes in brackets, each a paragraph where it was typed. */
function withPlainNotes(source: string): string {
  const labels = Array.from(source.matchAll(/^\[\^([^\]\s]+)\]:/gm), ([, label]) => label);
  return source.replace(/^\[\^([^\]\s]+)\]:/gm, "\n[^$1]").replace(
    /\[\^([^\]\s]+)\]/g,
    (typed, label) => labels.includes(label) ? `\\[${label}\\]` : typed,
  );
}

/** Makes a paragraph of each line such as `[Shop]: https://…` that no link refers to. */
function withLooseAddresses(tokens: Token[]): Token[] {
  const linked = new Set<string>();
  new Marked().walkTokens(tokens, (token) => {
    if (token.type === "link" || token.type === "image") linked.add(token.href);
  });
  return tokens.map((token) => {
    // `[//]: # (…)` is a way to write a comment.
    const isLoose = token.type === "def" && !linked.has(token.href) && !/^(#|$)/.test(token.href);
    return isLoose ? { type: "html", raw: token.raw } : token;
  });
}

/** A picture in the middle of the column, over its title if it has one. */
function picturePassages({ href, title }: Tokens.Image, { picture }: Reading): Passage[] {
  if (/^(\w\w+:|\/\/)/.test(href)) {
    throw new InputError(`Cannot print the picture at ${quoted(href)}: save it, and name its file`);
  }
  // Editors write a space in a name as %20.
  const name = href.replace(
    /(%[\da-f]{2})+/gi,
    (escapes) =>
      new TextDecoder().decode(
        Uint8Array.from(escapes.split("%").slice(1), (hex) => parseInt(hex, 16)),
      ),
  );
  const caption = {
    spans: [{ text: words(title ?? ""), italic: true }],
    depth: 0,
    isCentred: true,
  };
  return [
    { spans: [], depth: 0, plate: { name, picture: picture(name) } },
    ...title ? [caption] : [],
  ];
}

/** A passage to print, or several where pictures part it. */
function finished({ spans, ...draft }: Draft, reading: Reading): Passage[] {
  const at = spans.findIndex(({ image }) => image);
  if (at < 0) return [{ ...draft, spans: withCurledQuotes(spans, reading.language) }];
  const around = (parts: readonly Part[], marker?: string): Passage[] => {
    const start = parts.findIndex(({ text, image }) => image || text.trim() !== "");
    if (start < 0) return [];
    const first = { ...parts[start], text: parts[start].text.trimStart() };
    return finished({ ...draft, marker, spans: [first, ...parts.slice(start + 1)] }, reading);
  };
  const before = around(spans.slice(0, at), draft.marker);
  const after = around(spans.slice(at + 1), before.length === 0 ? draft.marker : undefined);
  return [...before, ...picturePassages(spans[at].image!, reading), ...after];
}

/** The paragraphs of some Markdown. */
export function readPassages(source: string, reading: Reading): Passage[] {
  const body = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n").replace(FRONT_MATTER, "");
  const tokens = withLooseAddresses(new Lexer().lex(withPlainNotes(body)));
  return passagesOf(tokens, 0, {}).flatMap((draft) => finished(draft, reading));
}

/** The same for a chapter. A heading of the first level at its very start is its title. */
export function readMarkdown(source: string, reading: Reading): Prose {
  const passages = readPassages(source, reading);
  if (passages[0]?.level !== 1) return { passages };
  const title = printable(passages[0].spans.map(({ text }) => text).join(""));
  return { title: title || undefined, passages: passages.slice(1) };
}
