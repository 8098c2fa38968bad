import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { chartsFor, type SimInfo, type Status, type WorldFacts } from '../../sim/host/messages.ts';
import { hasGenetics } from '../genetics/conditions.ts';
import { StrainCharts } from '../genetics/strains/charts.tsx';
import { EvolutionCharts } from '../tables/evolution-charts.tsx';
import { useHistory } from '../time/history.ts';
import { useSeries, useStatus } from '../ui/queries.ts';
import { Segments } from '../ui/segments.tsx';
import { viewOf } from '../worlds/registry.ts';
import { Chart } from './chart.tsx';

const REFRESH_MS = 250;
const SPANS: readonly (readonly [ticks: number, label: string])[] = [
  [Number.POSITIVE_INFINITY, 'Whole run'],
  [5000, 'Last 5,000'],
  [400, 'Last 400'],
];

function ComparedKey(): JSX.Element {
  const branches = useHistory()?.branches;
  const compared = useStatus('compared');
  return (
    <p class="help">
      Dashed lines and second figures are those of {branches?.find(({ id }) => id === compared)?.name}.
    </p>
  );
}

export function ChartsPanel({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  const [span, setSpan] = useState(SPANS[0][0]);
  const rangeOf = useCallback(
    ({ tick }: Status, { firstTick }: SimInfo) => ({ from: Math.max(firstTick, tick - span), to: tick }),
    [span],
  );
  const data = useSeries(rangeOf, REFRESH_MS);
  const { AboveCharts, BelowCharts } = viewOf(kind.name);
  const charts = chartsFor(kind, useStatus('params'));
  return (
    <>
      {AboveCharts && <AboveCharts />}
      <Segments label="The ticks that the charts cover" choices={SPANS} value={span} onChange={setSpan} />
      <StrainCharts span={span} />
      {data?.comparedStats && <ComparedKey />}
      {data && charts.map((spec) => <Chart key={spec.title} spec={spec} stats={kind.stats} data={data} />)}
      {hasGenetics(kind) && <EvolutionCharts />}
      {BelowCharts && <BelowCharts />}
    </>
  );
}
