// The one grammar of moves: a robot, by name or initial, holds for the directions that follow it.
import { InputError } from "../../../core/errors.ts";
import { listed, quoted } from "../../../core/error_wording.ts";
import type { Direction } from "../../../grid/direction.ts";
import { DIRECTION_WORDS, type Move, SPELLINGS } from "../model.ts";
import { withPlainMoves } from "./plans.ts";

/**
 * Moves as people type them: `"U L U R"`, `["up", "left"]`, `"red up, blue left"`, `"gS bN"`, or
 * objects. The robot may be left out where there is only one.
 */
export type TypedMoves =
  | string
  | readonly (string | { readonly robot?: string; readonly direction: Direction })[];

const ARROW = /[↑→↓←⬆➡⬇⬅]/;

/** A word or a letter, with all that it could mean. */
interface Token {
  readonly text: string;
  readonly robot?: string;
  readonly direction?: Direction;
  /** Whether it is the first of its line, its item in a list, or its word of glued letters. */
  readonly opens: boolean;
}

function spellingOf(text: string): readonly string[] | undefined {
  return Object.values(SPELLINGS).find((words) => words.includes(text));
}

/** Whether the letters are all directions, in one spelling. */
function isRun(letters: readonly string[]): boolean {
  const spelling = spellingOf(letters[0]);
  return spelling !== undefined && letters.every((letter) => spelling.includes(letter));
}

function tokenFor(text: string, names: readonly string[], opens: boolean): Token {
  const owners = names.includes(text) ? [text] : names.filter((name) => name[0] === text);
  const robot = owners.length === 1 ? owners[0] : undefined;
  return { text, robot, direction: DIRECTION_WORDS.get(text), opens };
}

/** A word as one token, or as one for each letter of a run such as `ulur` or `gse`. */
function tokensOfWord(word: string, names: readonly string[], opens: boolean): Token[] {
  const whole = tokenFor(word, names, opens);
  const [first, ...rest] = word;
  if (whole.robot !== undefined || whole.direction) return [whole];
  const head = tokenFor(first, names, true);
  const hasInitial = head.robot !== undefined && isRun(rest);
  if (!hasInitial && !isRun([first, ...rest])) return [whole];
  return [
    hasInitial ? { ...head, direction: isRun([...word]) ? head.direction : undefined } : head,
    ...rest.map((text) => ({ text, direction: DIRECTION_WORDS.get(text), opens: false })),
  ];
}

/** DriftingDroids gives each move twice: `↑ red North`. The arrow is then dropped. */
function isEchoed(arrow: Token, robot?: Token, again?: Token): boolean {
  return arrow.opens && ARROW.test(arrow.text) && robot?.robot !== undefined && !robot.opens &&
    again?.direction === arrow.direction && !ARROW.test(again!.text);
}

