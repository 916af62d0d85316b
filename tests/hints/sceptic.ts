// A player who believes a step of a hint only if it follows from what is on the screen: the board,
// the locked tiles and the notes of earlier steps. It shares no reasoning with src/.
import assert from "node:assert/strict";
import { Random } from "../../src/core/random.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { notesAfter } from "../../src/kinds/wires/explain/notes.ts";
import { Wording } from "../../src/kinds/wires/explain/wording.ts";
import { hintFrom } from "../../src/kinds/wires/hints.ts";
import { LightEmAllSearch } from "../../src/kinds/lightemall/solve.ts";
import { SubstationsSearch } from "../../src/kinds/substations/solve.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { wiresOf } from "../lightemall/naive.ts";
import { Board } from "./board.ts";

const NO_NOTES = { sure: [], supposed: [] };

const english = createSpeaker();

export const RING = [
  ".######.",
  "########",
  "########",
  "###..###",
  "###..###",
  "########",
  "########",
  ".######.",
];

export function searchOf(puzzle) {
  const Search = puzzle.kind === "substations" ? SubstationsSearch : LightEmAllSearch;
  return new Search(puzzle, {}, new Workspace());
}

export class Sceptic extends Board {
  notes = NO_NOTES;
  locked = new Set();
  /** How many steps of each sort have been believed. */
  seen = new Map();
  #sure = new Map();
  #supposed;
  #supposition;
  #isInTrouble = false;

  constructor(puzzle) {
    super(puzzle);
    this.shown = [...this.dealt];
    this.key = this.geometry.flat(puzzle.solution.tiles);
  }

