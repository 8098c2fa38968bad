// The followed creature's line of descent, from its own genotype back to the first.
import { History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Ancestor } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { GenomeGrid } from '../genetics/genome-grid.tsx';
import { Button } from '../ui/buttons.tsx';
import { keepFresh } from '../ui/queries.ts';
import { goTo, showClade } from './state.ts';

const REFRESH_MS = 1000;

const isSame = (a: Ancestor, b: Ancestor | null): boolean =>
  a.born === b?.born && a.place === b.place && a.depth === b.depth;

export function Ancestors(): JSX.Element | null {
  const [line, setLine] = useState<readonly Ancestor[]>([]);
  const [chosen, setChosen] = useState<Ancestor | null>(null);
  useEffect(
    () =>
      keepFresh(
        ({ selection }) => [selection?.x, selection?.y],
        // Once the creature is dead, its last known ancestors stay on show.
        () => ask('ancestors', {}).then((reply) => reply?.length && setLine(reply)),
        REFRESH_MS,
      ),
    [],
  );
  if (line.length === 0) return null;
  const [own] = line;
  const back = Math.max(
    0,
    line.findIndex((each) => isSame(each, chosen)),
  );
  const shown = line[back];
  const changed = new Set(shown.genome.flatMap((gene, at) => (gene === own.genome[at] ? [] : [at])));
  const { family } = shown;
  return (
    <section class="ancestors">
      <h3>
        Ancestors
        <span>{counted(own.depth, 'mutation')} since the first</span>
      </h3>
      {line.length > 1 && (
        <input
          type="range"
          aria-label="Walk back through its ancestors"
          aria-valuetext={`Tick ${figure(shown.born)}`}
          title="Walk back through its ancestors"
          max={line.length - 1}
          value={line.length - 1 - back}
          onInput={({ currentTarget }) => setChosen(line[line.length - 1 - currentTarget.valueAsNumber])}
        />
      )}
      <p>
        {back === 0 ? 'Its own genotype' : `${counted(own.depth - shown.depth, 'mutation')} back, this ancestor`} arose
        at tick {figure(shown.born)}
        {family && (
          <>
            , in the family{' '}
            <button type="button" class="link" onClick={() => showClade(family.id)}>
              {family.name}
            </button>
          </>
        )}
        .{back === 0 && line.length > 1 && ' Drag the slider to the left to walk back.'}
        {back > 0 && ` It differs in the ${counted(changed.size, 'marked gene')}.`}
      </p>
      {back > 0 && <GenomeGrid genome={shown.genome} marked={changed} label="The ancestor’s genome" />}
      <div class="actions">
        <Button
          icon={History}
          text="Go to its birth"
          look="outlined"
          onClick={() => goTo({ tick: shown.born, follow: shown })}
        />
      </div>
    </section>
  );
}
