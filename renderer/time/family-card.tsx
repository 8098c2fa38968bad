import { Dna, History, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Clade, FamilyFacts } from '../../sim/host/messages.ts';
import { counted, figure, finePercent } from '../format.ts';
import { GenomeGrid } from '../genetics/genome-grid.tsx';
import { openInWorkbench } from '../genetics/workbench/open.ts';
import { kind } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';
import { colourOfClade } from './clade-colour.ts';
import { descentNow, descentSeen } from './descent.ts';
import { chosenClade, goTo } from './state.ts';

/** After a rewind the figures are still those of the furthest tick that was seen. Null where that is the present. */
function useLaterTick(): number | null {
  const isInThePast = useStatus('isInThePast');
  const now = useStatus('tick') ?? 0;
  const last = descentSeen.value?.ticks.at(-1) ?? 0;
  return isInThePast && last > now ? last : null;
}

function Family({ name, family }: { readonly name: string; readonly family: FamilyFacts }): JSX.Element {
  const { founder, parent, ended, members, peak, habits } = family;
  const later = useLaterTick();
  const creature = kind.value?.creature ?? '';
  const isToCome = later !== null && !descentNow.value?.clades.some(({ label }) => label === name);
  const size = `${later === null ? 'It has' : `By tick ${figure(later)} it has`} ${counted(members, creature)}.`;
  const changed = new Set(founder.genome.flatMap((gene, at) => (parent && parent.genome[at] !== gene ? [at] : [])));
  return (
    <>
      <p>
        Its founder {parent ? `arose in ${parent.name}` : 'appeared'} at tick {figure(founder.born)}.{' '}
        {ended === null ? size : `It had died out by tick ${figure(ended)}.`}{' '}
        {peak.members > 0 && `At its height, at tick ${figure(peak.tick)}, it had ${figure(peak.members)}: ${habits}`}
      </p>
      {isToCome && <p class="help">At this tick it is no family yet, so no {creature} is lit.</p>}
      <div class="actions">
        <Button
          icon={History}
          text="Go to its birth"
          look="outlined"
          onClick={() => goTo({ tick: founder.born, follow: founder })}
        />
        <Button
          icon={Dna}
          text="Workbench"
          hint="Open the founder’s genome in the workbench"
          look="outlined"
          onClick={() => openInWorkbench(founder.genome, name)}
        />
      </div>
      <p class="help">
        The founder’s genome.
        {parent && ` ${counted(changed.size, 'marked gene')} set it apart from the founder of ${parent.name}.`}
      </p>
      <GenomeGrid genome={founder.genome} marked={changed} label={`The genome of the founder of ${name}`} />
    </>
  );
}

export function FamilyCard({ clade }: { readonly clade: Clade }): JSX.Element {
  const later = useLaterTick();
  const close = (): void => {
    chosenClade.value = null;
  };
  return (
    <section class="family-card">
      <h2 class="key">
        <i style={{ background: colourOfClade(clade) }} />
        {clade.label}
        <Button icon={X} hint="Close" onClick={close} />
      </h2>
      {clade.family ? (
        <Family name={clade.label} family={clade.family} />
      ) : (
        <p>
          Its share{later !== null && ` by tick ${figure(later)}`} is {finePercent(Number(clade.shares.at(-1)))}, and
          was {finePercent(Math.max(...clade.shares))} at the most.
        </p>
      )}
    </section>
  );
}
