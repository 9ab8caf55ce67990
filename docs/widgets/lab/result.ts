/** The answer of the view `lab.result`. */
import type { Curve } from "../plots/CostPlot";
import type { Message } from "../site/text";
import type { RunSettings } from "../state/settings";
import type { Name } from "../state/table";

export interface Run {
  names: Name[];
  scale: boolean;
  steps: number;
  verdict: "converged" | "unfinished" | "diverged";
  headline: Message;
  cause: Message;
  remedies: { code: string; settings: Pick<RunSettings, "alpha" | "steps" | "scale"> }[];
  notes: Message[];
  best: number;
  exact: number[];
  exactSeen: number[];
  curve: Curve;
  /** The chosen step, with θ there in the table's units and as descent sees it, and J. */
  step: number;
  theta: number[];
  seen: number[];
  cost: number;
}

export interface Result {
  /** By box: "alpha", "steps", "start-0", … */
  faults: Record<string, Message | undefined>;
  alpha: number | null;
  limit?: number;
  /** Either why there is no run, or the run. */
  problem?: Message;
  run?: Run;
}
