// What planners print: a PDDL plan for the `ricochet-robots` domain, or an ASP answer set.
import { InputError } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";

/** One action a line, which a planner may number. */
const ACTION = /^[ \t]*(?:[\d.]+:[ \t]*)?\([ \t]*([a-z][\w-]*)([^()\n]*)\).*$/gim;
const GO_ACTION = /^[ \t]*(?:[\d.]+:[ \t]*)?\([ \t]*go[ \t]/im;

const ATOM = /\b[a-z]\w*\([^()\n]*\)/;
const GO_ATOM = /\bgo\(([^()\n]*)\)/g;

/** Whether some text has a planner's moves in it. */
export function holdsPlan(text: string): boolean {
  return GO_ACTION.test(text) || text.search(GO_ATOM) >= 0;
}

/** Only `go` is a move. The actions that follow from it are dropped, and any other is left to fail. */
function actionsAsMoves(text: string): string {
  return text.replace(/^[ \t]*;.*$/gm, "").replace(ACTION, (_, name: string, rest: string) => {
    if (/^(?:step$|stop-at-)/i.test(name)) return "";
    return name.toLowerCase() === "go" ? rest : name + rest;
  });
}

/** The `go` atoms of an answer set, as a numbered list in the order of their steps. */
function atomsAsMoves(atoms: string): string {
  const moves = new Map<number, string>();
  for (const [atom, terms] of atoms.matchAll(GO_ATOM)) {
    const [, robot, direction, step] = terms.match(/^([^,]+),([^,]+), *(\d+) *$/) ?? [];
    if (!step) throw new InputError(`${quoted(atom)} is not of the form go(red,north,1)`);
    if (moves.has(Number(step))) throw new InputError(`two moves have the step ${step}`);
    moves.set(Number(step), `${robot} ${direction}`);
  }
  const inOrder = [...moves].sort(([a], [b]) => a - b);
  return inOrder.map(([, move], at) => `${at + 1}. ${move}`).join("\n") || atoms;
}

/** The text, with any planner's moves in it written as people write them. */
export function withPlainMoves(text: string): string {
  if (!holdsPlan(text)) return text;
  // Lines of atoms that follow one another are one answer set.
  const blocks: string[][] = [];
  let isInSet = false;
  for (const line of (GO_ACTION.test(text) ? actionsAsMoves(text) : text).split("\n")) {
    const hasAtom = ATOM.test(line);
    if (hasAtom && isInSet) blocks.at(-1)!.push(line);
    else blocks.push([line]);
    isInSet = hasAtom;
  }
  return blocks.map((lines) => atomsAsMoves(lines.join("\n"))).join("\n");
}
