// Drafts on their way into the library and out of it. Each ends with a sentence for the user, if there is one.

import type { FileType } from '../../main/bridge.ts';
import { oneLine } from '../../sim/analysis/genomes/messages.ts';
import { call } from '../connection.ts';
import { putOnClipboard } from '../ui/clipboard.ts';
import { benchParams } from './conditions.ts';
import { type Draft, draft, forget, isUnkept, putOnBench, startDraft } from './drafts.ts';
import { choices, nameOf, readLibrary } from './library.ts';

const GENOME_FILE: FileType = { name: 'Genome', extensions: ['genome'] };
const ANY_GENOME: FileType = { name: 'Genomes and lists of numbers', extensions: ['genome', 'txt', 'csv', 'json'] };

const FIRST_PROGRAM = `# A plant to start from. After the last line, a program starts over.
photosynthesise
breed east
`;

const fieldsOf = (kept: Draft): Draft => ({ ...kept, name: nameOf(kept) });

/** The one with this id, or else the first at hand. */
export function takeUp(id: string | undefined): void {
  putOnBench(choices().find((each) => each.id === id) ?? choices().at(0) ?? null);
}

export async function startFromText(text: string): Promise<undefined> {
  startDraft(await call('readCreature', { text, params: benchParams.peek() }));
}

export async function startNew(): Promise<undefined> {
  const plant = await call('readCreature', { text: FIRST_PROGRAM, params: benchParams.peek() });
  startDraft({ ...plant, name: 'New creature' });
}

export async function keep(kept: Draft): Promise<string> {
  await call('keepCreature', fieldsOf(kept));
  await readLibrary();
  // It may have been changed again meanwhile.
  if (draft.peek() === kept) forget(kept.id);
  return `${nameOf(kept)} is kept in the library.`;
}

/** Drops the changes to a draft. One that has none leaves the library. */
export async function discard(doomed: Draft): Promise<string> {
  const { id } = doomed;
  if (isUnkept(id)) {
    forget(id);
  } else {
    await call('dropCreature', { id });
    await readLibrary();
  }
  takeUp(id);
  return draft.peek()?.id === id ? `The changes to ${nameOf(doomed)} are dropped.` : `${nameOf(doomed)} is removed.`;
}

export async function importFile(): Promise<string | undefined> {
  const file = await window.desktop.choose({ to: 'open', type: ANY_GENOME });
  if (!file) return undefined;
  const id = await call('importCreature', { ticket: file.ticket, params: benchParams.peek() });
  await readLibrary();
  takeUp(id);
  return `${file.name} is now in the library.`;
}

export async function exportFile(exported: Draft): Promise<string | undefined> {
  const file = await window.desktop.choose({ to: 'save', type: GENOME_FILE, name: nameOf(exported) });
  if (!file) return undefined;
  await call('exportCreature', { ...fieldsOf(exported), ticket: file.ticket });
  return `Exported ${file.name}.`;
}

export async function copyLine(copied: Draft): Promise<string> {
  if (!putOnClipboard(oneLine(copied))) throw new Error('The clipboard could not be written.');
  return 'Copied as one line of text.';
}
