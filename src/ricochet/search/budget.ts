import { DEFAULT_SEARCH_LIMITS, type SearchLimits } from "../../grid/puzzle_kind.ts";

/** Unwinds a search whose budget is spent. Its message says which limit was reached. */
export class BudgetSpent extends Error {}

/** What a search may use. Both methods throw {@linkcode BudgetSpent}. */
export interface Budget {
  /** Accounts for work, in units of about one position searched. */
  spend(work: number): void;
  /** Asks leave to hold this many bytes of tables at once. */
  hold(bytes: number): void;
}

/** The budget of a user's search: the clock starts now. */
export function timedBudget(limits: SearchLimits): Budget {
  const { timeout = DEFAULT_SEARCH_LIMITS.timeout, memory = DEFAULT_SEARCH_LIMITS.memory } = limits;
  const deadline = performance.now() + timeout * 1000;
  return {
    spend() {
      if (performance.now() > deadline) throw new BudgetSpent(`the time limit of ${timeout} s`);
    },
    hold: memoryLimit(memory),
  };
}

/** A budget that never looks at the clock, so it runs out at the same point on any machine. */
export function countedBudget(total: number): Budget {
  return {
    spend(work) {
      total -= work;
      if (total < 0) throw new BudgetSpent("the work limit");
    },
    hold: memoryLimit(DEFAULT_SEARCH_LIMITS.memory),
  };
}

function memoryLimit(megabytes: number): Budget["hold"] {
  return (bytes) => {
    if (bytes > megabytes * 2 ** 20) throw new BudgetSpent(`the memory limit of ${megabytes} MB`);
  };
}
