import assert from "node:assert/strict";
import { readMarkdown as read } from "../../src/print/book/markdown.ts";

function readMarkdown(source, language = "en") {
  return read(source, { language, picture: (path) => path });
}

/** Each passage as one line, with its emphasis in brackets. */
function outline(source, language) {
  return readMarkdown(source, language).passages.map(({ spans, depth, marker, level, plate }) => {
    if (plate) return `<${plate.picture}>`;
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
      "Tom & “Zoë” © 1 < 2 <robot> * a&amp;b",
    ],
  );
});

Deno.test("a link gives its address once", () => {
  assert.deepEqual(outline("[Site](https://example.com/a), www.example.com, <me@example.com>"), [
    "Site (https://example.com/a), www.example.com, me@example.com",
  ]);
});

Deno.test("what cannot be printed is refused, never dropped", () => {
  assert.throws(() => readMarkdown("![A cat](https://example.org/cat.png)"), /cat\.png.*save it/);
  assert.throws(() => readMarkdown("a|b\n-|-\n1|2"), /Cannot print a table/);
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

Deno.test("a picture parts its paragraph, and its title is its caption", () => {
  assert.deepEqual(
    outline('One ![A cat](my%20c%C3%A4t.png "Asleep") two\n\n- ![](100%.jpg) three'),
    [
      "One ",
      "<my cät.png>",
      "[i:Asleep]",
      "two",
      "<100%.jpg>",
      ">•three",
    ],
  );
});

Deno.test("quotation marks curl as the language curls them, but not in code or addresses", () => {
  for (
    const [typed, printed, language] of [
      [`"It's 'odd'," she said ("so").`, "“It’s ‘odd’,” she said (“so”)."],
      [`"'Hi' *there*" - "well-"`, "“‘Hi’ [i:there]” - “well-”"],
      [`The '90s, rock 'n' roll, robots' 6" board`, 'The ’90s, rock ’n’ roll, robots’ 6" board'],
      ['`"a"` \\"b\\" https://example.org/it\'s', '"a" "b" https://example.org/it\'s'],
      [`"Wie geht's, 'du'?"`, "„Wie geht’s, ‚du‘?“", "de-AT"],
      ['"¿Sí?"', "«¿Sí?»", "es"],
    ]
  ) assert.deepEqual(outline(typed, language), [printed]);
});
