// The box that the user has drawn, and its census, which is kept fresh whichever panel is shown.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Box, CensusQuestions, PlaceCensus } from '../../../../sim/genetics/grid/census/messages.ts';
import { ask } from '../../../connection.ts';
import { tool, toolCommands } from '../../../state.ts';
import { keepFresh } from '../../../ui/queries.ts';
import { askerOf } from '../../../world-calls.ts';
import { partingTick, type Reading, withReading } from './readings.ts';

const REFRESH_MS = 250;

interface Results {
  readonly census: PlaceCensus;
  readonly readings: readonly Reading[];
}

export const isCensusInHand: ReadonlySignal<boolean> = computed(
  () => tool.value !== null && toolCommands.value[tool.value] === 'placeCensus',
);
export const censusBox: Signal<Box | null> = signal(null);
export const results: Signal<Results | null> = signal(null);

/** Returns a function that stops it, and forgets what it found. */
export function watchBox(box: Box): () => void {
  let readings: readonly Reading[] = [];
  let lastBranch: number | null = null;
  let isWatching = true;
  const refresh = async ({ branch }: { readonly branch: number }): Promise<void> => {
    if (lastBranch !== null && branch !== lastBranch) {
      const parting = partingTick((await ask('history', {}))?.branches ?? [], lastBranch, branch);
      readings = readings.filter(({ tick }) => tick < parting);
    }
    lastBranch = branch;
    const census = isWatching && (await askerOf<CensusQuestions>().query('census', { box }));
    if (!census || !isWatching) return;
    readings = withReading(readings, census);
    // A chart is made anew whenever its description is another object.
    results.value = { census: { ...census, charts: (results.peek()?.census ?? census).charts }, readings };
  };
  const stop = keepFresh(({ tick, branch }) => ({ tick, branch }), refresh, REFRESH_MS);
  return () => {
    isWatching = false;
    stop();
    results.value = null;
  };
}
