// The choice of one pattern from a zip that holds several.
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChosenFile } from '../../main/bridge.ts';
import { call } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { dialog } from '../state.ts';
import { Dialog } from '../ui/dialog.tsx';

interface Choice {
  readonly file: ChosenFile;
  readonly entries: readonly string[];
  use(entry: string): Promise<unknown>;
}

const SHOWN_ROWS = 10;

const choice: Signal<Choice | null> = signal(null);

/** The chosen one is opened as a world, unless `use` takes it. */
export function offerPatterns(
  file: ChosenFile,
  entries: readonly string[],
  use: Choice['use'] = (entry) => call('openPacked', { ticket: file.ticket, entry }),
): void {
  choice.value = { file, entries: entries.toSorted(new Intl.Collator('en', { numeric: true }).compare), use };
  dialog.value = 'choosePattern';
}

/** The folder that holds them all, with its last slash. */
function commonFolder(entries: readonly string[]): string {
  let folder = '';
  for (const name of entries[0].split('/').slice(0, -1)) {
    if (!entries.every((entry) => entry.startsWith(`${folder}${name}/`))) break;
    folder += `${name}/`;
  }
  return folder;
}

export function PatternChoiceDialog(): JSX.Element | null {
  const [wanted, setWanted] = useState('');
  const [picked, setPicked] = useState('');
  if (!choice.value) return null;
  const { file, entries, use } = choice.value;
  const folder = commonFolder(entries);
  const nameOf = (entry: string): string => entry.slice(folder.length);
  const found = entries.filter((entry) => nameOf(entry).toLowerCase().includes(wanted.trim().toLowerCase()));
  const chosen = found.includes(picked) ? picked : found.at(0);
  const run = (): Promise<unknown> => (chosen ? use(chosen) : Promise.reject(new Error('No pattern has that name.')));
  return (
    <Dialog title="Choose a pattern" wide action={{ text: 'Open', run }}>
      <div class="pattern-choice">
        <p class="help" aria-live="polite">
          {file.name} holds {counted(entries.length, 'pattern')}
          {found.length < entries.length &&
            `, ${found.length > 0 ? figure(found.length) : 'none'} of them with that name`}
          .
        </p>
        <input
          type="text"
          aria-label="Find by name"
          placeholder="Find by name"
          value={wanted}
          onInput={({ currentTarget }) => setWanted(currentTarget.value)}
        />
        <select
          size={SHOWN_ROWS}
          aria-label="Pattern"
          value={chosen}
          onInput={({ currentTarget }) => setPicked(currentTarget.value)}
          onDblClick={({ currentTarget }) => currentTarget.form?.requestSubmit()}
        >
          {found.map((entry) => (
            <option key={entry} value={entry}>
              {nameOf(entry)}
            </option>
          ))}
        </select>
      </div>
    </Dialog>
  );
}
