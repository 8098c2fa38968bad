// One experiment's results, drawn again as each run ends.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ExperimentFacts, Findings, Slice } from '../../sim/host/experiments/messages.ts';
import { call } from '../connection.ts';
import { type Options, Select } from '../ui/fields.tsx';
import { attempt } from './experiments-state.ts';
import { HeatMap } from './heat-map.tsx';
import { RunList } from './run-list.tsx';
import { SeriesChart } from './series-chart.tsx';

const MOST_OFFERED_VALUES = 1000;

/** So that the view comes back as it was left. */
let last: { readonly name: string; readonly slice: Slice } | null = null;

function firstSlice({ name, factors, mainOutcome }: ExperimentFacts): Slice {
  if (last?.name === name && last.slice.levels.length === factors.length) return last.slice;
  return { outcome: mainOutcome, across: 0, down: 1, levels: factors.map(() => 0) };
}

const byIndex = (labels: readonly unknown[]): Options => labels.map((label, place) => [String(place), String(label)]);

interface SliceProps {
  readonly facts: ExperimentFacts;
  readonly slice: Slice;
  onChange(slice: Slice): void;
}

function SliceFields({ facts: { factors, outcomes }, slice, onChange }: SliceProps): JSX.Element {
  const { outcome, across, down, levels } = slice;
  const names = byIndex(factors.map(({ label }) => label));
  const field = (
    label: string,
    options: Options,
    value: number,
    change: (to: number) => Partial<Slice>,
  ): JSX.Element => (
    <Select
      key={label}
      {...{ label, options }}
      value={String(value)}
      onChange={(to) => onChange({ ...slice, ...change(Number(to)) })}
    />
  );
  return (
    <div class="slice">
      {field('Show', byIndex(outcomes.map(({ label }) => label)), outcome, (to) => ({ outcome: to }))}
      {factors.length > 1 &&
        field('Compare', names, across, (to) => ({ across: to, down: to === down ? across : down }))}
      {factors.length > 2 && field('Rows', names, down, (to) => ({ down: to, across: to === across ? down : across }))}
      {factors.map(
        ({ label, values }, factor) =>
          factor !== across &&
          field(label, byIndex(values.slice(0, MOST_OFFERED_VALUES)), levels[factor], (to) => ({
            levels: levels.with(factor, to),
          })),
      )}
    </div>
  );
}

export function Results({ facts }: { readonly facts: ExperimentFacts }): JSX.Element {
  const { id, name, factors, outcomes, finished, failed } = facts;
  const [wanted, setWanted] = useState(() => firstSlice(facts));
  // Results are kept with the slice that was asked for, so that labels and figures change together.
  const [answer, setAnswer] = useState<{ slice: Slice; findings: Findings } | null>(null);
  useEffect(() => {
    last = { name, slice: wanted };
    call('findings', { id, ...wanted }).then(
      (findings) => findings && setAnswer({ slice: wanted, findings }),
      (error: Error) => attempt(() => Promise.reject(error)),
    );
  }, [id, name, wanted, finished, failed]);
  if (!answer) return <div class="results" />;

  const { slice, findings } = answer;
  const outcome = outcomes[slice.outcome];
  const chosen = factors.map(({ label, values }, factor) => `${label} ${values[slice.levels[factor]]}`);
  const choose = (column: number, row: number): void => {
    const levelOf = (level: number, factor: number): number =>
      ({ [slice.down]: row, [slice.across]: column })[factor] ?? level;
    setWanted({ ...slice, levels: slice.levels.map(levelOf) });
  };
  return (
    <div class="results">
      <SliceFields facts={facts} slice={wanted} onChange={setWanted} />
      {facts.hasSeries ? (
        <SeriesChart
          title={[outcomes[outcome.stat].label, ...chosen.toSpliced(slice.across, 1)].join(' · ')}
          factor={factors.at(slice.across)}
          findings={findings}
        />
      ) : (
        <p class="help">This plan kept no time series, so there is no chart over time.</p>
      )}
      <div class="map-and-runs">
        <HeatMap {...{ outcome, factors, slice, findings }} onChoose={choose} />
        <RunList caption={chosen.join('\n')} findings={findings} isYesOrNo={outcome.isYesOrNo} />
      </div>
    </div>
  );
}
