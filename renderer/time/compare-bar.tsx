import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { ask } from '../connection.ts';
import { counted, finePercent } from '../format.ts';
import { kind, status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { Check } from '../ui/fields.tsx';
import { useStatus } from '../ui/queries.ts';
import { useHistory } from './history.ts';
import { comparedFigures, isOpenOnRight, previewedTick, wantsDifferences } from './state.ts';

function Bar(): JSX.Element | null {
  const branches = useHistory()?.branches;
  const now = status.value;
  const other = comparedFigures.value;
  const creature = kind.value?.creature ?? '';
  if (!now || !other) return null;
  const nameOf = (id: number | null): string | undefined => branches?.find((branch) => branch.id === id)?.name;
  const unlessPreviewing = (figures: string): string => (previewedTick.value === null ? figures : '');
  const sides = [
    { id: now.branch, population: now.stats.population, isOpen: true },
    { id: now.compared, population: other.population, isOpen: false },
  ];
  return (
    <>
      <div class="compare-names">
        {(isOpenOnRight.value ? sides.toReversed() : sides).map(({ id, population, isOpen }) => (
          <button
            type="button"
            key={id}
            aria-pressed={isOpen}
            title={
              isOpen ? 'The panels and the tools are for this branch' : 'Turn the panels and the tools to this branch'
            }
            onClick={() => isOpen || ask('swapBranches', {})}
          >
            <b>{nameOf(id)}</b> <span class="help">{unlessPreviewing(counted(population, creature))}</span>
          </button>
        ))}
      </div>
      <div class="compare-bar">
        <Check
          label="Outline where they differ"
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
