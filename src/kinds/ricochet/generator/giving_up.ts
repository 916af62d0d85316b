// What to tell whoever asks for a puzzle that the generator cannot find.
import { counted, listed } from "../../../core/error_wording.ts";
import { GaveUpError } from "../../../core/errors.ts";
import { describeRange } from "../model.ts";
import { cellsIn, type RicochetSettings } from "../settings.ts";
import { askedLengths } from "./lengths.ts";
import { CRAMPED_CELLS } from "./teams.ts";

const LARGEST_CENTRE = 4;

function cannotMake(
  settings: RicochetSettings,
  cause: string,
  changes: readonly string[],
): GaveUpError {
  const { width, height, robots, unique, movers = 1, decoys, assists } = settings;
  const asked = askedLengths(settings);
  const request = [
    `Cannot make a ${unique ? "unique " : ""}${width}x${height} puzzle`,
    asked && ` of ${describeRange(asked)}`,
    ` with ${counted(robots, "robot")}`,
    movers > 1 && `, of which ${movers} must move${assists ? "," : ""}`,
    decoys && ` and ${counted(decoys, "decoy")}`,
    assists && ` and ${counted(assists, "assist")}`,
  ];
  return new GaveUpError(`${request.filter(Boolean).join("")}: ${cause}; ${listed(changes, "or")}`);
}

/**
 * Gives up at once where the work would be in vain. A target in a wall corner stops the last move
 * by itself, so that move is no assist, and a runner that needs others has to make another.
 */
export function assertFindable(settings: RicochetSettings, longest: number): void {
  const { width, height, walls, blocks, movers = 1, assists = 0 } = settings;
  const demand = Math.max(movers > 1 ? movers : 0, assists && assists + 1);
  const isRoomy = width * height - cellsIn(settings, blocks) - LARGEST_CENTRE > CRAMPED_CELLS;
  const fewest = demand + Number(isRoomy && cellsIn(settings, walls) > 0);
  if (longest >= fewest) return;
  throw cannotMake(settings, `on such a board that takes ${fewest} moves or more`, [
    "ask for more moves",
    `ask for fewer ${demand === movers ? "movers" : "assists"}`,
  ]);
}

/** The error for a request that all the work has not met. */
export function gaveUp(settings: RicochetSettings): GaveUpError {
  const { width, height, robots, walls, blocks, unique, movers = 1, decoys, assists } = settings;
  const asked = askedLengths(settings);
  const asksMore = movers > 1 || Boolean(decoys ?? assists);
  const changes = Object.entries({
    "ask for fewer moves": asked && asked.min > 1 && !asksMore,
    "ask for fewer movers": movers > 1,
    "ask for fewer decoys": decoys,
    "ask for fewer assists": assists,
    "ask for more moves": !asked && assists,
    "allow a wider range of moves": asked && asksMore,
    "leave out unique": unique,
    "add blocks or walls": walls + blocks < 0.05,
    "use fewer blocks or walls": blocks > 0.35 || walls > 0.5,
    "use fewer robots": robots > Math.max(movers, 2) && !assists,
    "use a larger size": width * height < (robots === 1 ? 10_000 : 256),
    "try another seed": true,
  }).filter(([, helps]) => helps).map(([change]) => change);
  return cannotMake(settings, "none was found within the work limit", changes);
}
