import { generate } from "../../kinds/lightemall/generator/generator.ts";
import { generating, type GeneratingTask } from "./generate.ts";

export const task: GeneratingTask = generating(import.meta.url, generate);
