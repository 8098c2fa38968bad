// The library and the drafts, as a list.
import { ClipboardPaste, FileUp, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/buttons.tsx';
import { draft, isUnkept } from './drafts.ts';
import { type Choice, choices, library, nameOf } from './library.ts';
import { importFile, openGenome, startFromText, startNew } from './library-actions.ts';
import { attempt } from './outcome.ts';

function Group({ title, members }: { readonly title: string; readonly members: readonly Choice[] }): JSX.Element {
  return (
    <>
      <h2 class="help">{title}</h2>
      {members.length === 0 && (
        <p class="help">None yet. Change a creature, or click one in the world and edit a copy.</p>
      )}
      <ul aria-label={title}>
        {members.map((each) => (
          <li key={each.id}>
            <button
              type="button"
              aria-current={each.id === draft.value?.id}
              title={each.notes}
              onClick={() => attempt(async () => void openGenome(each.id))}
            >
              <span>{nameOf(each)}</span>
              {isUnkept(each.id) && <small>not kept</small>}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function PasteForm({ onDone }: { onDone(): void }): JSX.Element {
  const [text, setText] = useState('');
  const add = (): void => attempt(() => startFromText(text).then(() => void onDone()));
  return (
    <div class="paste">
      <textarea
        ref={(field) => field?.focus()}
        rows={4}
        aria-label="Numbers or a program"
        placeholder="Paste numbers, a copied line or a program"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button text="Add" look="outlined" onClick={add} />
    </div>
  );
}

export function LibraryList(): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  const { entries, errors } = library.value;
  const isShipped = ({ id }: Choice): boolean => entries.some((entry) => entry.id === id && entry.isShipped);
  return (
    <nav class="genome-shelf" aria-label="Library">
      <div class="actions">
        <Button icon={Plus} text="New" look="outlined" onClick={() => attempt(startNew)} />
        <Button
          icon={ClipboardPaste}
          hint="Paste a genome"
          look="outlined"
          pressed={isPasting}
          onClick={() => setPasting(!isPasting)}
        />
        <Button icon={FileUp} hint="Import a genome file" look="outlined" onClick={() => attempt(importFile)} />
      </div>
      {isPasting && <PasteForm onDone={() => setPasting(false)} />}
      <Group title="Yours" members={choices().filter((each) => !isShipped(each))} />
      <Group title="Come with Vivarium" members={choices().filter(isShipped)} />
      {errors.map((error) => (
        <p class="failure" key={error}>
          {error}
        </p>
      ))}
    </nav>
  );
}
