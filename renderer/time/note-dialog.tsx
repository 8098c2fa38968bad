import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callSim } from '../connection.ts';
import { figure } from '../format.ts';
import { panel } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { useStatus } from '../ui/queries.ts';

const MOST_LETTERS = 2000;

/** The note belongs to the tick at which the dialog opened, even if the world runs on. */
export function NoteDialog(): JSX.Element {
  const [text, setText] = useState('');
  const [tick] = useState(useStatus('tick') ?? 0);
  const add = async (): Promise<void> => {
    if (text.trim() === '') throw new Error('Write something first.');
    await callSim('addNote', { text, tick });
    panel.value = 'diary';
  };
  return (
    <Dialog title="Add a note" action={{ text: 'Add', run: add }} hasTyping={text.trim() !== ''}>
      <TextField
        label={`What is there to say of tick ${figure(tick)}?`}
        autofocus
        maxLength={MOST_LETTERS}
        value={text}
        onChange={setText}
      />
    </Dialog>
  );
}
