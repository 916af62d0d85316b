import type { Direction } from "../../../grid/direction.ts";
import { InputError } from "../../../core/errors.ts";
import { listed, quoted } from "../../../core/words.ts";
import type { Move, Robot } from "../model.ts";

/**
 * Moves as people type them: `"U L U R"`, `["up", "left"]`, `"red up, blue left"`, or objects. The
 * robot may be left out where there is only one.
 */
export type TypedMoves =
  | string
  | readonly (string | { readonly robot?: string; readonly direction: Direction })[];

/** Every spelling of a direction, in lower case. */
export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map(
  ([
    ["up", "u", "north", "↑"],
    ["right", "r", "east", "→"],
    ["down", "d", "south", "↓"],
    ["left", "l", "west", "←"],
  ] as const).flatMap((words) => words.map((word) => [word, words[0]] as const)),
);

const SEPARATORS = /[\s,;:]+/;
const RUN_OF_DIRECTIONS = /^[urdl↑→↓←]+$/;

/** Longer names are matched first, as a name may hold separators or begin with another name. */
function nameAt(
  words: readonly string[],
  at: number,
  names: readonly string[],
): string | undefined {
  return names.find((name) => name.split(SEPARATORS).every((part, i) => part === words[at + i]));
}

/**
 * The robot that a lone letter stands for, as on printed answers. `r` is also a direction, so it is
 * a robot only at the start of a move or before a direction that is spelt out.
 */
function initialAt(
  words: readonly string[],
  at: number,
  names: readonly string[],
): string | undefined {
  const [word, next] = [words[at], words[at + 1]];
  const owners = names.filter((name) => name[0] === word);
  if (names.length === 1 || owners.length !== 1 || !DIRECTION_WORDS.has(next)) return undefined;
  return !DIRECTION_WORDS.has(word) || at === 0 || next.length > 1 ? owners[0] : undefined;
}

function directionsIn(word: string): Direction[] {
  const spellings = RUN_OF_DIRECTIONS.test(word) ? [...word] : [word];
  return spellings.flatMap((spelling) => DIRECTION_WORDS.get(spelling) ?? []);
}

/** Moves in their full form. In text, a robot's name holds for the directions that follow it. */
export function resolveMoves(typed: TypedMoves, robots: readonly Robot[]): Move[] {
  const names = robots.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const onlyRobot = names.length === 1 ? names[0] : undefined;
  const moves: Move[] = [];
  let named = onlyRobot;
  let awaitsDirection = false;

  const refuse = (cause: string): never => {
    throw new InputError(`move ${moves.length + 1}: ${cause}`);
  };
  const add = (robot: string | undefined, direction: Direction): void => {
    robot ??= refuse(`say which robot goes ${direction}, as in "${robots[0].name} ${direction}"`);
    moves.push({ robot, direction });
    awaitsDirection = false;
  };
  const read = (words: readonly string[]): void => {
    for (let at = 0; at < words.length; at++) {
      const directions = directionsIn(words[at]);
      // A robot may be called "r": then a name and a direction must take turns.
      const mustBeDirection = awaitsDirection || (onlyRobot && DIRECTION_WORDS.has(words[at]));
      const name = mustBeDirection ? undefined : nameAt(words, at, names);
      const robot = name ?? (mustBeDirection ? undefined : initialAt(words, at, names));
      if (robot !== undefined) {
        [named, awaitsDirection] = [robot, true];
        if (name) at += name.split(SEPARATORS).length - 1;
      } else if (directions.length > 0) {
        for (const direction of directions) add(named, direction);
      } else {
        const orRobot = awaitsDirection ? "" : ` or a robot (${listed(names, "or")})`;
        refuse(`${quoted(words[at])} is not a direction${orRobot}`);
      }
    }
  };

  for (const item of typeof typed === "string" ? [typed] : typed) {
    if (typeof item !== "string") add(item.robot ?? onlyRobot, item.direction);
    else {
      const phrases = names.some((name) => /[,;\n]/.test(name)) ? [item] : item.split(/[,;\n]/);
      for (const phrase of phrases) read(phrase.toLowerCase().split(SEPARATORS).filter(Boolean));
    }
  }
  if (awaitsDirection) refuse(`${named} has no direction`);
  return moves;
}
