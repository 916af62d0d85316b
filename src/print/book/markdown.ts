import { decodeHTMLStrict } from "entities/decode";
import { Lexer, Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { InputError } from "../../core/errors.ts";
import { oneLine, quoted } from "../../core/error_wording.ts";
import { printable, type Span } from "../../toolkit/graphics/paragraph.ts";
import type { Passage, Prose } from "./prose.ts";

type Emphasis = Omit<Span, "text">;

function refuse(what: string, raw: string): never {
  throw new InputError(
    `Cannot print ${what} in the introduction, at ${
      quoted(raw.trim())
    }: take it out, or put it into words`,
  );
}

/** Markup that is not understood is printed as it was typed, but a comment is left out. */
function withoutComments(html: string): string {
  return html.replace(/<!--[^]*?-->/g, "");
}

/** Line breaks within a paragraph are spaces, and control characters show. */
function words(content: string): string {
  return oneLine(content.replace(/[\t\n\r ]+/g, " "));
}

/** An address without the parts that a reader need not type. */
function essenceOf(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, "");
}

/** Paper has no links, so an address follows its words, unless they are that address. */
function linkSpans({ raw, text, href, tokens }: Tokens.Link, emphasis: Emphasis): Span[] {
  if (!raw.startsWith("[")) return [{ ...emphasis, text: words(text) }];
  const spans = spansOf(tokens, emphasis);
  const address = words(decodeHTMLStrict(href)).replace(/^mailto:/, "");
  if (essenceOf(address) === essenceOf(text)) return [{ ...emphasis, text: words(text) }];
  return /^(#|$)/.test(address) ? spans : [...spans, { ...emphasis, text: ` (${address})` }];
}

function spansOf(tokens: readonly Token[], emphasis: Emphasis = {}): Span[] {
  const span = (text: string): Span[] => [{ ...emphasis, text }];
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case "strong":
        return spansOf(token.tokens, { ...emphasis, bold: true });
      case "em":
        return spansOf(token.tokens, { ...emphasis, italic: !emphasis.italic });
      case "link":
        return linkSpans(token, emphasis);
      case "image":
        return refuse("a picture", token.raw);
      case "br":
        return span("\n");
      case "html":
        return span(/^<br\s*\/?>$/i.test(token.raw) ? "\n" : words(withoutComments(token.raw)));
      case "codespan":
      case "escape":
        return span(words(token.text));
      case "text":
        return span(words(decodeHTMLStrict(token.raw)));
      default:
        return span(words(token.raw));
    }
  });
}

function passagesOf(tokens: readonly Token[], depth: number, emphasis: Emphasis): Passage[] {
  return (tokens as MarkedToken[]).flatMap((token): Passage[] => {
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
          spans: [{ text: token.text.split("\n").map(words).join("\n") }],
          depth: depth + 1,
        }];
      case "hr":
        return [{ spans: [{ text: "•   •   •" }], depth, isCentred: true }];
      case "table":
        return refuse("a table", token.raw);
      default: {
        const text = printable(withoutComments(token.raw));
        return text === "" ? [] : [{ spans: [{ text }], depth }];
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

/** Reads Markdown. A heading of the first level at its very start is its title. */
export function readMarkdown(source: string): Prose {
  const body = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n").replace(FRONT_MATTER, "");
  const passages = passagesOf(withLooseAddresses(new Lexer().lex(withPlainNotes(body))), 0, {});
  if (passages[0]?.level !== 1) return { passages };
  const title = printable(passages[0].spans.map(({ text }) => text).join(""));
  return { title: title || undefined, passages: passages.slice(1) };
}
