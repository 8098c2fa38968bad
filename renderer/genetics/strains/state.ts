import { computed, type ReadonlySignal } from '@preact/signals';
import type { StrainFacts } from '../../../sim/core/strains/messages.ts';
import type { GridMessages } from '../../../sim/genetics/grid/messages.ts';
import { status } from '../../state.ts';
import { type Asker, askerOf } from '../../world-calls.ts';

export type Strain = Pick<StrainFacts, 'name' | 'colour'>;

export const grid: Asker<GridMessages['questions']> = askerOf();

const asText = computed(() =>
  JSON.stringify(status.value?.strains.map(({ name, colour }) => ({ name, colour })) ?? []),
);

/** The open world's. Unlike the status, it changes only when a strain is named. */
export const strains: ReadonlySignal<readonly Strain[]> = computed(() => JSON.parse(asText.value));
