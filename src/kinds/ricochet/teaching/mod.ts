import type { Look, Nudge, Teaching } from "../../../toolkit/graphics/drawing.ts";
import { PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { robotLooks } from "../drawing/robots.ts";
import { ideasOf, tellIdea } from "../ideas.ts";
import type { RicochetPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { techniquesFor } from "./techniques.ts";

/** The stop that the key needs, after who takes part if not all do. Paper knows a robot by its letter. */
function nudge(puzzle: RicochetPuzzle, { speaker }: Look): Nudge {
  const { moves } = puzzle.solution!;
  const looks = robotLooks(puzzle.robots, PENCIL_PALETTE);
  const letterOf = (name: string): string => looks.get(name)!.letter;
  const ideas = ideasOf(puzzle, moves);
  const team = ideas.find((idea) => idea.about === "team");
  const stop = ideas.find((idea) => idea.about === "stop");
  const sentences = team && team.robots.length < puzzle.robots.length
    ? [tellIdea({ about: "team", robots: team.robots.map(letterOf), standing: [] }, speaker)]
    : [];
  if (!stop) {
    sentences.push(speaker.say(MESSAGES.shortNudge, { count: moves.length }));
    return { words: sentences.join(" "), places: [puzzle.target], notes: [] };
  }
  const cell = { row: stop.cell.row + 1, col: stop.cell.col + 1 };
  sentences.push(
    tellIdea({ ...stop, cell, runner: stop.runner && letterOf(stop.runner) }, speaker),
  );
  return { words: sentences.join(" "), places: [stop.cell], notes: [MESSAGES.countingNote] };
}

/** A small board with as many robots, which work together. */
function likenesses({ robots, mustTurn }: RicochetPuzzle): object[] {
  const team = robots.length > 1 && { robots: robots.length, movers: 2, assists: 1 };
  return [{ size: 7, moves: 5, mustTurn, ...team }];
}

/** How books help with Ricochet puzzles. */
export const ricochetTeaching: Teaching<RicochetPuzzle> = {
  techniquesFor,
  nudge,
  likenesses,
  messages: [MESSAGES],
};
