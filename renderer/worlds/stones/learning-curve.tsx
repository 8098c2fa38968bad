// How the stones of each age do in a contest.
import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChartSpec, WorldFacts } from '../../../sim/host/messages.ts';
import { mean } from '../../../sim/host/messages.ts';
import { CONTEST_TICKS } from '../../../sim/worlds/stones/messages.ts';
import { Chart } from '../../panels/chart.tsx';
import { Button } from '../../ui/buttons.tsx';
import { ContestBoard, OWN_COLOUR, type Pairing, sideName } from './contest-board.tsx';
import { useScores } from './contest-scores.ts';
import { useLearning } from './learning.ts';

const CURVE: ChartSpec = {
  title: 'Learning curve',
  style: 'fractions',
  series: [
    { stat: 'share', colour: OWN_COLOUR },
    { stat: 'draw', colour: '#909bad' },
  ],
};

const LINES: WorldFacts['stats'] = [
  {
    name: 'share',
    label: 'Weights won',
    help: `The stones of a tick share a fresh board with their rivals for ${CONTEST_TICKS} ticks. This is the share of all weights that then descend from them.`,
  },
  { name: 'draw', label: 'A draw', help: 'Each side starts with half.' },
];

export function LearningCurve(): JSX.Element {
  const moments = useLearning()?.past ?? [];
  const [rivalTick, setRivalTick] = useState('');
  const [watched, setWatched] = useState<Pairing | null>(null);
  const rival = moments.find(({ tick }) => String(tick) === rivalTick) ?? null;
  const { shares, rounds } = useScores(moments, rival);
  const known = moments.flatMap(({ tick }, at) => (shares[at].length > 0 ? { tick, share: mean(shares[at]) } : []));
  const played = shares.flat().length;
  const due = rounds * moments.length;
  const points = known.length > 0 ? known : [{ tick: 0, share: null }];
  const stats = { share: points.map(({ share }) => share), draw: points.map(() => 0.5) };
  const latest = moments.at(-1);
  return (
    <>
      <div class="stones-chart learning-curve" aria-busy={played < due}>
        <Chart
          spec={CURVE}
          stats={LINES}
          data={{ ticks: points.map(({ tick }) => tick), stats, comparedStats: null }}
        />
        <div class="contest-choice">
          <label class="help">
            Against
            <select value={rival ? rivalTick : ''} onChange={({ currentTarget }) => setRivalTick(currentTarget.value)}>
              {[null, ...moments].map((side) => (
                <option key={side?.key} value={side?.tick ?? ''}>
                  {sideName(side)}
                </option>
              ))}
            </select>
          </label>
          <Button
            icon={Eye}
            text="Watch"
            hint="Watch a contest of the curve’s latest point"
            look="outlined"
            disabled={!latest}
            onClick={() => latest && setWatched({ own: latest, rival })}
          />
        </div>
        <p class="help">
          The stones of each tick share a fresh board with these rivals, and win the weights that they pass on. {played}{' '}
          of {due} contests played.
        </p>
      </div>
      {watched && <ContestBoard pairing={watched} onClose={() => setWatched(null)} />}
    </>
  );
}
