import { fixed } from "../site/numbers";

interface Props {
  value: number | null | undefined;
  digits?: number;
  testId?: string;
}

/** A number from gdcore, with its unrounded value in `data-value`; a dash where there is none. */
export const Readout = ({ value, digits, testId }: Props) => (
  <span class="gd-number" data-testid={testId} data-value={value ?? undefined}>
    {value == null ? "—" : fixed(value, digits)}
  </span>
);
