// The genome being edited, and those with unsaved changes. All are kept from one start to the next.

import { batch, type Signal, signal } from '@preact/signals';
import { rememberedJson } from '../../remembered.ts';
import { geneticKind } from '../conditions.ts';

export interface GenomeDraft {
  /** Tells drafts apart. For one that came from the library, it is that entry's id. */
  readonly id: string;
  readonly name: string;
  readonly notes: string;
  /** From the last text that assembled without a fault. */
  readonly genome: readonly number[];
  /** The program as it was written. Empty where there are only the genes. */
  readonly source: string;
  readonly world?: string;
  readonly isShipped?: boolean;
}

function isDraft(value: unknown): value is GenomeDraft {
  const { id, name, notes, genome, source } = Object(value);
  const texts = [id, name, notes, source];
  return texts.every((text) => typeof text === 'string') && Array.isArray(genome) && genome.every(Number.isInteger);
}

export const draft: Signal<GenomeDraft | null> = rememberedJson('draft', (found) => (isDraft(found) ? found : null));
export const unkept: Signal<readonly GenomeDraft[]> = rememberedJson<readonly GenomeDraft[]>('unkept drafts', (found) =>
  [found].flat().filter(isDraft),
);

export const isUnkept = (id: string): boolean => unkept.value.some((each) => each.id === id);

export function forget(id: string): void {
  unkept.value = unkept.value.filter((each) => each.id !== id);
}

/** A creature that comes with Vivarium stays as it is, so a change to one starts a copy. */
export function revise(changes: Partial<GenomeDraft>): void {
  if (!draft.value) return;
  const { id, name, notes, genome, source, world, isShipped } = draft.value;
  const copy = isShipped && { id: crypto.randomUUID(), name: `My ${name}`, notes: '' };
  const next = { id, name, notes, genome, source, world, ...copy, ...changes };
  draft.value = next;
  unkept.value = isUnkept(next.id)
    ? unkept.value.map((each) => (each.id === next.id ? next : each))
    : [...unkept.value, next];
}

/** Goes up when another draft is opened, but not when a shipped creature turns into an editable copy. */
export const draftSerial: Signal<number> = signal(0);

export function openDraft(next: GenomeDraft | null): void {
  batch(() => {
    draft.value = next;
    draftSerial.value++;
  });
}

/** For the world that the workbench is on. */
export function startDraft(creature: Omit<GenomeDraft, 'id' | 'world'>): void {
  const { name: world } = geneticKind.peek();
  const duplicate = unkept.value.find(
    (each) => each.world === world && each.name === creature.name && each.genome.join() === creature.genome.join(),
  );
  openDraft(duplicate ?? { ...creature, world, id: crypto.randomUUID() });
  revise({});
}
