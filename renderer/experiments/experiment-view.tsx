import './experiments.css';
import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { kinds } from '../state.ts';
import { Empty } from '../ui/empty.tsx';
import { Modal } from '../ui/modal.tsx';
import { DialogUndoOffer } from '../ui/undo-offer.tsx';
import { attempt, experiments } from './experiments-state.ts';
import { followOpenWorld, form } from './form-state.ts';
import { PlanForm } from './plan-form.tsx';
import { Results } from './results.tsx';
import { ProgressBar, ResultsBar } from './results-bar.tsx';

export function ExperimentView(): JSX.Element {
  useLayoutEffect(() => void attempt(followOpenWorld), []);
  const plan = form.value;
  const state = experiments.value;
  const facts = kinds.value.find(({ name }) => name === plan?.basis.world);
  return (
    <Modal label="Experiment" look="view experiment">
      {plan && facts && <PlanForm form={plan} facts={facts} />}
      {state && (
        <div class="findings">
          <ResultsBar state={state} />
          {state.shown ? (
            <Results key={state.shown.id} facts={state.shown} />
          ) : (
            <Empty icon={FlaskConical} title="Ask a question of many worlds">
              Choose what to vary and how many seeds, and press Run. The means appear here as the runs end, and you can
              go back to your world meanwhile.
            </Empty>
          )}
          <DialogUndoOffer />
          <ProgressBar state={state} />
        </div>
      )}
    </Modal>
  );
}
