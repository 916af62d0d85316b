import type { Span } from "../../toolkit/graphics/paragraph.ts";

/** Text that may be marked as one to print exactly, as code and addresses are. */
export interface TypedSpan extends Span {
  readonly isExact?: boolean;
}

/** Double marks that open and close, then single ones. */
const MARKS: Readonly<Record<string, string>> = { de: "„“‚‘", es: "«»‘’", fr: "«»‘’" };
const ENGLISH_MARKS = "“”‘’";
const APOSTROPHE = "’";

const BEFORE_OPENING = /^$|[\s([{/—–„“‚‘«¿¡-]/;
/** Words that start with an apostrophe: '90s, 'tis, rock 'n' roll. */
const SHORTENED = /^(\d\ds?\b(?!')|(n|em|tis|twas|til|cause|ne|nen)\b)/i;

/** The spans of one paragraph, with straight quotation marks curled as a language curls them. */
export function withCurledQuotes(spans: readonly TypedSpan[], language: string): Span[] {
  const marks = MARKS[language.split("-")[0]] ?? ENGLISH_MARKS;
  const typed = spans.map(({ text }) => text).join("");
  const open = new Set<string>();
  let lastOpenedAt: number | undefined;
  let start = 0;

  const curled = (sign: string, at: number): string => {
    const before = typed[at - 1] ?? "";
    const after = typed.slice(at + 1, at + 8);
    const [opening, closing] = sign === '"' ? marks : marks.slice(2);
    const isLast = open.has(sign) && /^($|[\s.,;:)])/.test(after);
    if (!isLast && (BEFORE_OPENING.test(before) || lastOpenedAt === at - 1)) {
      if (sign === "'" && SHORTENED.test(after)) return APOSTROPHE;
      open.add(sign);
      lastOpenedAt = at;
      return opening;
    }
    if (sign === "'" && /^\p{L}/u.test(after)) return APOSTROPHE;
    if (open.delete(sign)) return closing;
    // After a number, a mark that closes nothing stands for inches or feet.
    return /\d/.test(before) ? sign : sign === "'" ? APOSTROPHE : closing;
  };
  return spans.map(({ isExact, ...span }) => {
    const from = start;
    start += span.text.length;
    if (isExact) return span;
    return { ...span, text: span.text.replace(/["']/g, (sign, at) => curled(sign, from + at)) };
  });
}
