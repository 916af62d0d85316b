import { type Robot, ROBOT_NAMES } from "../model.ts";

/** The name that a letter stands for when no property gives one: `R` is red, and `A` is a. */
export function defaultRobotName(letter: string): string {
  const initial = letter.toLowerCase();
  return ROBOT_NAMES.find((name) => name[0] === initial) ?? initial;
}

/** A different capital for each robot: its initial where that is free. */
export function lettersFor(robots: readonly Robot[]): string[] {
  const letters: string[] = [];
  for (const { name } of robots) {
    const choices = [...name.toUpperCase().replace(/[^A-Z]/g, ""), ..."ABCDE"];
    letters.push(choices.find((letter) => !letters.includes(letter))!);
  }
  return letters;
}
