import type { Status } from "../../../core/puzzle.ts";
import type { Speaker } from "../../../text/messages.ts";
import { EXPERT_EFFORT } from "../deduction/grade.ts";
import { explain } from "../explain/explain.ts";
import { type WireStep, Wording } from "../explain/wording.ts";
import type { WireAnalysis } from "../model.ts";
import { whyCutShort } from "./backtrack.ts";
import type { WinSearch } from "./wins.ts";

/** Counts the wins, grades a lone one and, given a speaker, explains the first. */
export function analyse(search: WinSearch, speaker?: Speaker): WireAnalysis & { status: Status } {
  let reason = search.findTwo();
  const { wins } = search;
  if (wins.length === 0) {
    if (reason) return { status: "unknown", reason };
    return { status: "unsolvable", reason: search.whyNone, solutions: 0 };
  }

  const isUnique = !reason && wins.length === 1;
  const findings = reason ? {} : {
    solutions: wins.length,
    ...(isUnique && (search.effort ?? EXPERT_EFFORT)),
  };
  const steps: WireStep[] = [];
  if (speaker) {
    const wording = new Wording(search.grid, speaker);
    const why = whyCutShort(() => {
      for (const step of explain(search, wins[0].tiles, { isUnique })) {
        steps.push(wording.word(step));
      }
    });
    reason ??= why && `the steps are incomplete, as ${why}`;
  }
  return { status: "solved", ...(reason && { reason }), ...findings, ...(speaker && { steps }) };
}
