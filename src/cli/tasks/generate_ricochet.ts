import { generateRicochet } from "../../kinds/ricochet/generator/generator.ts";
import { generating, type GeneratingTask } from "./generate.ts";

export const task: GeneratingTask = generating(import.meta.url, generateRicochet);
