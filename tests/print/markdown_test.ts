import assert from "node:assert/strict";
import { readMarkdown } from "../../src/print/book/markdown.ts";

/** Each passage as one line, with its emphasis in brackets. */
function outline(markdown) {
  return readMarkdown(markdown).passages.map(({ spans, depth, marker, level }) => {
    const words = spans.map(({ text, bold, italic }) =>
      bold || italic ? `[${bold ? "b" : ""}${italic ? "i" : ""}:${text}]` : text
    );
    return `${">".repeat(depth)}${level ? `h${level} ` : ""}${marker ?? ""}${words.join("")}`;
  });
}

Deno.test("headings, emphasis, lists and quotations are read", () => {
  const markdown = "## Two\n\nA **bold *word***\nruns on.\n\n3. x\n4. y\n   - z\n\n> Said.";
  assert.deepEqual(outline(markdown), [
    "h2 Two",
    "A [b:bold ][bi:word] runs on.",
    ">3.x",
    ">4.y",
    ">>•z",
    ">[i:Said.]",
  ]);
});

Deno.test("a file from Windows reads the same, and its first heading is the title", () => {
  const markdown = "# Hello *you*\n\nOne\ntwo  \nthree\n";
  assert.deepEqual(
    readMarkdown(`\ufeff${markdown.replaceAll("\n", "\r\n")}`),
    readMarkdown(markdown),
  );
  assert.equal(readMarkdown(markdown).title, "Hello you");
  assert.deepEqual(outline(markdown), ["One two\nthree"]);
});

Deno.test("text stays text, entities are decoded and comments are left out", () => {
  assert.deepEqual(
    outline('Tom & "Zoë" &copy; 1 < 2 <robot> \\* `a&amp;b`<!-- x -->\n\n<!-- y -->'),
    [
      'Tom & "Zoë" © 1 < 2 <robot> * a&amp;b',
    ],
  );
});

Deno.test("a link gives its address once", () => {
  assert.deepEqual(outline("[Site](https://example.com/a), www.example.com, <me@example.com>"), [
    "Site (https://example.com/a), www.example.com, me@example.com",
  ]);
});

Deno.test("what cannot be printed is refused, never dropped", () => {
  assert.throws(() => readMarkdown("![A cat](cat.png)"), /a picture in the introduction.*cat\.png/);
  assert.throws(() => readMarkdown("a|b\n-|-\n1|2"), /a table in the introduction/);
});

Deno.test("an editor's front matter is left out, but text between two rules is not", () => {
  const body = "# Hello\n\nOne\n\n---\n\nTwo";
  assert.deepEqual(
    readMarkdown(`---\r\ntags:\r\n  - draft\r\n---\r\n${body}`),
    readMarkdown(body),
  );
  assert.equal(outline("---\n\nNote: one\n\n---")[1], "Note: one");
});

Deno.test("footnotes are numbered in brackets, each on its own line", () => {
  assert.deepEqual(outline("One[^1], two[^b], `[^x]`.\n\n[^1]: First.\n[^b]: The second."), [
    "One[1], two[b], [^x].",
    "[1] First.",
    "[b] The second.",
  ]);
});

Deno.test("an address is printed as it was typed, and is never left out", () => {
  const query = "https://example.org/?a=1&copy=2&region=eu";
  for (
    const [typed, printed = typed] of [
      [`More at ${query} and`],
      ["example.org/?a=1&copy=2&not=3"],
      ["https://example.org/a_b_/*c*/d"],
      [`<${query}>`, query],
      [`[Shop](${query.replaceAll("&", "&amp;")})`, `Shop (${query})`],
      ["[puzzles](https://example.org/puzzles)", "puzzles (https://example.org/puzzles)"],
      ["[example.org](https://shop.example.org)", "example.org (https://shop.example.org)"],
      ["[example.org/__a__](https://example.org/__a__/)", "example.org/__a__"],
      ["[Shop][1]\n\n[1]: https://example.org\n[//]: # (draft)", "Shop (https://example.org)"],
      ["[Shop]: https://example.org"],
    ]
  ) assert.deepEqual(outline(typed), [printed]);
  assert.ok(outline("---\nhttps://example.org\n---\n").join().includes("https://example.org"));
});
