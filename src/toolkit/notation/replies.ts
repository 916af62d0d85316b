// Where a model's reply keeps its answer, whatever the kind of puzzle.

/** The part of a reply to search for an answer. */
export interface AnswerPart {
  readonly text: string;
  /** Whether it stood between answer tags, so that nothing in it is working unless it says so. */
  readonly isTagged: boolean;
}

/** A tag in backticks is only being talked about. */
const QUOTED_TAG = /`<\/?(?:answer|think(?:ing)?)>`/gi;

/** So is one that is never closed, and stands as a word of a sentence. */
function isWordOfSentence(before: string, after: string): boolean {
  return /\p{L} $/u.test(before.slice(-2)) && /^(?: \p{L}|[,.])/u.test(after);
}

/** The reply without its thoughts. A chat template may have opened them, and a limit cut them off. */
function withoutThoughts(reply: string): string {
  const [first, ...rest] = reply.split(/<(\/?)think(?:ing)?\s*>/i);
  const lastClosing = rest.findLastIndex((piece, at) => at % 2 === 0 && piece === "/");
  let kept = [first];
  let isThinking = false;
  for (let at = 0; at < rest.length; at += 2) {
    const [slash, text] = [rest[at], rest[at + 1]];
    if (slash && !isThinking) kept = [];
    isThinking = !slash &&
      (isThinking || at < lastClosing || !isWordOfSentence(kept.at(-1)!, text));
    if (!isThinking) kept.push(text);
  }
  return kept.join("\n");
}

/** Whether what follows an opening tag shows it to be a mention, as in "<answer> and </answer>". */
function isMention(before: string, [inside, after]: readonly string[]): boolean {
  if (after === undefined) return isWordOfSentence(before, inside);
  const isInSentence = /\S *$/.test(before.slice(-3)) || /^ *\S/.test(after);
  return isInSentence && /^(?:[ .…/]*$| *(?:and|tags?)\b)/i.test(inside);
}

function lastTagged(text: string): string | undefined {
  const pieces = text.split(/<answer\s*>/i);
  for (let at = pieces.length - 1; at > 0; at--) {
    const parts = pieces[at].split(/<\/answer\s*>/i, 2);
    if (!isMention(pieces[at - 1], parts)) return parts[0];
  }
  return undefined;
}

const ARROWS: Readonly<Record<string, string>> = { up: "↑", right: "→", down: "↓", left: "←" };

/** A board's station is often given outside the box, so a box only gets a label and its own lines. */
const BOXED = "\nanswer:\n$1\n";

function withoutLatex(text: string): string {
  return text
    .replace(/\\(?:text|math)[a-z]{0,6}\{([^{}]*)\}|\\(?:begin|end)\{\w+\}(?:\{[lcr|]+\})?/g, "$1")
    .replace(/\\\\|\\n/g, "\n")
    .replace(/\\(?:long)?(up|right|down|left)arrow/gi, (_, way) => ARROWS[way.toLowerCase()])
    .replace(/\\to\b/g, "->")
    .replace(/\\[ ,;()[\]]|\\q?quad|&/g, " ")
    .replace(/\\boxed\{([^{}]*)\}/g, BOXED);
}

/** What lies between a reply's last answer tags, or else all of it, without thoughts or markup. */
export function answerPart(reply: string): AnswerPart {
  const said = withoutThoughts(reply.includes(">`") ? reply.replace(QUOTED_TAG, "") : reply);
  const tagged = lastTagged(said);
  const text = (tagged ?? said)
    .replace(/\r\n?/g, "\n")
    .replace(/<\|begin_of_box\|>([^<]*)/g, BOXED)
    .replace(/<\|\w+\|>/g, "\n");
  return { text: text.includes("\\") ? withoutLatex(text) : text, isTagged: tagged !== undefined };
}
