import type { RunSettings } from "../state/settings";

/** Settings for gdcore to run with. An α or steps of null is left for it to choose. */
export type Asking = Partial<Pick<RunSettings, "ddof" | "start">> & {
  alpha: string | null;
  steps: string | null;
  scale: boolean;
};

/** Which run a figure shows, and when. The lab and the chapters use the same figures. */
export interface RunRef {
  settings: Asking;
  /** Null is the last step. */
  step: number | null;
  /** An example's name, in place of the reader's table. */
  example?: string;
}
