// From an answer, in any of the forms that people and programs give, to a solution to judge.
import { InputError, refuse } from "../core/errors.ts";
import { type Fields, isObject, LABEL, nullable, objectOf, optional } from "../core/fields.ts";
import { assertOptions, UNCHECKED } from "../core/options.ts";
import { conform, schemaOf } from "../core/validator.ts";
import { lazily, shown } from "../core/error_wording.ts";
import {
  ALL_KINDS,
  type Answer,
  kindOf,
  promptingOf,
  type Puzzle,
  type Solution,
} from "../kinds/mod.ts";
import { answerPart } from "../toolkit/notation/replies.ts";
import { missingFrom } from "./declarations.ts";

/** An answer does not say which kind it is for, so it may have the solution fields of any. */
export const SOLUTION_FIELDS: Fields = Object.fromEntries(
  ALL_KINDS.flatMap(({ fields, formats }) =>
    Object.entries(formats.answerFields ?? fields.solution)
  )
    .map(([name, field]) => [name, optional(field)]),
);

/** Those, or free text in their place. */
export const ANSWER_FIELDS: Fields = { ...SOLUTION_FIELDS, answer: nullable(LABEL) };

/** The field that carries each kind's answer, which it declares first, and that for free text. */
export const CHIEF_ANSWER_FIELDS: readonly string[] = [
  ...new Set(ALL_KINDS.map(({ fields }) => Object.keys(fields.solution)[0]).sort()),
  "answer",
];

const answerSchema = lazily(() => schemaOf(objectOf(ANSWER_FIELDS), "calling"));

/** The answer that a program gives: as it is, within a line of a prompt, or as a puzzle's key. */
export function answerIn(given: unknown): Answer {
  if (!isObject(given)) {
    const forms = "{ tiles, station }, { moves } or { answer: text }";
    throw new InputError(
      `Cannot use ${shown(given)} as an answer: give an object such as ${forms}`,
    );
  }
  if ("kind" in given && !("answer" in given)) return answerIn(given.solution ?? {});
  const answer = conform<Answer>(answerSchema(), given, "answer");
  // Other fields are the program's own, unless they are all that it gave.
  if (Object.keys(answer).length === 0) {
    const known = [...Object.keys(ANSWER_FIELDS), "id", "meta"];
    assertOptions(given, Object.fromEntries(known.map((name) => [name, UNCHECKED])));
  }
  return answer;
}

function solutionInText(text: string, puzzle: Puzzle): Solution | string {
  try {
    return promptingOf(puzzle).find(answerPart(text), puzzle);
  } catch (error) {
    if (error instanceof InputError) return `the text is no answer: ${error.message}`;
    throw error;
  }
}

/**
 * The solution that an answer gives, or why it gives none. Fields that cannot be read are an
 * `InputError`. Free text never is, as it comes from the one who is being tested.
 */
export function solutionIn(answer: Answer, puzzle: Puzzle): Solution | string {
  const kind = kindOf(puzzle), missing = missingFrom(answer, kind);
  const given = Object.keys(SOLUTION_FIELDS).filter((name) =>
    answer[name as keyof Answer] !== undefined
  );
  if (typeof answer.answer === "string") {
    if (given.length > 0) refuse("answer", `give free text or ${given[0]}, but not both`);
    return solutionInText(answer.answer, puzzle);
  }
  if (!missing) return kind.formats.fromAnswer(answer, puzzle);
  if (given.length === 0) return "no answer was given";
  const isPartial = given.some((name) => name in kind.fields.solution);
  return `the answer is not one to a ${puzzle.kind} puzzle${
    isPartial ? `: it has no ${missing}` : ""
  }`;
}
