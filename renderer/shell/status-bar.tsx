import type { JSX } from 'preact';
import type { Status, WorldFacts } from '../../sim/host/messages.ts';
import { ExperimentStatus } from '../experiments/experiment-status.tsx';
import { counted, figure } from '../format.ts';
import { CursorStatus } from '../stage/cursor-view.tsx';
import { busy, info, kind, status } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';

function saving({ isSaved, isStorageFailing, path }: Status): string {
  if (isSaved) return 'Saved';
  if (isStorageFailing) return 'The latest changes are not stored';
  return path === null ? 'No file yet, but kept for next time' : 'Unsaved, but kept for next time';
}

function pace({ running, rate }: Status): string {
  if (!running) return 'Paused';
  return rate === 0 ? 'Running' : `${counted(rate < 10 ? Math.round(rate * 10) / 10 : Math.round(rate), 'tick')}/s`;
}

function Population({ facts, stats }: { readonly facts: WorldFacts } & Pick<Status, 'stats'>): JSX.Element {
  if (!facts.groups) return <span class="population">{counted(stats.population, facts.creature)}</span>;
  return (
    <span class="population groups">
      {facts.groups.map(({ stat, noun, colour }) => (
        <span key={stat} class={stats[stat] > 0 ? 'key' : 'key gone'}>
          <i style={{ background: colour }} />
          {stats[stat] > 0 ? counted(stats[stat], noun) : `No ${noun}s`}
        </span>
      ))}
    </span>
  );
}

export function StatusBar(): JSX.Element {
  const now = status.value;
  const world = info.value;
  const facts = kind.value;
  if (!now || !world || !facts)
    return <footer class="status">{busy.value ?? (world ? 'Drawing the world…' : 'Starting…')}</footer>;
  const date = viewOf(facts.name).dateOf?.(now);
  return (
    <footer class="status">
      <span class="tick">Tick {figure(now.tick)}</span>
      {date && <span class="date">{date}</span>}
      <Population facts={facts} stats={now.stats} />
      <span class="rate">{pace(now)}</span>
      <span class="seed">
        {figure(now.width)} × {figure(now.height)}, seed {world.seed}
      </span>
      <CursorStatus />
      <ExperimentStatus />
      <span class={busy.value ? 'saving busy' : 'saving'}>{busy.value ?? saving(now)}</span>
    </footer>
  );
}
