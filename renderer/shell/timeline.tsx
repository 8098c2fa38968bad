// The whole branch at a glance: its population, the user's changes, the named snapshots, and where the world stands.
import { Camera } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Series, SimInfo, Status, WorldFacts } from '../../sim/host/messages.ts';
import { figure } from '../format.ts';
import { returnTo } from '../panels/history-panel.tsx';
import { type Range, useHistory, useSeries, useStatus } from '../ui/queries.ts';

const REFRESH_MS = 500;
const MOST_EDIT_MARKS = 200;

const wholeBranch = ({ lastTick }: Status, { firstTick }: SimInfo): Range => ({
  from: firstTick,
  to: lastTick,
  withDescent: false,
});

/** How far along a tick is, from 0 to 100. */
function along({ ticks }: Series, tick: number): number {
  return Math.min(100, (100 * (tick - ticks[0])) / (ticks[ticks.length - 1] - ticks[0] || 1));
}

function Now({ series }: { readonly series: Series }): JSX.Element {
  const tick = useStatus('tick') ?? 0;
  return <div class="now" style={{ left: `${along(series, tick)}%` }} />;
}

export function Timeline({ kind }: { readonly kind: WorldFacts }): JSX.Element | null {
  const [series, history] = [useSeries(wholeBranch, REFRESH_MS), useHistory()];
  if (!series || series.ticks.length === 0) return null;
  const { stat } = kind.charts[0].series[0];
  const peak = Math.max(...series.stats[stat]) || 1;
  const outline = series.ticks.map(
    (tick, at) => `${along(series, tick).toFixed(2)},${(100 - (92 * series.stats[stat][at]) / peak).toFixed(1)}`,
  );
  return (
    <>
      <div class="strip">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={outline.length > 1 ? `0,100 ${outline.join(' ')} 100,100` : ''} />
          <polyline points={outline.join(' ')} />
        </svg>
        {history?.edits.slice(-MOST_EDIT_MARKS).map(({ tick, text }, index) => (
          <span
            key={index}
            class="edit-mark"
            style={{ left: `${along(series, tick)}%` }}
            title={`Tick ${figure(tick)}: ${text}`}
          />
        ))}
        <Now series={series} />
        {history?.snapshots
          .filter(({ isOnLine }) => isOnLine)
          .map(({ id, name, tick }) => (
            <button
              type="button"
              key={id}
              class="snapshot-mark"
              style={{ left: `${along(series, tick)}%` }}
              title={`Return to ${name}, at tick ${figure(tick)}`}
              onClick={() => returnTo(id)}
            >
              <Camera size={12} />
            </button>
          ))}
      </div>
      <div class="ends help">
        <span>Tick {figure(series.ticks[0])}</span>
        <span>{kind.stats.find(({ name }) => name === stat)?.label} over the whole run</span>
        <span>{figure(series.ticks[series.ticks.length - 1])}</span>
      </div>
    </>
  );
}
