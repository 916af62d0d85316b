import { DEFAULT_SEARCH_LIMITS, type SearchLimits } from "../../../core/solving.ts";

const MEGABYTE = 2 ** 20;

/** Unwinds a search whose budget is spent. Its message says which limit was reached. */
export class BudgetSpent extends Error {}

/** What a search may use. */
export interface Budget {
  /** Accounts for work, in units of about one state visited. Throws {@linkcode BudgetSpent}. */
  spend(work: number): void;
  /** The most that a search's tables may hold at once. */
  readonly bytes: number;
}

/** Throws {@linkcode BudgetSpent} unless tables of this many bytes are within the budget. */
export function assertRoom(budget: Budget, bytes: number): void {
  if (bytes <= budget.bytes) return;
  throw new BudgetSpent(`the memory limit of ${budget.bytes / MEGABYTE} MB`);
}

/** Reading the clock costs as much as visiting a state, so it waits for this much work. */
const WORK_PER_LOOK = 256;

/** The budget of a user's search: the clock starts now. */
export function timedBudget(limits: SearchLimits): Budget {
  const { timeout = DEFAULT_SEARCH_LIMITS.timeout, memory = DEFAULT_SEARCH_LIMITS.memory } = limits;
  const deadline = performance.now() + timeout * 1000;
  let untilLook = 0;
  return {
    spend(work) {
      untilLook -= work;
      if (untilLook > 0) return;
      untilLook = WORK_PER_LOOK;
      if (performance.now() > deadline) throw new BudgetSpent(`the time limit of ${timeout} s`);
    },
    bytes: memory * MEGABYTE,
  };
}

/** A budget that never looks at the clock, so it runs out at the same point on any machine. */
export function countedBudget(total: number): Budget {
  return {
    spend(work) {
      total -= work;
      if (total < 0) throw new BudgetSpent("the work limit");
    },
    bytes: DEFAULT_SEARCH_LIMITS.memory * MEGABYTE,
  };
}
