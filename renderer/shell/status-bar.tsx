import type { JSX } from 'preact';
import type { Status } from '../../sim/host/messages.ts';
import { ExperimentStatus } from '../experiments/experiment-status.tsx';
import { counted, figure } from '../format.ts';
import { CursorStatus } from '../stage/cursor-view.tsx';
import { busy, info, kind, status } from '../state.ts';

function saving({ isSaved, path }: Status): string {
  if (isSaved) return 'Saved';
  return path === null
    ? 'Not saved to a file yet, but kept for next time'
    : 'Changed since it was saved, and kept for next time';
}

function pace({ running, rate }: Status): string {
  if (!running) return 'Paused';
  return rate === 0 ? 'Running' : `${counted(rate < 10 ? Math.round(rate * 10) / 10 : Math.round(rate), 'tick')}/s`;
}

export function StatusBar(): JSX.Element {
  const now = status.value;
  const world = info.value;
  const facts = kind.value;
  if (!now || !world || !facts) return <footer class="status">{busy.value ?? 'Starting…'}</footer>;
  return (
    <footer class="status">
      <span class="tick">Tick {figure(now.tick)}</span>
      <span class="population">{counted(now.stats.population, facts.creature)}</span>
      <span class="rate">{pace(now)}</span>
      <span class="seed">
        {now.width} × {now.height}, seed {world.seed}
      </span>
      <CursorStatus />
      <ExperimentStatus />
      <span class={busy.value ? 'saving busy' : 'saving'}>{busy.value ?? saving(now)}</span>
    </footer>
  );
}
