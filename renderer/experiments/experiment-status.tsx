import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { hintOf, runCommand } from '../commands.ts';
import { percent } from '../format.ts';
import { experiments, refreshExperiments } from './experiments-state.ts';

export function ExperimentStatus(): JSX.Element | null {
  useEffect(() => void refreshExperiments(), []);
  const progress = experiments.value?.progress;
  if (!progress) return null;
  return (
    <button
      type="button"
      class="experiment-status"
      title={hintOf('experiment')}
      onClick={() => runCommand('experiment')}
    >
      Experiment {percent(progress.share)}
    </button>
  );
}
