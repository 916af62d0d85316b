import type { Status } from "../../core/puzzle.ts";
import type { Solved } from "../../core/solving.ts";
import { oneLine } from "../../core/error_wording.ts";
import { KINDS, type Puzzle } from "../../kinds/mod.ts";
import { defineMessages, type Messages, type Speaker } from "../../toolkit/i18n/messages.ts";
import { writeTextGrid } from "../write.ts";

/** What stands before the solver's reason, for each status. */
export const MESSAGES: Messages<Status> = defineMessages("solution", {
  solved: { en: "Note: {reason}", de: "Hinweis: {reason}", es: "Nota: {reason}" },
  unsolvable: {
    en: "No solution: {reason}",
    de: "Keine Lösung: {reason}",
    es: "Sin solución: {reason}",
  },
  unknown: { en: "Not known: {reason}", de: "Nicht bekannt: {reason}", es: "No se sabe: {reason}" },
});

/** A solved puzzle for a person to read: the board, its solution and any steps. */
export function writeSolutionText(
  puzzle: Solved<Puzzle>,
  speaker: Speaker,
  withMeasures = false,
): string {
  const { solution, analysis: { status, reason, steps = [] } } = puzzle;
  const measures = Object.entries(puzzle.analysis)
    .filter(([name]) => withMeasures && KINDS[puzzle.kind].measures.includes(name));
  const digits = String(steps.length).length;
  return [
    writeTextGrid(puzzle),
    "",
    ...measures.map(([name, value]) => `${name}: ${value}`),
    ...(solution ? KINDS[puzzle.kind].formats.describeSolution(puzzle, solution, speaker) : []),
    ...(reason === undefined ? [] : [speaker.say(MESSAGES[status], { reason: oneLine(reason) })]),
    ...steps.map((step, index) => `${String(index + 1).padStart(digits)}. ${oneLine(step.reason)}`),
  ].join("\n");
}
