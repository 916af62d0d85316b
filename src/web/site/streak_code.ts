// A visitor's solved days in an address: `#streak`, the version, `-`, the packed days, and a check
// on all of that. People keep such links, so nothing here may change what it writes.
import { shortHash } from "../../core/hash.ts";
import { Odds, Packer, Unpacker } from "../../toolkit/notation/packing.ts";
import { addDays } from "../page/days.ts";
import type { SolvedDay, SolvedDays } from "../page/diary.ts";

const START = "streak1-";
const CHECK_LENGTH = 7;

/** It may stand alone, in a link, or among the words of a message. */
const CODE = new RegExp(`${START}(\\w*)`);

/** What is packed for each day from the first, until there are no more. */
const MARKS = ["unsolved", "late", "onTime", "end"] as const;

function checked(packed: string): string {
  return packed + shortHash(START + packed, CHECK_LENGTH);
}

/** The code of one or more days. */
export function writeStreakCode(days: SolvedDays): string {
  const dates = Object.keys(days).sort();
  const packer = new Packer();
  const pack = (mark: typeof MARKS[number]): void =>
    packer.choice(MARKS.indexOf(mark), Odds.even(MARKS.length));
  packer.text(dates[0]);
  for (let date = dates[0]; date !== addDays(dates.at(-1)!, 1); date = addDays(date, 1)) {
    pack(!days[date] ? "unsolved" : days[date].isOnTime ? "onTime" : "late");
  }
  pack("end");
  return START + checked(packer.finish());
}

/** The days of the code in some text, unless there is none or it is damaged. */
export function readStreakCode(text: string): SolvedDays | undefined {
  const [, rest = ""] = CODE.exec(text) ?? [];
  const packed = rest.slice(0, -CHECK_LENGTH);
  if (rest !== checked(packed)) return undefined;
  const days: Record<string, SolvedDay> = {};
  try {
    const unpacker = new Unpacker(packed);
    for (let date = addDays(unpacker.text(), 0);; date = addDays(date, 1)) {
      const mark = MARKS[unpacker.choice(Odds.even(MARKS.length))];
      if (mark === "end") return days;
      if (mark !== "unsolved") days[date] = { isOnTime: mark === "onTime" };
    }
  } catch {
    // Its check was made to fit something that is no list of days.
    return undefined;
  }
}
