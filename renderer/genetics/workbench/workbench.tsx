import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../ui/buttons.tsx';
import { closeDialog, Modal } from '../../ui/modal.tsx';
import { Segments } from '../../ui/segments.tsx';
import { DialogUndoOffer } from '../../ui/undo-offer.tsx';
import { benchPreset, geneticKind, isGeneticWorld } from '../conditions.ts';
import { draft, draftSerial } from './drafts.ts';
import { DuelBench } from './duel-bench.tsx';
import { FoundBench } from './found-bench.tsx';
import { choices, readLibrary } from './library.ts';
import { openGenome } from './library-actions.ts';
import { LibraryList } from './library-list.tsx';
import { type Bench, bench, openBench } from './open.ts';
import { attempt, outcome } from './outcome.ts';
import { WriteBench } from './write-bench.tsx';

const BENCHES: readonly (readonly [Bench, string])[] = [
  ['write', 'Write'],
  ['duel', 'Duel'],
  ['found', 'Found a world'],
];

function Conditions(): JSX.Element {
  const { presets } = geneticKind.value;
  return (
    <label class="conditions help">
      Conditions
      <select
        value={benchPreset.value || (isGeneticWorld.value ? '' : presets.at(0)?.name)}
        onChange={({ currentTarget }) => {
          benchPreset.value = currentTarget.value;
        }}
      >
        {isGeneticWorld.value && <option value="">The open world’s</option>}
        {presets.map(({ name, label }) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Workbench(): JSX.Element {
  const isAtHand = choices().some(({ id }) => id === draft.value?.id);
  useEffect(() => {
    // It may have been opened with a message.
    const first = outcome.peek();
    attempt(async () => {
      await readLibrary();
      if (!choices().some(({ id }) => id === draft.peek()?.id)) openGenome(undefined);
      return first?.tone === 'info' ? first.text : undefined;
    });
  }, [geneticKind.value.name]);
  return (
    <Modal label="Workbench" look="view workbench">
      <header>
        <h1>Workbench</h1>
        <Segments label="Bench" choices={BENCHES} value={bench.value} onChange={openBench} />
        <Conditions />
        <Button icon={X} hint="Close the workbench (Escape)" onClick={closeDialog} />
      </header>
      <div class="benches">
        {bench.value === 'write' && <LibraryList />}
        {bench.value === 'write' && draft.value && isAtHand && (
          <WriteBench key={draftSerial.value} current={draft.value} />
        )}
        {bench.value === 'duel' && <DuelBench />}
        {bench.value === 'found' && <FoundBench />}
      </div>
      <DialogUndoOffer />
      <p class={outcome.value?.tone === 'error' ? 'outcome failure' : 'outcome help'} role="alert">
        {outcome.value?.text}
      </p>
    </Modal>
  );
}
