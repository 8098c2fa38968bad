import { computed, type ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { StrainFacts, StrainRecord } from '../../../sim/core/strains/messages.ts';
import type { GridMessages } from '../../../sim/genetics/grid/messages.ts';
import { status } from '../../state.ts';
import { keepFresh, useStatus } from '../../ui/queries.ts';
import { type Asker, askerOf } from '../../world-calls.ts';

const REFRESH_MS = 500;

export type Strain = Pick<StrainFacts, 'name' | 'colour'>;

export const grid: Asker<GridMessages['questions']> = askerOf();

const asText = computed(() =>
  JSON.stringify(status.value?.strains.map(({ name, colour }) => ({ name, colour })) ?? []),
);

/** The open world's. Unlike the status, it changes only when a strain is named. */
export const strains: ReadonlySignal<readonly Strain[]> = computed(() => JSON.parse(asText.value));

/** Up to the furthest tick seen on this branch, so that a rewind keeps the later part of the timeline. */
export function useStrainsSeen(isWanted: boolean): StrainRecord | null {
  const [seen, setSeen] = useState<{ branch: number; tick: number; record: StrainRecord } | null>(null);
  const openBranch = useStatus('branch');
  useEffect(() => {
    if (!isWanted) return undefined;
    return keepFresh(
      ({ tick, branch }) => ({ tick, branch }),
      async ({ tick, branch }) => {
        const record = await grid.query('strains', { from: 0 });
        if (record) setSeen((last) => (last?.branch === branch && last.tick > tick ? last : { branch, tick, record }));
      },
      REFRESH_MS,
    );
  }, [isWanted]);
  return isWanted && seen && seen.branch === openBranch ? seen.record : null;
}
