import assert from "node:assert/strict";
import { gradedBook, itemsOf, jobFor } from "./geometry.ts";
import { BOARD_GAMES, ricochet, wires } from "./samples.ts";

const PUZZLES = [
  ...wires(9, 6, "medium"),
  ...wires(9, 6, "easy"),
  ...BOARD_GAMES.slice(0, 6),
  ...wires(4, 3),
  ricochet({ id: "r" }),
];

function book(puzzles = PUZZLES, options = {}) {
  const pages = gradedBook(jobFor(puzzles, { paper: "6x9", solutions: "append", ...options }));
  return pages.map((page) => {
    const lines = itemsOf(page.draw()).filter(({ text }) => text !== undefined);
    return { ...page, lines, texts: lines.map(({ text }) => text!) };
  });
}

Deno.test("a book runs from its title page through sections of rising grade to the answers", () => {
  const outline = book().flatMap(({ bookmarks = [] }) => bookmarks)
    .map(({ title, isNested }) => isNested ? title : `\n${title}:`).join(" ");
  assert.deepEqual(
    outline.trim().split(" \n"),
    [
      "Title page:",
      "Contents:",
      "How to play: LightEmAll Ricochet",
      "LightEmAll: Easy Technique: Loops and islands Medium",
      "Ricochet: Technique: Setting up a stop Easy Technique: Working back from the target Medium " +
      "Hard Expert",
      "Answers: LightEmAll Ricochet",
    ],
  );
});

Deno.test("each line of the contents leads to the first page under that heading", () => {
  const pages = book();
  const links = pages[2].lines.filter(({ link }) => link);
  assert.equal(links.length, 2 * 15);
  for (let i = 0; i < links.length; i += 2) {
    const [title, number] = [links[i].text, Number(links[i + 1].text)];
    assert.deepEqual([links[i].link, links[i + 1].link], [number, number]);
    const { texts, bookmarks } = pages[number - 1];
    assert.ok(texts.slice(0, 3).join(" ").includes(title.replace("Technique: ", "")), title);
    assert.ok(bookmarks.some((bookmark) => bookmark.title === title), title);
    assert.equal(texts.at(-2), `${number}`);
  }
});

Deno.test("each puzzle and its answer give each other's page", () => {
  const pages = book();
  for (const { id } of new Map(PUZZLES.map((puzzle) => [puzzle.id, puzzle])).values()) {
    const places = pages.flatMap(({ texts }, i) =>
      texts.includes(id!) ? [{ page: i + 1, reference: texts[texts.indexOf(id!) + 1] }] : []
    );
    assert.deepEqual(places.map(({ reference }) => reference), [
      `Answer: page ${places[1].page}`,
      `Puzzle: page ${places[0].page}`,
    ]);
  }
});

Deno.test("a book without answers never mentions them", () => {
  const texts = book(PUZZLES.slice(0, 3), { solutions: "none" }).flatMap(({ texts }) => texts);
  assert.doesNotMatch(texts.join(" "), /answers?\b:? (on )?page|Answers|Ricochet/);
});

Deno.test("margins mirror, and the inner one grows at each of KDP's page counts", () => {
  const [puzzle] = wires(2, 1);
  const front = 5;
  const inner = (pageCount: number) => {
    const pages = gradedBook(
      jobFor(Array(pageCount - front).fill(puzzle), { paper: "6x9", perPage: 1 }),
    );
    assert.equal(pages.length, pageCount);
    const [left, right] = [pages[7], pages[8]].map((page) => {
      const items = itemsOf(page.draw());
      return [
        Math.min(...items.map(({ left }) => left)),
        page.width - Math.max(...items.map(({ right }) => right)),
      ].map((margin) => Number((margin / 72).toFixed(3)));
    });
    assert.deepEqual(left, right.toReversed());
    assert.ok(right[0] > right[1]);
    return right[0];
  };
  for (
    const [pages, least, next] of [[150, 0.375, 0.5], [300, 0.5, 0.625], [500, 0.625, 0.75], [
      700,
      0.75,
      0.875,
    ]]
  ) {
    const [within, beyond] = [inner(pages), inner(pages + 2)];
    assert.ok(within >= least && beyond >= next && beyond >= within, `${pages} pages`);
  }
});
