// Boards that need their grade's rule in earnest are rare by chance, and easy to climb to. This is
// part of generator 2, so each draw that it makes is fixed.
import { GaveUpError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import { listed } from "../../../core/error_wording.ts";
import { countTiles, tileCells } from "../../../grid/grid.ts";
import type { Deduction, PlainRules } from "../deduction/deduction.ts";
import { Lookahead, type Rules } from "../deduction/grade.ts";
import { countUnsettled, isSettled } from "../deduction/turns.ts";
import { remediesFor, type WireSettings } from "../settings.ts";
import type { Forest } from "./forest.ts";

/** Some rules, and the least share of the tiles that they must leave unsettled. */
export type Stall = readonly [rules: PlainRules, share: number];

/** What a climb is after. */
export interface ClimbTarget {
  /** The rules that must settle every tile. */
  readonly difficulty: Rules;
  /** Weaker rules, the weakest first. Each must leave one tile or more. */
  readonly stalls: readonly Stall[];
  /** Short of `hard`, how many separate times the weaker rules must stall and need the grade's. */
  readonly rounds?: number;
}

/** Takes note of work, in tiles deduced, and throws once there has been too much. */
export type Spend = (work: number) => void;

const MOST_WORK = 40_000_000;
/** What a draw or a supposition costs. */
const SMALL_WORK = 4;
/** A small board that has not come up in this many swings is not going to. */
const MOST_SWINGS = 100_000;
/** Up to this many tiles, the work allowed is many times what a board takes. */
const SURE_TILES = 25 * 25;

/** Counts the work for one puzzle. It decides only when to give up, and never a draw. */
export function startBudget(settings: WireSettings, remedies: readonly string[] = []): Spend {
  const { width, height, difficulty = "easy or medium", depth } = settings;
  const cells = width * height;
  let left = Math.min(MOST_WORK, MOST_SWINGS * cells);
  return (work) => {
    if ((left -= work) >= 0) return;
    const all = [...cells > SURE_TILES ? ["a smaller size"] : [], ...remedies];
    throw new GaveUpError(
      `Cannot find a ${width}x${height} board that is ${difficulty}` +
        `${depth ? ` with depth ${depth}` : ""}: none came up in the work allowed; use ` +
        listed([...all, ...remediesFor(settings)], "or"),
    );
  };
}

/** How often a swing is made anywhere, and not where the trouble is. */
const STRAY_CHANCE = 0.4;
/** How often a swing may lose a little, which gets a climb off a false summit. */
const SLIP_CHANCE = 0.1;
const SLIP = 2;
/** A climb that takes longer than this is stuck, and a fresh start is quicker. */
const DRAWS_A_TILE = 60;
const MORE_DRAWS = 3000;
/** A round that is missing is as bad as this many tiles unsolved. */
const TILES_A_ROUND = 3;

/** How far a board is from the target. The `shortfall` comes first. */
interface Standing {
  /** The tiles by which the weaker rules get too far, plus any blemishes. */
  readonly shortfall: number;
  /** The tiles that the grade's own rules leave, and any missing rounds. Only with no shortfall. */
  readonly unsolved: number;
}

class Climb {
  readonly #forest: Forest;
  readonly #known: Deduction;
  readonly #difficulty: Rules;
  readonly #rounds: number;
  readonly #spend: Spend;
  /** Each stall's rules, and the tiles that they must leave. */
  readonly #stalls: readonly (readonly [PlainRules, number])[];

  constructor(forest: Forest, known: Deduction, target: ClimbTarget, spend: Spend) {
    const { difficulty, stalls, rounds = 1 } = target;
    const tiles = countTiles(forest.grid);
    this.#forest = forest;
    this.#known = known;
    this.#difficulty = difficulty;
    this.#rounds = rounds;
    this.#spend = spend;
    this.#stalls = stalls.map(([rules, share]) => {
      // The product may be rounded either way, and it is the quotient that is recorded.
      const least = Math.max(1, Math.floor(share * tiles));
      return [rules, least / tiles < share ? least + 1 : least];
    });
  }

  /** Deduces the board, but only for as long as its shortfall can still be `tolerated`. */
  judge(tolerated: number): Standing | undefined {
    const known = this.#known;
    const { grid, tiles } = this.#forest;
    let shortfall = this.#forest.countBlemishes();
    if (shortfall > tolerated) return undefined;
    this.#spend(tiles.length);
    known.start(grid, tiles);
    for (const [rules, least] of this.#stalls) {
      known.followRules(rules);
      shortfall += Math.max(0, least - countUnsettled(known.turns));
      if (shortfall > tolerated) return undefined;
    }
    if (shortfall > 0) return { shortfall, unsolved: Infinity };
    let missingRounds = 0;
    if (this.#difficulty === "hard") {
      new Lookahead(known, () => this.#spend(SMALL_WORK)).follow();
    } else missingRounds = Math.max(0, this.#rounds - this.#countRounds(this.#difficulty));
    return { shortfall, unsolved: countUnsettled(known.turns) + TILES_A_ROUND * missingRounds };
  }

  /** Follows the rules of a grade, and counts the times that those below it needed its own. */
  #countRounds(grade: "easy" | "medium"): number {
    const known = this.#known;
    let rounds = 0;
    for (; known.strikeAs(grade) && known.hasStruck(); rounds++) {
      known.followRules(known.rulesBelow[grade]!);
    }
    return rounds;
  }
}

/**
 * Swings one wire at a time, and keeps each swing that does no harm: first among the tiles that the
 * weaker rules settle, until they stall soon enough; then among those that the grade's own rules
 * leave, until they finish. That proves that there is one solution. False if it gets stuck.
 *
 * Draws depend only on which tiles are settled when rules come to rest, and on no order of work.
 */
export function climb(
  forest: Forest,
  known: Deduction,
  target: ClimbTarget,
  random: Random,
  spend: Spend,
): boolean {
  const climb = new Climb(forest, known, target, spend);
  const cells = tileCells(forest.grid);
  let { shortfall, unsolved } = climb.judge(Infinity)!;
  const findSuspects = (): number[] =>
    cells.filter((cell) => isSettled(known.turns[cell]) === shortfall > 0);
  let suspects = findSuspects();
  for (let draws = DRAWS_A_TILE * cells.length + MORE_DRAWS; unsolved > 0; draws--) {
    if (draws === 0) return false;
    const mayStray = random.chance(STRAY_CHANCE);
    const cell = random.pick(mayStray || suspects.length === 0 ? cells : suspects);
    spend(SMALL_WORK);
    const swing = forest.swing(cell, random.pick(forest.grid.tiling.sides));
    if (!swing) continue;
    const slip = random.chance(SLIP_CHANCE) ? SLIP : 0;
    const next = climb.judge(shortfall > 0 ? shortfall + slip : 0);
    if (next && next.unsolved <= unsolved + slip) {
      ({ shortfall, unsolved } = next);
      suspects = findSuspects();
    } else forest.unswing(swing);
  }
  return true;
}
