import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Descent, WorldFacts } from '../../sim/host/messages.ts';
import { Segments } from '../ui/segments.tsx';
import { descentSeen } from './descent.ts';
import { FamilyTree } from './family-tree.tsx';
import { LineCard } from './line-card.tsx';
import { MullerPlot } from './muller-plot.tsx';
import { chosenClade, keyOfClade } from './state.ts';

const RECENT_TICKS = 5000;

function recentPartOf(descent: Descent): Descent {
  const first = Math.max(
    0,
    descent.ticks.findLastIndex((tick) => tick <= Number(descent.ticks.at(-1)) - RECENT_TICKS),
  );
  return {
    ...descent,
    ticks: descent.ticks.slice(first),
    populations: descent.populations?.slice(first),
    clades: descent.clades.map((clade) => ({ ...clade, shares: clade.shares.slice(first) })),
  };
}

export function TreePanel({ kind }: { readonly kind: WorldFacts }): JSX.Element | null {
  const [isRecent, setRecent] = useState(false);
  const [showsEnded, setShowsEnded] = useState(false);
  const whole = descentSeen.value;
  const descent = useMemo(() => whole && (isRecent ? recentPartOf(whole) : whole), [whole, isRecent]);
  if (!descent) return null;
  const chosen = descent.clades.find((clade) => keyOfClade(clade) === chosenClade.value);
  return (
    <div class="tree-panel">
      <Segments
        label="The ticks that the plot covers"
        value={isRecent}
        onChange={setRecent}
        choices={[
          [false, 'Whole run'],
          [true, 'Last 5,000'],
        ]}
      />
      <MullerPlot descent={descent} />
      {chosen ? (
        <LineCard clade={chosen} />
      ) : (
        <p class="help">Point at a band to light up its {kind.creature}s, and click it to learn more.</p>
      )}
      <section>
        <h3>
          {descent.clades.some(({ family }) => family) ? 'Tree' : 'Lines'}
          <label class="check help">
            <input type="checkbox" checked={showsEnded} onChange={() => setShowsEnded(!showsEnded)} />
            Show all that died out
          </label>
        </h3>
        <FamilyTree descent={descent} showsEnded={showsEnded} />
      </section>
    </div>
  );
}
