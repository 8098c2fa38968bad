import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { setRunning } from '../commands.ts';
import { callSim } from '../connection.ts';
import { figure } from '../format.ts';
import { panel, status } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useStatus } from '../ui/queries.ts';

export function SnapshotDialog(): JSX.Element {
  const [name, setName] = useState('');
  const fallback = `Tick ${figure(useStatus('tick') ?? 0)}`;
  // The moment must not pass while its name is being typed.
  useEffect(() => {
    if (!status.peek()?.running) return undefined;
    setRunning(false);
    return () => setRunning(true);
  }, []);
  const run = async (): Promise<void> => {
    await callSim('takeSnapshot', { name });
    panel.value = 'history';
  };
  return (
    <Dialog title="Take a snapshot" action={{ text: 'Keep this moment', run }}>
      <label class="stacked">
        Name
        <input
          type="text"
          autofocus
          maxLength={200}
          placeholder={fallback}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
