import { escaped } from "../core/words.ts";

/** Text as ASCII HTML that shows as typed, in an element or an attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** JSON in ASCII with no `<`, so that nothing in it can end or confuse a script element. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(/<|[^ -~]/g, escaped);
}
