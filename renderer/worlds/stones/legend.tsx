import type { JSX } from 'preact';
import { DrawingIcon } from '../../ui/drawing.tsx';
import { ARROW, CROSS, SPARK } from './artwork.ts';
import { phase } from './script.ts';

export function PhaseLegend(): JSX.Element {
  return (
    <div class="phases">
      <b aria-current={phase.value === 'movement'}>1. Movement</b>
      <span class="key">
        <DrawingIcon drawing={ARROW} />A wish
      </span>
      <span class="key">
        <DrawingIcon drawing={CROSS} />
        The guard refuses
      </span>
      <b aria-current={phase.value === 'exchange'}>2. Exchange</b>
      <span class="key">
        <DrawingIcon drawing={SPARK} />
        Weights flow inward
      </span>
      <span>Both show when you step, or at up to 2 ticks/s.</span>
    </div>
  );
}
