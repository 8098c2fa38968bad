import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { SimInfo, Status, WorldFacts } from '../../sim/host/messages.ts';
import { useSeries } from '../ui/queries.ts';
import { Chart } from './chart.tsx';
import { DescentChart } from './descent-chart.tsx';

const REFRESH_MS = 250;
const SPANS: readonly (readonly [ticks: number, label: string])[] = [
  [Number.POSITIVE_INFINITY, 'Whole run'],
  [5000, 'Last 5,000'],
  [400, 'Last 400'],
];

export function ChartsPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  const [span, setSpan] = useState(SPANS[0][0]);
  const rangeOf = useCallback(
    ({ tick }: Status, { firstTick }: SimInfo) => ({
      from: Math.max(firstTick, tick - span),
      to: tick,
      withDescent: true,
    }),
    [span],
  );
  const data = useSeries(rangeOf, REFRESH_MS);
  return (
    <>
      <div class="segments">
        {SPANS.map(([ticks, label]) => (
          <button
            type="button"
            key={label}
            title="The ticks that the charts cover"
            aria-pressed={ticks === span}
            onClick={() => setSpan(ticks)}
          >
            {label}
          </button>
        ))}
      </div>
      {data && kind.charts.map((spec) => <Chart key={spec.title} spec={spec} stats={kind.stats} data={data} />)}
      {data?.descent && <DescentChart {...data.descent} />}
    </>
  );
}
