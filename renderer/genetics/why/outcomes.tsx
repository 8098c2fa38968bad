// Where each replay ended: a dot for each, in a row for each way that the family was replayed.
import type { JSX } from 'preact';
import type { Arm, Rise } from '../../../sim/why/messages.ts';
import { finePercent } from '../../format.ts';

/** Dots take turns on this many lines, so that equal ones do not hide each other. */
const LANES = 3;

export function Outcomes({ rise, arms }: { readonly rise: Rise; readonly arms: readonly Arm[] }): JSX.Element {
  const { start, end, among } = rise;
  const most = Math.min(1, Math.ceil(10 * Math.max(end, ...arms.flatMap(({ ends }) => ends))) / 10);
  const at = (share: number): string => `${(100 * share) / most}%`;
  return (
    <figure class="outcomes">
      {arms.map(({ label, ends, spread, putBack }) => (
        <div key={label} class={putBack.length > 0 ? 'put-back' : undefined}>
          <span>{label}</span>
          <span class="help">
            spreads in {spread} of {ends.length}
          </span>
          <svg
            role="img"
            aria-label={`${label}: from ${finePercent(Math.min(...ends))} to ${finePercent(Math.max(...ends))}`}
          >
            <line class="start" x1={at(start)} x2={at(start)} y2="100%" />
            <line x1={at(end)} x2={at(end)} y2="100%" />
            {ends
              .toSorted((a, b) => a - b)
              .map((share, index) => (
                <circle key={index} cx={at(share)} cy={6 + 6 * (index % LANES)} r={3} />
              ))}
          </svg>
        </div>
      ))}
      <div class="help">
        <span>0%</span>
        <span>{finePercent(most)}</span>
      </div>
      <figcaption class="help">
        A dot is its share of the {among} at the end of one replay. It began at the dashed line, and really reached the
        solid one.
      </figcaption>
    </figure>
  );
}
