import { defineMessages } from "../text/messages.ts";

/** What sheets and books say, whatever their puzzles. */
export const MESSAGES = defineMessages("print", {
  unsolvable: { en: "No solution" },
  ungraded: { en: "Ungraded" },
  answers: { en: "Answers" },
  contents: { en: "Contents" },
  titlePage: { en: "Title page" },
  howToPlay: { en: "How to play" },
  workedExample: { en: "A worked example" },
  answerPage: { en: "Answer: page {page}" },
  puzzlePage: { en: "Puzzle: page {page}" },
  pageOf: { en: "Page {page} of {count}" },
  puzzleRange: { en: "{count, plural, one {puzzle {range}} other {puzzles {range}}}" },
  holds: { en: "{count, plural, one {{count} {kinds} puzzle} other {{count} {kinds} puzzles}}" },
  gradeRange: {
    en: "from {first, select, easy {easy} medium {medium} hard {hard} other {expert}} to " +
      "{last, select, easy {easy} medium {medium} hard {hard} other {expert}}",
  },
  withAnswers: { en: "with answers" },
  sheetName: { en: "{title}, page {page} of {count}" },
  answerSheetName: { en: "{title}, answers, page {page} of {count}" },
  bookPageName: { en: "{title}, page {page}" },
  questionName: { en: "{title}, puzzle {id}" },
  answerName: { en: "{title}, answer to puzzle {id}" },
});
