// The world and the parameters under which genomes are explained and tried.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GeneticsFacts } from '../../sim/genetics/messages.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import type { NamedConditions } from '../../sim/host/workbench/messages.ts';
import { kind, kinds, status } from '../state.ts';

type GeneticFacts = WorldFacts & { readonly genetics: GeneticsFacts };

export const hasGenetics = (facts: WorldFacts | undefined): facts is GeneticFacts =>
  facts !== undefined && 'genetics' in facts;

export const isGeneticWorld: ReadonlySignal<boolean> = computed(() => hasGenetics(kind.value));

/** The open world's kind, or the first that has genomes where that has none. */
export const geneticKind: ReadonlySignal<GeneticFacts> = computed(
  () => [kind.value, ...kinds.value].filter(hasGenetics)[0],
);

// Compared as JSON, so that the object keeps its identity from frame to frame.
const worldText = computed(() =>
  JSON.stringify({ world: geneticKind.value.name, params: (isGeneticWorld.value && status.value?.params) || {} }),
);

/** Those of the open world, or the defaults where that has no genomes. */
export const worldConditions: ReadonlySignal<NamedConditions> = computed(() => JSON.parse(worldText.value));

/** The preset that the workbench works under. Empty for the open world's own parameters. */
export const benchPreset: Signal<string> = signal('');

// Each kind of world has presets of its own.
geneticKind.subscribe(() => {
  benchPreset.value = '';
});

export const benchConditions: ReadonlySignal<NamedConditions> = computed(() => {
  const { name: world, presets } = geneticKind.value;
  const preset = presets.find(({ name }) => name === benchPreset.value);
  return preset ? { world, params: preset.params } : worldConditions.value;
});
