import type { KindName, Puzzle } from "../../kinds/mod.ts";
import type { Lesson } from "./lesson.ts";
import { robotLesson } from "../../kinds/ricochet/drawing/lesson.ts";
import { wireLesson } from "../../kinds/lightemall/drawing/lesson.ts";

/** How each kind is taught. Give each only its own puzzles. */
export const LESSONS: Readonly<Record<KindName, Lesson<Puzzle>>> = {
  lightemall: wireLesson,
  ricochet: robotLesson,
};
