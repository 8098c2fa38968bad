// The strains' part of the Charts panel.
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  ALL_OTHERS,
  type Pair,
  type StrainFacts,
  type StrainRecord,
  strainStat,
} from '../../../sim/core/strains/messages.ts';
import type { ChartSpec, Series } from '../../../sim/host/messages.ts';
import { Chart } from '../../panels/chart.tsx';
import { keepFresh } from '../../ui/queries.ts';
import { SelectionReport } from './selection.tsx';
import { grid, strains as named } from './state.ts';

const REFRESH_MS = 250;
const MOST_LINES = 7;

/** By name, so that the choice holds through a rewind. Null stands for all others. */
const chosen: Signal<readonly (string | null)[]> = signal([]);

function pairAmong(strains: readonly StrainFacts[]): Pair {
  const [first = -1, second = -1] = chosen.value.map((wanted) => strains.findIndex(({ name }) => name === wanted));
  if (first >= 0 && (second >= 0 || chosen.value[1] === null)) return [first, second < 0 ? ALL_OTHERS : second];
  return strains.length > 1 ? [strains.length - 2, strains.length - 1] : [0, ALL_OTHERS];
}

/** The two that are compared, and those that were ever the most, in the order in which they were named. */
function chartedAmong({ strains, samples }: StrainRecord, pair: Pair): number[] {
  const ranks = strains.map((_, index) =>
    pair.includes(index) ? Number.MAX_VALUE : Math.max(...samples.map(({ counts }) => counts[index] ?? 0)),
  );
  return [...strains.keys()]
    .sort((a, b) => ranks[b] - ranks[a])
    .slice(0, MOST_LINES)
    .sort((a, b) => a - b);
}

function StrainChart({ strains, samples, pair }: StrainRecord & { readonly pair: Pair }): JSX.Element {
  const charted = chartedAmong({ strains, samples }, pair);
  const series = charted.map((index) => ({ stat: strainStat(strains[index].name), colour: strains[index].colour }));
  const title = charted.length < strains.length ? `${charted.length} of ${strains.length} strains` : 'Strains';
  const spec = useMemo((): ChartSpec => ({ title, style: 'lines', series }), [title, JSON.stringify(series)]);
  const countsOf = (index: number): (number | null)[] => samples.map(({ counts }) => counts[index] ?? null);
  const data: Series = {
    ticks: samples.map(({ tick }) => tick),
    stats: Object.fromEntries(charted.map((index, line) => [series[line].stat, countsOf(index)])),
    comparedStats: null,
  };
  const stats = strains.map(({ name }) => ({
    name: strainStat(name),
    label: name,
    help: `The living bots of ${name}.`,
  }));
  return <Chart spec={spec} stats={stats} data={data} />;
}

function Strains({ span }: { readonly span: number }): JSX.Element | null {
  const [record, setRecord] = useState<StrainRecord | undefined>(undefined);
  useEffect(
    () =>
      keepFresh(
        ({ tick, branch, strains }) => ({ tick, branch, strains }),
        ({ tick }) => grid.query('strains', { from: Math.max(0, tick - span) }).then(setRecord),
        REFRESH_MS,
      ),
    [span],
  );
  if (!record?.strains.length) return null;
  const pair = pairAmong(record.strains);
  const choose = (next: Pair): void => {
    chosen.value = next.map((index) => record.strains[index]?.name ?? null);
  };
  return (
    <div class="strains">
      <StrainChart {...record} pair={pair} />
      <SelectionReport {...record} pair={pair} onChoose={choose} />
    </div>
  );
}

/** `span` is how many of the last ticks it covers. */
export const StrainCharts = ({ span }: { readonly span: number }): JSX.Element | null =>
  named.value.length > 0 ? <Strains span={span} /> : null;
