import type { KindName, Puzzle } from "../../puzzles/kinds.ts";
import type { Lesson } from "./lesson.ts";
import { robotLesson } from "./robot_lesson.ts";
import { wireLesson } from "./wire_lesson.ts";

/** How each kind is taught. Give each only its own puzzles. */
export const LESSONS: Readonly<Record<KindName, Lesson<Puzzle>>> = {
  lightemall: wireLesson,
  ricochet: robotLesson,
};
