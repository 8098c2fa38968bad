// Moves drafts into and out of the library. Each function returns a message for the user, if there is one.

import { effect } from '@preact/signals';
import { type ChosenFile, type FileType, GENOME_FILE } from '../../../main/bridge.ts';
import { oneLine } from '../../../sim/genetics/messages.ts';
import { call, showFailure } from '../../connection.ts';
import { notify } from '../../notices.ts';
import { addRemoval } from '../../removals.ts';
import { kind, kinds } from '../../state.ts';
import { putOnClipboard } from '../../ui/clipboard.ts';
import { benchConditions, geneticKind } from '../conditions.ts';
import { draft, forget, type GenomeDraft, isUnkept, openDraft, revise, startDraft } from './drafts.ts';
import { choices, nameOf, readLibrary } from './library.ts';
import { bench, openBench } from './open.ts';
import { attempt, outcome } from './outcome.ts';

const ANY_GENOME: FileType = { name: 'Genomes and lists of numbers', extensions: ['genome', 'txt', 'csv', 'json'] };

const fieldsOf = (kept: GenomeDraft): GenomeDraft => ({ ...kept, name: nameOf(kept) });

/** Opens the genome with this id, or else the first one. */
export function openGenome(id: string | undefined): void {
  openDraft(choices().find((each) => each.id === id) ?? choices().at(0) ?? null);
}

export async function startFromText(text: string): Promise<undefined> {
  startDraft(await call('readCreature', { text, ...benchConditions.peek() }));
}

export async function startNew(): Promise<undefined> {
  const creature = await call('readCreature', {
    text: geneticKind.peek().genetics.firstProgram,
    ...benchConditions.peek(),
  });
  startDraft({ ...creature, name: 'New creature' });
}

export async function keep(kept: GenomeDraft): Promise<string> {
  await call('keepCreature', fieldsOf(kept));
  await readLibrary();
  // It may have been changed again meanwhile.
  if (draft.peek() === kept) forget(kept.id);
  return `${nameOf(kept)} is kept in the library.`;
}

/** It is restored as a draft first, so that a failed write loses nothing. */
async function restoreDraft(removed: GenomeDraft, wasKept: boolean): Promise<string> {
  // Changes that have been made since stay, and it becomes a draft beside them.
  openDraft(isUnkept(removed.id) ? { ...removed, id: crypto.randomUUID() } : removed);
  revise({});
  bench.value = 'write';
  const restored = draft.peek();
  if (wasKept && restored) await keep(restored);
  return `${nameOf(removed)} is back.`;
}

/** Drops the changes to a draft. One that has none leaves the library. */
export async function discard(removed: GenomeDraft): Promise<undefined> {
  const { id } = removed;
  const wasKept = !isUnkept(id);
  if (wasKept) {
    await call('dropCreature', { id });
    await readLibrary();
  } else {
    forget(id);
  }
  openGenome(id);
  addRemoval({
    dialog: 'workbench',
    text: `${draft.peek()?.id === id ? 'Dropped the changes to' : 'Removed'} “${nameOf(removed)}”.`,
    undo: () => attempt(() => restoreDraft(removed, wasKept)),
  });
}

/** Puts a file's genome in the library, and on the bench where it is for this kind of world. */
async function importChosen({ ticket, name }: ChosenFile): Promise<{ readonly text: string; readonly world: string }> {
  const { id, world, isNew } = await call('importCreature', { ticket, ...benchConditions.peek() });
  await readLibrary();
  const label = kinds.peek().find((each) => each.name === world)?.label;
  const text = `${name} ${isNew ? 'is now' : 'was already'} in the library`;
  if (world !== kind.peek()?.name)
    return { world, text: `${text} of the world “${label}”. Open such a world, and then the workbench, to see it.` };
  openGenome(id);
  return { world, text: `${text}.` };
}

export async function importFile(): Promise<string | undefined> {
  const file = await window.desktop.choose({ to: 'open', type: ANY_GENOME });
  return file ? (await importChosen(file)).text : undefined;
}

/** For a file that was opened or dropped. One that the app was started with waits for the first world. */
export function openGenomeFile(file: ChosenFile): void {
  const open = async (): Promise<void> => {
    const { text, world } = await importChosen(file);
    if (world !== kind.peek()?.name) {
      notify({ tone: 'info', text, stays: true });
      return;
    }
    openBench('write');
    outcome.value = { tone: 'info', text };
  };
  const { promise: hasWorld, resolve } = Promise.withResolvers<void>();
  const stopWaiting = effect(() => void (kind.value && resolve()));
  hasWorld.then(stopWaiting).then(open).catch(showFailure);
}

export async function exportFile(exported: GenomeDraft): Promise<string | undefined> {
  const file = await window.desktop.choose({ to: 'save', type: GENOME_FILE, name: nameOf(exported) });
  if (!file) return undefined;
  await call('exportCreature', { ...fieldsOf(exported), ticket: file.ticket });
  return `Exported ${file.name}.`;
}

export async function copyLine(copied: GenomeDraft): Promise<string> {
  if (!putOnClipboard(oneLine(copied))) throw new Error('The clipboard could not be written.');
  return 'Copied as one line of text.';
}
