import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Usage } from '../../sim/host/time/messages.ts';
import { ask, callSim } from '../connection.ts';
import { megabytes } from '../format.ts';
import { useEntry } from '../typing.ts';
import { keepFresh } from '../ui/queries.ts';

const REFRESH_MS = 1000;

export function Budget(): JSX.Element | null {
  const [usage, setUsage] = useState<Usage | null>(null);
  const { failure, submit } = useEntry();
  useEffect(
    () =>
      keepFresh(
        ({ tick }) => tick,
        () => ask('usage', {}).then((reply) => reply && setUsage(reply)),
        REFRESH_MS,
      ),
    [],
  );
  if (!usage) return null;
  const set = (typed: string): void => submit(callSim('setBudget', { megabytes: typed }).then(setUsage));
  return (
    <section>
      <h3>
        Storage
        <span>{megabytes(usage.bytes)} used</span>
      </h3>
      <label class="field">
        Budget, in MB
        <input
          key={usage.budget}
          type="text"
          inputMode="numeric"
          aria-invalid={failure !== null}
          defaultValue={String(usage.budget / 1e6)}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        />
      </label>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      {usage.warning && (
        <p class="warning">
          <TriangleAlert size={16} />
          {usage.warning}
        </p>
      )}
      <p class="help">Older snapshots and statistics thin out to stay within it. Every tick can still be reached.</p>
    </section>
  );
}