// A number in a list, or a mark that ends a move; an arrow; a word; any other sign but a filler.
const PIECE =
  /(\d+\s*[.):]|[,;\n./|]|[-=]{1,9}>)|([↑→↓←⬆➡⬇⬅]|[\p{L}\d_]+|[^\s:()[\]"'\ufe0f–—-])|[^]/uy;

function tokensOf(typed: string, names: readonly string[]): Token[] {
  const text = typed.toLowerCase();
  const tokens: Token[] = [];
  const isNameAt = (name: string, at: number): boolean =>
    text.startsWith(name, at) && !/[\p{L}\d_]/u.test(text[at + name.length] ?? "");
  for (let at = 0, opens = true; at < text.length;) {
    PIECE.lastIndex = at;
    const name = names.find((name) => isNameAt(name, at));
    const [piece, ending, word] = name === undefined ? PIECE.exec(text)! : [name, "", name];
    at += piece.length;
    if (ending) opens = true;
    if (!word) continue;
    const found = tokensOfWord(word, names, opens);
    const isLabel = found.length === 1 && found[0].robot !== undefined && text[at] === ":";
    for (const token of found) tokens.push(isLabel ? { ...token, direction: undefined } : token);
    opens = false;
  }
  return tokens.filter((token, at) => !isEchoed(token, tokens[at + 1], tokens[at + 2]));
}

/** What to make of a token that could be a robot or a direction, where its neighbours allow both. */
type Habit = (token: Token) => "robot" | "direction";

const AS_DIRECTION: Habit = () => "direction";
const AS_ROBOT: Habit = () => "robot";
const ROBOT_FIRST: Habit = ({ opens }) => opens ? "robot" : "direction";

/** The moves that the tokens spell under a habit, or why they spell none. */
function readAs(habit: Habit, tokens: readonly Token[], names: readonly string[]): Move[] | string {
  const moves: Move[] = [];
  let robot = names.length === 1 ? names[0] : undefined;
  let awaitsDirection = false;
  const fault = (cause: string): string => `move ${moves.length + 1}: ${cause}`;
  for (const [at, token] of tokens.entries()) {
    const { direction, text } = token;
    const next = tokens[at + 1];
    const isRobot = !direction || robot === undefined ||
      (next?.direction && !next.opens && habit(token) === "robot");
    if (token.robot !== undefined && !awaitsDirection && isRobot) {
      [robot, awaitsDirection] = [token.robot, true];
    } else if (!direction) {
      const orRobot = awaitsDirection ? "" : ` or a robot (${listed(names, "or")})`;
      return fault(`${quoted(text)} is not a direction${orRobot}`);
    } else if (robot === undefined) {
      return fault(`say which robot goes ${direction}, as in "${names[0]} ${direction}"`);
    } else {
      moves.push({ robot, direction });
      awaitsDirection = false;
    }
  }
  return awaitsDirection ? fault(`${robot} has no direction`) : moves;
}

function isDoubtful({ robot, direction }: Token): boolean {
  return robot !== undefined && direction !== undefined;
}

/** What the way that a text is written says of its doubtful letters. */
interface Habits {
  /** The habit that it shows, if it shows one. */
  readonly shown?: Habit;
  /** Those that it does not rule out. */
  readonly others: readonly Habit[];
  /** Whether it is nothing but spaced letters. */
  readonly isUnmarked?: boolean;
}

function habitsIn(tokens: readonly Token[], robots: number): Habits {
  const sure = tokens.filter((token) => !isDoubtful(token));
  const spellings = new Set(sure.map(({ text }) => spellingOf(text)));
  const isOutOfStyle = ({ text }: Token): boolean => !spellings.has(spellingOf(text));
  if (sure.some(({ direction }) => direction) && tokens.filter(isDoubtful).every(isOutOfStyle)) {
    return { shown: AS_ROBOT, others: [ROBOT_FIRST] };
  }
  const isInPairs = (least: number): boolean =>
    tokens.length >= 2 * least &&
    tokens.every((token, at) => at % 2 === 0 ? token.robot !== undefined : token.direction);
  const isListed = tokens.slice(1).some(({ opens }) => opens);
  if (robots === 1) {
    const others = [...isInPairs(2) ? [AS_ROBOT] : [], ...isListed ? [ROBOT_FIRST] : []];
    return { shown: AS_DIRECTION, others };
  }
  const namesRobots = sure.some(({ text, robot }) => text === robot);
  if (namesRobots) return { shown: AS_DIRECTION, others: [ROBOT_FIRST] };
  const others = [AS_ROBOT, ROBOT_FIRST, AS_DIRECTION];
  if (isListed) return { shown: ROBOT_FIRST, others };
  return { shown: isInPairs(3) ? AS_ROBOT : undefined, others, isUnmarked: true };
}

/** What the board makes of some moves. */
export type Umpire = (moves: readonly Move[]) => "wins" | "loses" | "illegal";

function refuseBoth([first, second]: readonly Move[][], tokens: readonly Token[]): never {
  const at = first.findIndex((move, at) => JSON.stringify(move) !== JSON.stringify(second[at]));
  const meant = [first[at], second[at]];
  const { text, robot, direction } =
    tokens.find((token) =>
      isDoubtful(token) && meant.some((move) => move?.robot === token.robot) &&
      meant.some((move) => move?.direction === token.direction)
    ) ?? tokens.find(isDoubtful)!;
  throw new InputError(
    `move ${at + 1}: ${quoted(text.toUpperCase())} could be the ${robot} robot or the direction ` +
      `${direction}; spell out the robots, or put a comma after each move`,
  );
}

/**
 * `R` may be red or right, and `S` silver or south. The way that the rest is written decides, and
 * then which reading is legal. An answer is never failed while another reading of it would win.
 */
function settle(tokens: readonly Token[], names: readonly string[], umpire: Umpire): Move[] {
  const { shown, others, isUnmarked }: Habits = tokens.some(isDoubtful)
    ? habitsIn(tokens, names.length)
    : { shown: AS_DIRECTION, others: [] };
  const all = [...shown ? [shown] : [], ...others].map((habit) => readAs(habit, tokens, names));
  if (typeof all[0] === "string") throw new InputError(all[0]);
  if (all.length === 1) return all[0];
  const readings = [...new Map(all.map((moves) => [JSON.stringify(moves), moves])).values()]
    .filter((moves) => typeof moves !== "string");
  if (readings.length === 1) return readings[0];
  // Such letters have always been directions, and an answer that passed must go on passing.
  const plain = readAs(AS_DIRECTION, tokens, names);
  if (isUnmarked && typeof plain !== "string" && umpire(plain) === "wins") return plain;
  const verdicts = readings.map(umpire);
  const winner = readings[verdicts.indexOf("wins")];
  if (shown && (!winner || winner === readings[0])) return readings[0];
  if (winner && verdicts.filter((verdict) => verdict !== "illegal").length === 1) return winner;
  return refuseBoth(readings, tokens);
}

/** Longer names are matched first, as a name may hold separators or begin with another name. */
function longestFirst(names: readonly string[]): string[] {
  return [...names].sort((a, b) => b.length - a.length);
}

/** Moves in their full form, for robots of these names. */
export function resolveMoves(typed: TypedMoves, robots: readonly string[], umpire: Umpire): Move[] {
  if (typeof typed === "string") return resolveMoves([typed], robots, umpire);
  const isText = typed.length > 0 && typed.every((item) => typeof item === "string");
  const items = isText ? [withPlainMoves(typed.join("\n"))] : typed;
  const names = longestFirst(robots);
  if (items.every((item) => typeof item !== "string" && item.robot !== undefined)) {
    return items as Move[];
  }
  const tokens = items.flatMap((item): Token[] => {
    if (typeof item === "string") return tokensOf(item, names);
    const { robot, direction } = item;
    const step = { text: direction, direction, opens: !robot };
    return robot === undefined ? [step] : [{ text: robot, robot, opens: true }, step];
  });
  return settle(tokens, names, umpire);
}

/** Whether the text has a direction, and no word that is neither a direction nor a robot. */
export function isAllMoves(text: string, robots: readonly string[]): boolean {
  const names = longestFirst(robots);
  let hasDirection = false;
  // Line by line, as a long reply is usually known for prose by its first.
  for (const line of text.split("\n")) {
    for (const { robot, direction } of tokensOf(line, names)) {
      if (direction) hasDirection = true;
      else if (robot === undefined) return false;
    }
  }
  return hasDirection;
}
