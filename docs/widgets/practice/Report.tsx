/** What came of running the reader's code: the views `exercises.check` and `exercises.descent`. */
import { Readout } from "../controls/Readout";
import { CostPlot, type Curve } from "../plots/CostPlot";
import type { Reply } from "../python/protocol";
import { t } from "../site/text";
import { type Judged, Judgement } from "./Judgement";

export interface Feedback extends Judged {
  line: number | null;
  error: string;
  inputs: Record<string, string> | null;
  expected: string | null;
  got: string | null;
  output: string;
  output_cut: boolean;
}

export interface Descent {
  m: number;
  alpha: number;
  steps: number;
  /** The reader's, then gdcore's. */
  curves: Curve[];
  costs: number[];
}

export function Report({ reply: { answer, error } }: { reply: Reply<Feedback> }) {
  if (error) return <Judgement passed={false} message={error} />;
  const { line, inputs, expected, got, output } = answer;
  const facts = Object.entries(inputs ?? {});
  if (expected !== null && got !== null) {
    facts.push([t("code.expected"), expected], [t("code.got"), got]);
  }
  return (
    <>
      <Judgement {...answer} />
      {(line || answer.error) && (
        <p class="gd-printed" data-testid="error">
          {line && <strong>{t("code.line", { line })} </strong>}
          {answer.error}
        </p>
      )}
      {facts.length > 0 && (
        <dl class="gd-facts gd-printed" data-testid="example">
          {facts.map(([name, value]) => [
            <dt key={name}>{name}</dt>,
            <dd key={`${name}=`}>{value}</dd>,
          ])}
        </dl>
      )}
      {output && (
        <div>
          <p class="gd-aside">{t("code.output")}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <div class="gd-printed gd-output" data-testid="output" tabIndex={0}>
            {output}
          </div>
          {answer.output_cut && <p class="gd-aside">{t("code.cut")}</p>}
        </div>
      )}
    </>
  );
}

export function DescentPlot({ reply: { answer, error } }: { reply: Reply<Descent> }) {
  if (error) return <p class="gd-note">{t("code.no_descent", { reason: error })}</p>;
  const { m, alpha, steps, curves, costs } = answer;
  return (
    <div class="gd-stack gd-descent">
      <p>{t("code.descent", { m, alpha, steps })}</p>
      <CostPlot testId="descent" curves={curves} />
      <div class="gd-legend">
        {["code.yours", "code.gdcores"].map((name, k) => (
          <div key={name}>
            <svg width="32" height="10" aria-hidden="true">
              <path class={`gd-line gd-series-${k}`} d="M0 5H32" />
            </svg>
            <span>{t(name)}</span>
            <span>
              J = <Readout testId={`final-${k}`} value={costs[k]} />
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}
