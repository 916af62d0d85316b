import assert from "node:assert/strict";
import { check, convert, generate, parsePuzzles, solve } from "../../mod.ts";
import { Random } from "../../src/core/random.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { KINDS } from "../../src/kinds/mod.ts";
import { geometryOf } from "../../src/toolkit/graphics/geometry.ts";
import { GRADES, LANGUAGES } from "../../src/toolkit/i18n/messages.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { memoryShelf, Store } from "../../src/web/board/store.ts";
import { Drafts, edited } from "../../src/web/studio/drafts.ts";
import { asSearches } from "../../src/web/studio/jobs.ts";
import { afterStroke, aimsAlong } from "../../src/web/studio/stroke.ts";

const EDITORS = {};
for (const kind in KINDS) {
  EDITORS[kind] = (await import(`../../src/kinds/${kind}/edit/editor.ts`)).EDITOR;
}

const jobs = asSearches(EDITORS, "en");
const workspace = new Workspace();

function run(name, input) {
  const { done, refusal } = jobs[name](input, { timeout: 10 }, workspace);
  assert.equal(refusal, undefined, JSON.stringify(input));
  return done;
}

Deno.test("the form has a label for every option of generate, and for every choice", () => {
  for (const [kind, { options }] of Object.entries(KINDS)) {
    const words = Object.entries(options).flatMap(([name, { choices = [] }]) => [name, ...choices]);
    assert.deepEqual(words.filter((word) => !(word in { ...GRADES, ...EDITORS[kind].labels })), []);
  }
});

Deno.test("whatever is drawn gets the verdict that the library gives, in words, and can be saved", () => {
  const random = new Random("strokes");
  const speakers = LANGUAGES.map((language) => createSpeaker(language));
  const outcomes = new Set();
  const wires = [{}, { wrap: true }, { grid: "hex" }, { grid: "hex", wrap: true }];
  const starts = [
    ...["lightemall", "substations"].flatMap((kind) => wires.map((more) => ({ kind, ...more }))),
    { kind: "ricochet" },
    { kind: "ricochet", robots: 3, mustTurn: true },
  ];
  for (let trial = 0; trial < 80; trial++) {
    const options = starts[trial % starts.length];
    const editor = EDITORS[options.kind];
    const solved = options.kind === "ricochet" ? undefined : trial % 3 > 0;
    let draft = generate({ ...options, size: 5, seed: trial, solved });
    for (let strokes = 0; strokes < 3; strokes++) {
      const tool = random.pick(editor.tools(draft));
      const point = () => ({ x: random.below(560) - 20, y: random.below(500) - 20 });
      const track = Array.from({ length: 1 + random.below(2) }, point);
      const after = afterStroke(draft, tool, aimsAlong(track, tool, geometryOf(draft), draft));
      if ("refusal" in after) continue;
      draft = edited(after);
      editor.scene(draft);
      const { outcome, flaw } = run("judge", draft);
      outcomes.add(outcome);
      for (const { say } of flaw ? speakers : []) assert.match(say(...flaw.why), /^\S.*\.$/);
      if (outcome === "flawed") continue;
      const { status, solutions } = solve(draft).analysis;
      assert.equal(outcome, status !== "solved" ? status : solutions > 1 ? "ambiguous" : "fair");
      if (outcome === "unsolvable") continue;
      const dealt = run("deal", draft);
      assert.ok(editor.steps(run("explain", dealt), speakers[0]).length > 0);
      const [saved] = parsePuzzles(convert(dealt, "json").text);
      assert.equal(check(saved).outcome, "pass");
      assert.ok(!KINDS[saved.kind].isDealtSolved?.(saved));
    }
  }
  assert.ok(["fair", "flawed", "unsolvable"].every((outcome) => outcomes.has(outcome)));
});

Deno.test("of several solutions, the one that was drawn is shown first, saved, explained and kept", () => {
  const [board] = parsePuzzles("╶┐╶┐╶┐\n╷├┐└┬┘\n├┤├─┤╷\n│╵│╶┴┤\n│╷└┬╴│\n╵└─┴╴╵");
  const { station, ...wires } = board;
  const stations = [{ ...station, radius: 30 }];
  for (const start of [board, { ...wires, version: 2, kind: "substations", stations }]) {
    // The draft still has the key that it had before it was redrawn.
    const { analysis, ...solved } = solve(start, { all: true });
    const [rival, { tiles }] = analysis.arrangements;
    const drawn = { ...solved, tiles };
    for (const draft of [drawn, run("scramble", drawn)]) {
      const { rivals } = run("judge", draft).rivalry;
      assert.deepEqual(rivals.map(({ tiles }) => tiles), [tiles, rival.tiles]);
      assert.deepEqual(run("mend", draft).solution.tiles, tiles);
      const { solution, analysis: { steps } } = run("explain", run("deal", draft));
      assert.deepEqual(solution.tiles, tiles);
      assert.equal(steps.filter(({ row, col, tile }) => tile === tiles[row][col]).length, 36);
    }
  }
});

Deno.test("a flaw marks the tiles that have it", () => {
  const marked = (tiles) => {
    const draft = { ...EDITORS.lightemall.blank({ width: 3, height: 2 }), tiles };
    return run("judge", draft).flaw.cells.map(({ row, col }) => `${row},${col}`).join(" ");
  };
  assert.equal(marked(["9d4", "374"]), "0,0 0,1 1,0 1,1", "a loop");
  assert.equal(marked(["154", "154"]), "0,0 0,1 0,2", "a row that is cut off");
  assert.equal(marked(["9d4", "364"]), "1,2", "a loose end");
  assert.equal(marked(["1d4", "034"]), "1,0", "a blank");
  assert.equal(
    marked(["9c8", "362"]),
    "0,2 1,2",
    "a loop, which takes the wire that an island needs",
  );

  const stations = [{ row: 0, col: 0, radius: 3 }];
  const snake = {
    ...EDITORS.substations.blank({ width: 3, height: 2 }),
    tiles: ["15c", "156"],
    stations,
  };
  assert.deepEqual(run("judge", snake).flaw.cells, [{ row: 1, col: 0 }, { row: 1, col: 1 }]);
});

Deno.test("two tabs that edit one draft keep both results, and a damaged entry spoils no other", () => {
  const shelf = memoryShelf();
  const tab = () => new Drafts(new Store(() => shelf), EDITORS, () => generate({ seed: 1 }));
  shelf.setItem("gridpress:studio:drafts", '["{"]');
  const first = tab();
  first.change({ ...first.current, id: "both" });
  const second = tab();
  assert.equal(second.current.id, "both");
  first.change({ ...first.current, id: "first" });
  second.change({ ...second.current, id: "second" });
  const third = tab();
  assert.deepEqual([third.current, ...third.earlier()].map(({ id }) => id), ["second", "first"]);
});
