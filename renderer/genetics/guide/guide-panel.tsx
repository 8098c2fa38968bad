// The field guide: the food web or the family tree, and from either a family's page.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { WorldFacts } from '../../../sim/host/messages.ts';
import { remembered } from '../../remembered.ts';
import { chosenClade, findClade } from '../../time/state.ts';
import { TreePanel } from '../../time/tree-panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { hasGenetics } from '../conditions.ts';
import { FamilyPage } from './family-page.tsx';
import { FoodWebView } from './food-web.tsx';

type Overview = 'web' | 'tree';
const overview: Signal<Overview> = remembered<Overview>('guide', 'web', ['web', 'tree']);

export function GuidePanel({ kind }: { readonly kind: WorldFacts }): JSX.Element {
  if (!hasGenetics(kind)) return <TreePanel kind={kind} />;
  const chosen = findClade(({ key }) => key === chosenClade.value);
  if (chosen?.family) return <FamilyPage key={chosen.key} clade={chosen} family={chosen.family} />;
  return (
    <>
      <Segments<Overview>
        label="How to see the families"
        value={overview.value}
        onChange={(shown) => {
          overview.value = shown;
          chosenClade.value = null;
        }}
        choices={[
          ['web', 'Food web'],
          ['tree', 'Family tree'],
        ]}
      />
      {chosenClade.value ? <p class="help">The family that you chose is not in this part of the history.</p> : null}
      {overview.value === 'web' ? <FoodWebView /> : <TreePanel kind={kind} />}
    </>
  );
}
