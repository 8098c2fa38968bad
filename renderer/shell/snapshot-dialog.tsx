import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callSim } from '../connection.ts';
import { figure } from '../format.ts';
import { panel } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { useStatus } from '../ui/queries.ts';
import { useStandingStill } from '../ui/standing-still.ts';

export function SnapshotDialog(): JSX.Element {
  const [name, setName] = useState('');
  const fallback = `Tick ${figure(useStatus('tick') ?? 0)}`;
  // The world must not run on while the snapshot's name is typed.
  useStandingStill();
  const run = async (): Promise<void> => {
    await callSim('takeSnapshot', { name });
    panel.value = 'history';
  };
  return (
    <Dialog title="Take a snapshot" action={{ text: 'Keep this moment', run }} hasTyping={name !== ''}>
      <TextField label="Name" autofocus maxLength={200} placeholder={fallback} value={name} onChange={setName} />
    </Dialog>
  );
}
