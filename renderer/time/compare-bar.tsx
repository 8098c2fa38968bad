import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { ask } from '../connection.ts';
import { counted, finePercent } from '../format.ts';
import { kind, status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { Check } from '../ui/fields.tsx';
import { useStatus } from '../ui/queries.ts';
import { useHistory } from './history.ts';
import { comparedFigures, previewedTick, wantsDifferences } from './state.ts';

function Bar(): JSX.Element | null {
  const branches = useHistory()?.branches;
  const now = status.value;
  const other = comparedFigures.value;
  const creature = kind.value?.creature ?? '';
  if (!now || !other) return null;
  const nameOf = (id: number | null): string | undefined => branches?.find((branch) => branch.id === id)?.name;
  const unlessPreviewing = (figures: string): string => (previewedTick.value === null ? figures : '');
  return (
    <>
      <div class="compare-names">
        <p>
          <b>{nameOf(now.branch)}</b>{' '}
          <span class="help">{unlessPreviewing(counted(now.stats.population, creature))}</span>
        </p>
        <p>
          <b>{nameOf(now.compared)}</b>{' '}
          <span class="help">{unlessPreviewing(counted(other.population, creature))}</span>
        </p>
      </div>
      <div class="compare-bar">
        <Check
          label="Mark the cells that differ"
          checked={wantsDifferences.value}
          onChange={(checked) => {
            wantsDifferences.value = checked;
          }}
        />
        <span class="help">{unlessPreviewing(`${other.share === 0 ? 'None' : finePercent(other.share)} in view`)}</span>
        <Button icon={X} text="Stop comparing" onClick={() => ask('compare', { branch: null })} />
      </div>
    </>
  );
}

export function CompareBar(): JSX.Element | null {
  return typeof useStatus('compared') === 'number' ? <Bar /> : null;
}
