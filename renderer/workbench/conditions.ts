// The parameters under which genomes are explained and tried.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Params, WorldFacts } from '../../sim/host/messages.ts';
import { info, kinds, status } from '../state.ts';

export const botsFacts: ReadonlySignal<WorldFacts | undefined> = computed(() =>
  kinds.value.find(({ name }) => name === 'bots'),
);
export const isBotsWorld: ReadonlySignal<boolean> = computed(() => info.value?.world === 'bots');

// Through text, so that the object stays the same from frame to frame.
const worldText = computed(() => JSON.stringify((isBotsWorld.value && status.value?.params) || {}));

/** Those of the open world, or the defaults where that has no bots. */
export const worldParams: ReadonlySignal<Params> = computed(() => JSON.parse(worldText.value));

/** The preset that the workbench works under. Empty for the open world's own parameters. */
export const benchPreset: Signal<string> = signal('');

export const benchParams: ReadonlySignal<Params> = computed(
  () => botsFacts.value?.presets.find(({ name }) => name === benchPreset.value)?.params ?? worldParams.value,
);
