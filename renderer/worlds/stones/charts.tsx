// What the stones add to the panel of charts.
import type { JSX } from 'preact';
import { showCards } from './cards.tsx';
import { CommonestRule, RulesOverTime } from './common-rules.tsx';
import { hasNearView, useLearning } from './learning.ts';
import { LearningCurve } from './learning-curve.tsx';
import { Preferences } from './preferences.tsx';

export const AboveCharts = (): JSX.Element | null => (hasNearView.value ? <CommonestRule /> : null);

function MeanPreferences(): JSX.Element {
  return <Preferences title="Mean preference by neuron" preferences={useLearning()?.preferences ?? []} />;
}

export function BelowCharts(): JSX.Element {
  return (
    <>
      <MeanPreferences />
      {hasNearView.value ? (
        <>
          <LearningCurve />
          <RulesOverTime />
        </>
      ) : (
        <p class="help">Stones that see the whole board hardly learn. Those of the preset Dance, under New, do.</p>
      )}
      <button type="button" class="link help stones-link" onClick={showCards}>
        How the stones work
      </button>
    </>
  );
}
