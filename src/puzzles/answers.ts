// From an answer, in any of the forms that people and programs give, to a solution to judge.
import { InputError, refuse } from "../core/errors.ts";
import { type Fields, isObject, LABEL, nullable, objectOf } from "../core/fields.ts";
import { assertOptions, UNCHECKED } from "../core/options.ts";
import { conform, schemaOf } from "../core/validator.ts";
import { shown } from "../core/error_wording.ts";
import {
  ALL_KINDS,
  type Answer,
  type AnyKind,
  kindOf,
  promptingOf,
  type Puzzle,
  type Solution,
} from "../kinds/mod.ts";
import { answerPart } from "../toolkit/notation/replies.ts";
import { missingFrom } from "./declarations.ts";
import { lazily } from "../core/caching.ts";

/** An answer does not say which kind it is for, so it may have the solution fields of any. */
export const SOLUTION_FIELDS: Fields = Object.fromEntries(
  ALL_KINDS.flatMap(({ fields, formats }) =>
    Object.entries(formats.answerFields ?? fields.solution)
  )
    .map(([name, field]) => [name, nullable(field)]),
);

/** Those, or free text in their place. */
export const ANSWER_FIELDS: Fields = { ...SOLUTION_FIELDS, answer: nullable(LABEL) };

/** The field that carries a kind's answer, which it declares first. `null` there says "none". */
function chiefFieldOf({ fields }: AnyKind): keyof Answer {
  return Object.keys(fields.solution)[0] as keyof Answer;
}

/** Whether an object that is given as an answer is a puzzle. Its own `tiles` are no answer. */
export function isWholePuzzle(object: object): boolean {
  const isAnswered = CHIEF_ANSWER_FIELDS.some((name) =>
    name in object && !ALL_KINDS.some(({ fields }) => name in fields.board)
  );
  return !isAnswered && ("solution" in object || "kind" in object && "width" in object);
}

/** The answer that a whole puzzle stands for. */
export function keyAsAnswer(kind: unknown, key: unknown): Answer {
  const known = ALL_KINDS.find(({ name }) => name === kind);
  return key === null && known ? { [chiefFieldOf(known)]: null } : key ?? {};
}

/** Each kind's chief field, and that for free text. */
export const CHIEF_ANSWER_FIELDS: readonly string[] = [
  ...new Set(ALL_KINDS.map(chiefFieldOf).sort()),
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
  if ("kind" in given && isWholePuzzle(given)) {
    return answerIn(keyAsAnswer(given.kind, given.solution));
  }
  const answer = conform<Answer>(answerSchema(), given, "answer");
  // Other fields are the program's own, unless they are all that it gave.
  if (Object.keys(answer).length === 0) {
    const known = [...Object.keys(ANSWER_FIELDS), "id", "meta"];
    assertOptions(given, Object.fromEntries(known.map((name) => [name, UNCHECKED])));
  }
  return answer;
}

/** A solution, or `null` for the claim that there is none, or why an answer gives neither. */
export type Found = Solution | null | string;

/** That claim, where only text can be given. */
const NO_SOLUTION = /^\W*(?:answer\W+)?(?:there is )?no solution\W*$/i;

function solutionInText(text: string, puzzle: Puzzle): Found {
  try {
    const part = answerPart(text);
    return NO_SOLUTION.test(part.text) ? null : promptingOf(puzzle).find(part, puzzle);
  } catch (error) {
    if (error instanceof InputError) return `the text is no answer: ${error.message}`;
    throw error;
  }
}

/**
 * What an answer gives. Fields that cannot be read are an `InputError`. Free text never is, as it
 * comes from the one who is being tested.
 */
export function solutionIn(answer: Answer, puzzle: Puzzle): Found {
  const kind = kindOf(puzzle);
  const missing = missingFrom(answer, kind);
  const given = Object.keys(SOLUTION_FIELDS).filter((name) =>
    (answer[name as keyof Answer] ?? null) !== null
  );
  if (typeof answer.answer === "string") {
    if (given.length > 0) refuse("answer", `give free text or ${given[0]}, but not both`);
    return solutionInText(answer.answer, puzzle);
  }
  const chief = answer[chiefFieldOf(kind)];
  if (chief === null && given.length === 0) return null;
  if (typeof chief === "string" && NO_SOLUTION.test(chief)) return null;
  if (!missing) return kind.formats.fromAnswer(answer, puzzle);
  if (given.length === 0) return "no answer was given";
  const isPartial = given.some((name) => name in kind.fields.solution);
  return `the answer is not one to a ${puzzle.kind} puzzle${
    isPartial ? `: it has no ${missing}` : ""
  }`;
}
