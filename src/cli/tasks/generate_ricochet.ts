import { generating, type GeneratingTask } from "./generate.ts";

export const task: GeneratingTask = generating(import.meta.url);
