// The four measures of whether evolution goes on. They need a replay of the run, so they are taken when asked for.
import './tables.css';
import { Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CENSUS_TICKS, type MadeTable } from '../../sim/export/messages.ts';
import type { ChartSpec, Series, WorldFacts } from '../../sim/host/messages.ts';
import { callSim } from '../connection.ts';
import { TrialJob } from '../genetics/trial-job.tsx';
import { Chart } from '../panels/chart.tsx';
import { info } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';

const MEASURES: WorldFacts['stats'] = [
  { name: 'change', label: 'Change', help: 'The programs that were not there at the census before.' },
  { name: 'novelty', label: 'Novelty', help: 'The programs that were never there before.' },
  { name: 'complexity', label: 'Complexity', help: 'The most genes that any program reads.' },
  { name: 'ecology', label: 'Ecology', help: 'The Shannon diversity of the programs, in bits.' },
];

const CHARTS: readonly ChartSpec[] = [
  {
    title: 'New programs that last',
    style: 'lines',
    series: [
      { stat: 'change', colour: '#6cb8ff' },
      { stat: 'novelty', colour: '#ffc857' },
    ],
  },
  {
    title: 'Their size and variety',
    style: 'lines',
    series: [
      { stat: 'complexity', colour: '#a995ff' },
      { stat: 'ecology', colour: '#ffc857', isOnRight: true },
    ],
  },
];

const job = new TrialJob<MadeTable>('Replaying the run…');

function seriesOf({ header, rows }: MadeTable): Series {
  const columns = Object.fromEntries(header.map((name, at) => [name, rows.map((row) => Number(row[at]))]));
  return { ticks: columns.tick, stats: columns, comparedStats: null };
}

export function EvolutionCharts(): JSX.Element {
  const subject = [info.value?.sim, useStatus('branch')];
  const { result, share } = job.of(subject);
  const data = useMemo(() => result?.rows[0] && seriesOf(result), [result]);
  return (
    <>
      <section class="evolution">
        <h3>Does evolution go on?</h3>
        <p class="help">
          Every {CENSUS_TICKS} ticks, this counts the programs that still have descendants {CENSUS_TICKS} ticks later.
          Genes that are never read do not count. If novelty falls to 0, nothing new is evolving.
        </p>
        {result && !data && <p role="status">{result.notes.join(' ')}</p>}
        {job.report(subject)}
        {share === undefined && (
          <Button
            icon={Ruler}
            text={data ? 'Measure again' : 'Measure'}
            hint="Replays the run in the background"
            look="outlined"
            onClick={() => job.start(subject, callSim('readTable', { what: 'evolution' }))}
          />
        )}
      </section>
      {data && CHARTS.map((spec) => <Chart key={spec.title} spec={spec} stats={MEASURES} data={data} />)}
    </>
  );
}
