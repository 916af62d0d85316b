export { fixedRadius, radiusWith } from "./rules.ts";
