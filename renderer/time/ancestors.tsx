// The followed creature's line of descent, from its own genotype back to the first.
import { History, ListTree } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Ancestor, isSameGenotype, mutationBetween } from '../../sim/host/messages.ts';
import { ask, callSim } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { GenomeGrid } from '../genetics/genome-grid.tsx';
import { TrialJob } from '../genetics/trial-job.tsx';
import { Button } from '../ui/buttons.tsx';
import { keepFresh } from '../ui/queries.ts';
import { goTo, showClade } from './state.ts';

const REFRESH_MS = 1000;

const refilling = new TrialJob<readonly Ancestor[]>('Replaying…');

/** What set a genotype apart from its parent, where the line has that. */
function mutationOf(genotype: Ancestor, parent: Ancestor | undefined): string {
  const mutation = mutationBetween(parent, genotype);
  return mutation ? `, when gene ${mutation.gene} changed from ${mutation.from} to ${mutation.to}` : '';
}

export function Ancestors(): JSX.Element | null {
  const [kept, setKept] = useState<readonly Ancestor[]>([]);
  const [chosen, setChosen] = useState<Ancestor | null>(null);
  useEffect(
    () =>
      keepFresh(
        ({ selection }) => [selection?.x, selection?.y],
        // Once the creature is dead, its last known ancestors stay on show.
        () => ask('ancestors', {}).then((reply) => reply?.length && setKept(reply)),
        REFRESH_MS,
      ),
    [],
  );
  if (kept.length === 0) return null;
  const [own] = kept;
  const subject = [own.born, own.place, own.genome];
  const { result, share } = refilling.of(subject);
  const line = result ?? kept;
  const missing = own.depth + 1 - line.length;
  const back = Math.max(
    0,
    line.findIndex((each) => chosen && isSameGenotype(each, chosen)),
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
        {mutationOf(shown, line[back + 1])}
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
        {missing > 0 && !result && share === undefined && (
          <Button
            icon={ListTree}
            text="Every mutation"
            hint={`Replays the run to find ${counted(missing, 'ancestor')} that the tree no longer keeps`}
            look="outlined"
            onClick={() => refilling.start(subject, callSim('refillLine', { kept }))}
          />
        )}
      </div>
      {refilling.report(subject)}
    </section>
  );
}