  /** Asks for a hint, reads each step of it and turns the tile. */
  takeHint({ locks = true, keepsNotes = true, spoil = (steps) => steps } = {}) {
    const { puzzle, shown } = this;
    const { width } = puzzle;
    if (!keepsNotes) [this.notes, this.#sure] = [NO_NOTES, new Map()];
    const locked = [...this.locked].map((cell) => (
      {
        row: Math.floor(cell / width),
        col: cell % width,
        tile: this.geometry.digitsOf(shown[cell]),
      }
    ));
    const hint = hintFrom(
      searchOf(puzzle),
      locked,
      this.geometry.rowsOf(shown, width),
      this.notes.sure,
    );
    if (!hint) return undefined;
    assert.deepEqual(hint.notes, this.notes);
    const wording = new Wording(puzzle, english, "marked");
    for (const step of JSON.parse(JSON.stringify(spoil(hint.steps)))) {
      const words = wording.word(step).reason;
      try {
        this.#read(step, words, step.cell === hint.cell && !step.isSupposed);
      } catch (cause) {
        throw new Error(`${puzzle.tiles}: ${words} ${JSON.stringify(step)}`, { cause });
      }
    }
    assert.deepEqual([hint.cell, hint.tile], [hint.steps.at(-1).cell, hint.steps.at(-1).tile]);
    assert.equal(this.#supposed, undefined);
    assert.notEqual(shown[hint.cell], hint.tile);
    shown[hint.cell] = hint.tile;
    if (locks) this.locked.add(hint.cell);
    return hint;
  }

  /** Takes hints until there is none, which must be when the board is solved. */
  finish(options, between = () => {}) {
    const hints = [];
    for (let hint; (hint = this.takeHint(options)); between()) hints.push(hint);
    assert.deepEqual(this.shown, this.key);
    return hints;
  }

  #isDrawn(cell, side, state) {
    if (this.locked.has(cell) && !!(this.shown[cell] & side) === (state === "wired")) return true;
    return [this.#sure, this.#supposed].some((notes) => notes?.get(cell)?.[state] & side);
  }

  #read(step, words, isHinted) {
    const { cell, finds, wires, gaps, reason } = step;
    assert.ok(words.length <= this.english.longest, "too long");
    assert.equal(this.#isInTrouble, reason.rule === "disproved");
    if (reason.rule === "supposed") [this.#supposed, this.#supposition] = [new Map(), step];
    if (reason.rule !== "disproved") assert.equal(step.isSupposed, this.#supposed !== undefined);
    assert.equal(/^(Suppose|Then|But then) /.test(words), step.isSupposed);
    if (reason.rule !== "confirmed") {
      this.assertNamed(cell, words);
      assert.ok(finds.every((note) => note.cell === cell));
    }
    for (const edge of wires) assert.ok(this.#isDrawn(...edge, "wired"), `no wire at ${edge}`);
    for (const edge of gaps) {
      assert.ok(this.#isDrawn(...edge, "bare") || this.barrier(...edge), `no gap at ${edge}`);
    }
    if (step.tile !== undefined) {
      assert.deepEqual([finds[0].wired, finds[0].bare], [step.tile, this.geometry.all - step.tile]);
      if (!step.isSupposed && !isHinted) assert.equal(this.shown[cell], step.tile);
    }

    const left = this.#turnsLeft(step, words);
    for (const note of finds) {
      const fits = (tile) =>
        (tile & (note.wired | note.bare)) === note.wired && !note.struck.includes(tile);
      assert.ok(left?.every(fits) ?? fits(this.shown[note.cell]), "does not follow");
      if (!step.isSupposed) assert.ok(fits(this.key[note.cell]), "is not so in the solution");
    }
    this.#isInTrouble = finds.length === 0;
    if (this.#isInTrouble) assert.deepEqual(left, []);
    this.#note(step);
    const sort = [
      step.isSupposed && "then",
      reason.fault ?? reason.rule,
      !finds.length && "trouble",
    ];
    const name = sort.filter(Boolean).join(" ");
    this.seen.set(name, (this.seen.get(name) ?? 0) + 1);
  }

  /** Keeps its own notes, which must be those that the page would draw. */
  #note(step) {
    if (!step.isSupposed) this.#supposed = undefined;
    const notes = this.#supposed ?? this.#sure;
    for (const { cell, wired, bare, struck } of step.finds) {
      const had = notes.get(cell) ?? { wired: 0, bare: 0, struck: [] };
      notes.set(cell, {
        wired: had.wired | wired,
        bare: had.bare | bare,
        struck: [...had.struck, ...struck],
      });
    }
    this.notes = notesAfter(this.notes, step);
    const drawn = step.isSupposed ? this.notes.supposed : this.notes.sure;
    assert.deepEqual(
      drawn.map(({ cell, wired, bare }) => [cell, wired, bare]),
      [...notes].map(([cell, { wired, bare }]) => [cell, wired, bare]),
    );
  }

  /** The turns that the step's words and marks leave its tile, taking nothing else into account. */
  #turnsLeft(step, words) {
    const { cell, reason } = step;
    const turns = this.geometry.turnsOf(this.dealt[cell]);
    const [claim, because] = words.split(": ");
    switch (reason.rule) {
      case "confirmed":
        assert.deepEqual(step.finds.map(({ cell }) => cell), [cell, ...step.tiles]);
        return undefined;
      case "unturnable":
        return turns;
      case "supposed":
        return [this.sidesIn(words)];
      case "disproved":
        assert.deepEqual([cell, this.sidesIn(words)], [
          this.#supposition.cell,
          this.#supposition.tile,
        ]);
        return turns.filter((tile) => tile !== this.#supposition.tile);
      case "faulty": {
        assert.equal(step.tried ?? 0, because ? this.sidesIn(claim) : 0);
        this.#checkDiagram(step, words);
        return because ? turns.filter((tile) => (tile & step.tried) !== step.tried) : [];
      }
      case "narrowed": {
        const [wired, bare] = claim.split("cannot").map((text) => this.sidesIn(text));
        const [found] = step.finds;
        assert.deepEqual([wired, bare ?? 0], [found.wired, step.tile ? 0 : found.bare]);
        assert.ok(wired || bare);
        break;
      }
      default:
        assert.equal(reason.rule, "stuck");
    }
    const tests = because.split(
      /, (?:and )?(?=the tile|the border|a |walls|holes|wires|no |it |pointing|\d)/,
    ).map((clause) => this.#believe(step, clause));
    return turns.filter((tile) => tests.every((test) => test(tile)));
  }

  /** Checks one clause against the step's marks, and returns the test that it puts to a turn. */
  #believe({ cell, wires, gaps }, clause) {
    const sides = this.sidesIn(clause);
    const struck = [this.#sure, this.#supposed].flatMap((notes) => notes?.get(cell)?.struck ?? []);
    if (clause.startsWith("pointing")) {
      assert.ok(struck.includes(sides));
      return (tile) => tile !== sides;
    }
    if (clause.includes("of its turns")) {
      assert.ok(struck.length >= parseInt(clause));
      return (tile) => !struck.includes(tile);
    }
    const isWired = /^(a wire comes|wires come|it needs) /.test(clause);
    const marked = (isWired ? wires : gaps).map((edge) => this.edge(...edge));
    const [barrier] = clause.match(/border|wall|hole|itself|also/) ?? [];
    for (const side of wiresOf(sides)) {
      assert.ok(marked.includes(this.edge(cell, side)), `not marked: ${clause}`);
      const state = isWired ? "wired" : "bare";
      if (barrier) assert.equal(this.barrier(cell, side), barrier);
      else if (/from/.test(clause)) {
        assert.ok(this.#isDrawn(this.across(cell, side), this.geometry.facing[side], state));
      } else assert.ok(this.#isDrawn(cell, side, state));
    }
    return (tile) => (tile & sides) === (isWired ? sides : 0);
  }

  #checkDiagram({ cell, tried = 0, diagram, wires, gaps, tiles }, words) {
    const own = (sides) => wiresOf(sides).map((side) => [cell, side]);
    const namesOf = (edges) => new Set(edges.map((edge) => this.edge(...edge)));
    const there = namesOf([...wires, ...own(tried)]);
    const drawn = namesOf(diagram.wires);
    const { cells, kind } = diagram;
    const last = cells.at(-1);
    const [named] = /marked tile/.test(words) ? tiles : [cell];
    for (const edge of drawn) {
      assert.ok(there.has(edge), `the diagram has an unknown wire: ${edge}`);
    }
    assert.equal(new Set(cells).size, cells.length);
    assert.equal(drawn.size, diagram.wires.length);
    if (kind === "loop" || kind === "route") {
      assert.equal(diagram.wires.length, cells.length - (kind === "loop" ? 0 : 1));
      diagram.wires.forEach(([from, side], i) =>
        assert.deepEqual([from, this.across(from, side)], [cells[i], cells[i + 1] ?? cells[0]])
      );
    }
    if (!tried) assert.ok(cells.includes(cell));

    if (/loop/.test(words)) assert.ok(kind === "loop" && cells.length > 1);
    else if (/island/.test(words)) {
      assert.ok(kind === "island" && cells.length < this.tileCount);
      for (const member of cells) {
        const joined = this.geometry.sides.filter((side) => drawn.has(this.edge(member, side)));
        assert.equal(joined.length, wiresOf(this.dealt[member]).length);
        assert.ok(joined.every((side) => cells.includes(this.across(member, side))));
        assert.ok(!this.radii.has(member));
      }
    } else if (/two stations/.test(words)) {
      assert.ok(kind === "route" && cells.length > 1);
      assert.ok(this.radii.has(cells[0]) && this.radii.has(last));
    } else if (/full radius/.test(words)) {
      assert.ok(kind === "route" && !this.isEnd(last));
      assert.equal(diagram.wires.length, this.radii.get(cells[0]));
      assert.equal(last, named);
    } else {
      assert.match(words, /reach/);
      assert.ok(kind === "region" && cells[0] === named);
      if (tried) assert.ok(this.geometry.turnsOf(this.dealt[cell]).includes(tried));
      const shut = namesOf([...gaps, ...own(tried && this.geometry.all - tried)]);
      assert.ok(this.isOutOfReach(cells[0], (...edge) => shut.has(this.edge(...edge))));
    }
  }
}

/**
 * Finishes each puzzle by hints, as players who do or do not lock, keep notes and turn tiles of
 * their own, rightly or not. Returns the sorts of step that they met.
 */
export function playThrough(puzzles) {
  const random = new Random("players");
  return new Set(puzzles.flatMap((puzzle, index) => {
    const player = new Sceptic(puzzle);
    const { key, locked, shown } = player;
    let meddles = index % 2 * 12;
    player.finish({ locks: index % 3 !== 1, keepsNotes: index % 4 !== 3 }, () => {
      const cell = random.below(key.length);
      const isNoted = player.notes.sure.some((note) => note.cell === cell);
      if (meddles-- <= 0 || locked.has(cell) || isNoted) return;
      shown[cell] = random.pick([key[cell], random.pick(player.geometry.turnsOf(key[cell]))]);
    });
    return [...player.seen.keys()];
  }));
}
