// The page's copy of the library.
import { type Signal, signal } from '@preact/signals';
import type { Creature } from '../../../sim/genetics/messages.ts';
import type { Library } from '../../../sim/host/workbench/messages.ts';
import { call } from '../../connection.ts';
import { geneticKind } from '../conditions.ts';
import { unkept } from './drafts.ts';

export const library: Signal<Library> = signal({ entries: [], errors: [], defaultWorld: '' });

export async function readLibrary(): Promise<void> {
  library.value = await call('library', { world: geneticKind.peek().name });
}

export interface Choice extends Creature {
  readonly id: string;
}

/** Every genome at hand for this world: new drafts, and then the library, with any changes that have not been kept yet. */
export function choices(): Choice[] {
  const { entries, defaultWorld } = library.value;
  return [
    ...unkept.value.filter(({ id }) => !entries.some((entry) => entry.id === id)),
    ...entries.map((entry) => unkept.value.find(({ id }) => id === entry.id) ?? entry),
  ].filter(({ world = defaultWorld }) => world === geneticKind.value.name);
}

export const nameOf = ({ name }: Pick<Creature, 'name'>): string => name.trim() || 'Unnamed';
