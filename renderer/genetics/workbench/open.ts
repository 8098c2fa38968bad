import { type Signal, signal } from '@preact/signals';
import { dialog } from '../../state.ts';
import { startDraft } from './drafts.ts';
import { outcome } from './outcome.ts';

export type Bench = 'write' | 'duel' | 'found';

export const bench: Signal<Bench> = signal('write');

export function openBench(name: Bench): void {
  outcome.value = null;
  bench.value = name;
  dialog.value = 'workbench';
}

export function openInWorkbench(genome: readonly number[], name: string = 'Unnamed'): void {
  startDraft({ name, notes: '', genome, source: '' });
  openBench('write');
}
