import { type Direction, DIRECTIONS, isDirection, SIDE } from "../../../grid/direction.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import type { Move, RicochetPuzzle, RicochetSolution, Robot } from "../model.ts";
import {
  arrivedRobot,
  type Axes,
  axesAfter,
  createProblem,
  isWon,
  type Problem,
  slide,
} from "../rules.ts";
import { type Action, Game } from "../../../toolkit/game/game.ts";
import { isIndex, type Rules } from "../../../toolkit/game/history.ts";

/** What a page holds of a Ricochet: a shortest solution, or only the length of one. */
export type PublishedRicochet = RicochetPuzzle & {
  readonly shortest?: readonly Move[];
  readonly fewest?: number;
};

/** Slides one robot of a Ricochet until something stops it. */
export interface SlideAction extends Move {
  /** Tells the actions apart. */
  readonly type: "slide";
}

/** A Ricochet as it stands. */
export interface RicochetState {
  /** Whether a robot has taken the target. */
  readonly won: boolean;
  /** How many moves have led here. */
  readonly moves: number;
  /** Where the robots stand, as a file lists them. */
  readonly robots: readonly Robot[];
}

export interface RobotsState {
  /** The cell of each robot. */
  readonly cells: number[];
  readonly moves: Move[];
  axes: Axes;
}

export type RobotsAction = readonly [robot: number, direction: Direction];

function robotsRules(
  puzzle: PublishedRicochet,
  problem: Problem,
): Rules<RobotsState, RobotsAction> {
  return {
    start: () => ({ cells: [...problem.robots], moves: [], axes: 0 }),
    apply(state, [robot, direction]) {
      const { cells, moves } = state;
      const rest = slide(problem.board, cells, robot, SIDE[direction]);
      if (rest === cells[robot]) return false;
      cells[robot] = rest;
      state.axes = axesAfter(state.axes, robot, direction);
      moves.push({ robot: puzzle.robots[robot].name, direction });
      return true;
    },
    isAction: (data): data is RobotsAction =>
      Array.isArray(data) && isIndex(data[0], puzzle.robots.length) &&
      typeof data[1] === "string" && isDirection(data[1]),
  };
}

/** A Ricochet in play. */
export class RobotsGame extends Game<PublishedRicochet, RobotsState, RobotsAction> {
  readonly #problem: Problem;
  /** A shortest way home from each position on the solutions found so far. */
  readonly #plans = new Map<string, readonly Move[]>();

  constructor(puzzle: PublishedRicochet) {
    const problem = createProblem(puzzle);
    super(puzzle, robotsRules(puzzle, problem));
    this.#problem = problem;
    this.learnPlan(puzzle.shortest ?? []);
  }

  get fewest(): number {
    return this.puzzle.fewest ?? this.puzzle.shortest!.length;
  }

  moves(): number {
    return this.history.state.moves.length;
  }

  isWon(): boolean {
    const { cells, axes } = this.history.state;
    return isWon(this.#problem.goal, cells, axes);
  }

  /** Whether a robot rests on the target that would win there, had it turned on the way. */
  isTooEarly(): boolean {
    return arrivedRobot(this.#problem.goal, this.history.state.cells) >= 0 && !this.isWon();
  }

  /** The moves so far, in the form that `check --answers` judges. */
  answer(): RicochetSolution {
    return { moves: this.history.state.moves.map((move) => ({ ...move })) };
  }

  state(): RicochetState {
    return { won: this.isWon(), moves: this.moves(), robots: this.fromHere().robots };
  }

  actions(): SlideAction[] {
    const { cells } = this.history.state;
    return this.puzzle.robots.flatMap(({ name }, robot) =>
      DIRECTIONS.filter((way) =>
        slide(this.#problem.board, cells, robot, SIDE[way]) !== cells[robot]
      )
        .map((direction) => ({ type: "slide", robot: name, direction }))
    );
  }

  protected entryOf(action: Action): RobotsAction | undefined {
    const { type, robot, direction } = action as SlideAction;
    const isSlide = type === "slide" && this.indexOf(robot) >= 0 && DIRECTIONS.includes(direction);
    return isSlide ? [this.indexOf(robot), direction] : undefined;
  }

  protected actionOf([robot, direction]: RobotsAction): SlideAction {
    return { type: "slide", robot: this.puzzle.robots[robot].name, direction };
  }

  indexOf(name: string): number {
    return this.puzzle.robots.findIndex((robot) => robot.name === name);
  }

  positions(): Position[] {
    return this.history.state.cells.map((cell) => positionOf(this.puzzle, cell));
  }

  /** The puzzle that starts from the present position. */
  fromHere(): RicochetPuzzle {
    const robots = this.positions().map((at, i) => ({ name: this.puzzle.robots[i].name, ...at }));
    return { ...this.puzzle, robots };
  }

  /** A shortest solution from the present position, if one is known without a search. */
  knownPlan(): readonly Move[] | undefined {
    return this.#plans.get(this.#keyOf(this.history.state));
  }

  #keyOf({ cells, axes }: Omit<RobotsState, "moves">): string {
    return `${cells} ${this.puzzle.mustTurn ? axes : ""}`;
  }

  /** Keeps a shortest solution from here. What is left of it after any move is shortest too. */
  learnPlan(moves: readonly Move[]): void {
    const cells = [...this.history.state.cells];
    let { axes } = this.history.state;
    moves.forEach(({ robot, direction }, played) => {
      this.#plans.set(this.#keyOf({ cells, axes }), moves.slice(played));
      const mover = this.indexOf(robot);
      cells[mover] = slide(this.#problem.board, cells, mover, SIDE[direction]);
      axes = axesAfter(axes, mover, direction);
    });
  }
}
