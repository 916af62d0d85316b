import { isAmong, samePosition } from "../../../grid/position.ts";
import { FIRST_CELL } from "../../../toolkit/graphics/geometry.ts";
import { inked } from "../../../toolkit/graphics/shapes.ts";
import type { EditTool, Setting } from "../../../toolkit/ui/editor.ts";
import { wallTool } from "../../../toolkit/ui/wall_tool.ts";
import { EDIT_MESSAGES } from "../../edit_messages.ts";
import { withPlaces } from "../../editing.ts";
import { robotLooks, robotShapes, targetShapes } from "../drawing/robots.ts";
import { SQUARES } from "../drawing/squares.ts";
import { LIMITS, type RicochetPuzzle, ROBOT_NAMES } from "../model.ts";
import { LABELS, MESSAGES } from "./messages.ts";

type Tool = EditTool<RicochetPuzzle>;

const BLOCK: Tool = {
  name: MESSAGES.block,
  advice: MESSAGES.blockAdvice,
  aimsAt: "cells",
  picture: ({ block }) => [inked(SQUARES.cellPath(FIRST_CELL, 10), { fill: block })],
  isAt: ({ blocks }, aim) => isAmong(blocks, aim),
  set(draft, aims, isWanted) {
    const free = aims.filter((aim) => !isAmong([...draft.robots, draft.target], aim));
    if (free.length === 0) return { refusal: MESSAGES.taken };
    return { ...draft, blocks: withPlaces(draft, draft.blocks, free, isWanted) };
  },
};

const TARGET: Tool = {
  name: MESSAGES.target,
  advice: MESSAGES.targetAdvice,
  aimsAt: "cells",
  picture: (theme) => targetShapes(FIRST_CELL, undefined, theme),
  isAt: ({ target }, aim) => samePosition(target, aim),
  set(draft, aims) {
    const { row, col } = aims.at(-1)!;
    if (isAmong(draft.blocks, { row, col })) return { refusal: MESSAGES.taken };
    return { ...draft, target: { ...draft.target, row, col } };
  },
};

/** `names` are all the robots that have a tool. */
function robotTool(name: string, names: readonly string[]): Tool {
  const team = names.map((name) => ({ name, ...FIRST_CELL }));
  return {
    name: MESSAGES.robot,
    advice: MESSAGES.robotAdvice,
    values: { robot: name },
    aimsAt: "cells",
    picture: (theme) => robotShapes(FIRST_CELL, robotLooks(team, theme).get(name)!, theme),
    isAt: ({ robots }, aim) => robots.some((one) => one.name === name && samePosition(one, aim)),
    set(draft, aims, isWanted) {
      const { row, col } = aims.at(-1)!;
      const others = draft.robots.filter((robot) => robot.name !== name);
      if (!isWanted) {
        if (others.length === 0) return { refusal: MESSAGES.lastRobot };
        const robot = draft.target.robot === name ? undefined : draft.target.robot;
        return { ...draft, robots: others, target: { ...draft.target, robot } };
      }
      if (isAmong([...others, ...draft.blocks], { row, col })) return { refusal: MESSAGES.taken };
      const robots = [...others, { name, row, col }]
        .sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
      return { ...draft, robots };
    },
  };
}

/** The board's own robots, and as many of the usual ones as there is room for, in their usual order. */
function namesFor({ robots }: RicochetPuzzle): string[] {
  const names = [...new Set([...robots.map(({ name }) => name), ...ROBOT_NAMES])];
  return names.slice(0, LIMITS.robots)
    .sort((a, b) => ROBOT_NAMES.indexOf(a) - ROBOT_NAMES.indexOf(b));
}

export function tools(draft: RicochetPuzzle): Tool[] {
  const names = namesFor(draft);
  return [
    wallTool(draft, { name: MESSAGES.corner, advice: MESSAGES.cornerAdvice, aimsAt: "corners" }),
    wallTool(draft, {
      name: EDIT_MESSAGES.wall,
      advice: EDIT_MESSAGES.wallAdvice,
      aimsAt: "sides",
    }),
    BLOCK,
    TARGET,
    ...names.map((name) => robotTool(name, names)),
  ];
}

export function settings(draft: RicochetPuzzle): Setting<RicochetPuzzle>[] {
  const takers = [undefined, ...draft.robots.map(({ name }) => name)];
  return [{
    type: "choice",
    name: MESSAGES.taker,
    value: takers.indexOf(draft.target.robot),
    choices: takers.map((robot) => robot ? [MESSAGES.robot, { robot }] : [MESSAGES.anyRobot]),
    set: (index) => ({ ...draft, target: { ...draft.target, robot: takers[index] } }),
  }, {
    type: "switch",
    name: LABELS.mustTurn,
    value: draft.mustTurn ?? false,
    set: (mustTurn) => ({ ...draft, mustTurn: mustTurn || undefined }),
  }];
}
