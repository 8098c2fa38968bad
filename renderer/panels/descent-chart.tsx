import type { JSX } from 'preact';
import type { Descent } from '../../sim/host/messages.ts';
import { cssColour, figure, percent } from '../format.ts';

const NAMED_BANDS = 2;

export function DescentChart({ title, help, ticks, bands }: Descent): JSX.Element {
  const last = ticks.length - 1;
  // A single tick is drawn across the whole width.
  const columns =
    last === 0
      ? [
          [0, 0],
          [0, 100],
        ]
      : ticks.map((tick, at) => [at, (100 * (tick - ticks[0])) / (ticks[last] - ticks[0])]);
  const filled = ticks.map(() => 0);
  const edge = (): string[] => columns.map(([at, x]) => `${x.toFixed(1)},${(100 - 100 * filled[at]).toFixed(1)}`);
  let below = edge();
  const shapes = bands.map(({ label, colour, shares }) => {
    for (const [at, share] of shares.entries()) filled[at] += share;
    const above = edge();
    const points = [...above, ...below.toReversed()].join(' ');
    below = above;
    return (
      <polygon key={label} points={points} fill={cssColour(colour)}>
        <title>{`${label}: ${(100 * shares[last]).toFixed(1)}% now`}</title>
      </polygon>
    );
  });
  const largest = bands.toSorted((a, b) => b.shares[last] - a.shares[last]).slice(0, NAMED_BANDS);
  return (
    <section class="chart descent">
      <h3 title={help}>
        {title}
        <span>whole run</span>
      </h3>
      <div class="keys">
        {largest.map(({ label, colour, shares }) => (
          <span class="key" key={label}>
            <i style={{ background: cssColour(colour) }} />
            {label}
            <b class="shares">{percent(shares[last])}</b>
          </span>
        ))}
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={help}>
          {shapes}
        </svg>
      </div>
      <div class="ends help">
        <span>{figure(ticks[0])}</span>
        <span>{figure(ticks[last])}</span>
      </div>
    </section>
  );
}
