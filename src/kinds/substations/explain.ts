// The three rules that stations add to those of the wiring, as explanations and hints show them.
import type { Edge } from "../wires/explain/notes.ts";
import { type Evidence, pathTo, type Snapshot } from "../wires/explain/snapshot.ts";
import type { OwnRule } from "../wires/search/wins.ts";
import { isEnd } from "../wires/tiles.ts";
import type { StationCell } from "./model.ts";

const STARVED_COMPARED = 8;

/** The radius of each station, by its cell. */
type Radii = ReadonlyMap<number, number>;

/** The rules by the faults that they forbid, whose names the messages of explanations choose by. */
export function stationRules(stations: readonly StationCell[]): Record<string, OwnRule> {
  const radii = new Map(stations.map(({ cell, radius }) => [cell, radius]));
  const longest = stations.reduce((longest, { radius }) => Math.max(longest, radius), 0);
  return {
    stations: {
      find: (snapshot) => twoStations(snapshot, radii),
      describe: (where) => `the wires that are forced join two stations${where}`,
    },
    far: {
      find: (snapshot) => tooFar(snapshot, radii),
      describe: (where) => `the wires that are forced lead beyond a station's radius${where}`,
      hasVictim: true,
    },
    reach: {
      find: (snapshot) => outOfReach(snapshot, radii, longest),
      describe: (where) => `the tile${where} is out of every station's reach`,
      hasVictim: true,
      restsOnGaps: true,
    },
  };
}

/** The stations that are joined to the tile in focus, the nearest first. */
function stationsJoined(snapshot: Snapshot, radii: Radii): number[] {
  return [...snapshot.groupOf(snapshot.focus).keys()].filter((cell) => radii.has(cell));
}

function twoStations(snapshot: Snapshot, radii: Radii): Evidence | undefined {
  const [first, second] = stationsJoined(snapshot, radii);
  if (second === undefined) return undefined;
  return { diagram: snapshot.route(snapshot.groupOf(first), second), gaps: [] };
}

/** Any route that is too long has a tile at the full radius that is no end, so it stops there. */
function tooFar(snapshot: Snapshot, radii: Radii): Evidence | undefined {
  const [station] = stationsJoined(snapshot, radii);
  if (station === undefined) return undefined;
  const group = snapshot.groupOf(station);
  for (const [cell, { distance }] of group) {
    if (distance === radii.get(station) && !isEnd(snapshot.trail.search.tiles[cell])) {
      return { diagram: snapshot.route(group, cell), gaps: [], victim: cell };
    }
  }
  return undefined;
}

/** Of the nearest few tiles that no station can reach, the one that takes the fewest gaps. */
function outOfReach(snapshot: Snapshot, radii: Radii, longest: number): Evidence | undefined {
  const { open } = snapshot.trail.search.grid;
  const near = snapshot.flood(snapshot.focus, (cell, steps) => steps <= longest ? open[cell] : 0);
  const found: Evidence[] = [];
  for (const cell of near.keys()) {
    const evidence = cutOff(snapshot, cell, radii, longest);
    if (!evidence) continue;
    if (found.push(evidence) === STARVED_COMPARED || evidence.gaps.length === 0) break;
  }
  return found.sort((a, b) => a.gaps.length - b.gaps.length)[0];
}

/** Blocks one route from a tile to a station after another, each at its oldest gap. */
function cutOff(
  snapshot: Snapshot,
  victim: number,
  radii: Radii,
  longest: number,
): Evidence | undefined {
  const { trail, time } = snapshot;
  const { grid, tiles, deadline } = trail.search;
  const gaps: Edge[] = [];
  const blocked = new Map<number, number>();
  const block = (cell: number, side: number) => blocked.set(cell, (blocked.get(cell) ?? 0) | side);
  const age = (edge: Edge): number =>
    Math.abs(trail.toldAt(...edge) || trail.toldAt(...trail.farEnd(edge)));
  for (;;) {
    deadline();
    const flood = snapshot.flood(victim, (cell, distance) => {
      const isDeadEnd = cell !== victim && (isEnd(tiles[cell]) || radii.has(cell));
      if (isDeadEnd || distance === longest) return 0;
      const barred = trail.standingCauses(cell).reduce((sides, { side }) => sides | side, 0);
      return grid.open[cell] &
        ~(barred | snapshot.sidesTried(cell, "bare") | (blocked.get(cell) ?? 0));
    });
    const fed = [...flood].find(([cell, { distance }]) => distance <= (radii.get(cell) ?? -1));
    if (!fed) {
      const cells = [...flood.keys()];
      const steps = [...flood.values()].map(({ distance }) => distance);
      return { diagram: { kind: "region", cells, wires: [], steps }, gaps, victim };
    }
    const [gap] = pathTo(flood, fed[0])
      .filter(([cell, side]) => trail.sidesBefore(time, cell, "bare") & side)
      .sort((a, b) => age(a) - age(b));
    if (!gap) return undefined;
    gaps.push(gap);
    block(...gap);
    block(...trail.farEnd(gap));
  }
}
