// The inspector's line on a bot's generation, offspring and strain, and naming it from there.
import { Tag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { STRAIN_COLOURING, suggestedName } from '../../../sim/core/strains/messages.ts';
import type { GridDetails, Relatives, Stroke } from '../../../sim/genetics/grid/messages.ts';
import { setRunning } from '../../commands.ts';
import { act } from '../../connection.ts';
import { figure } from '../../format.ts';
import { chooseColouring, status } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { Segments } from '../../ui/segments.tsx';
import { StrainNameField } from './name-field.tsx';
import { grid, strains } from './state.ts';

const WHO: readonly (readonly [Relatives | null, string])[] = [
  [null, 'This one'],
  ['genotype', 'Its genotype'],
  ['family', 'Its family'],
];

/** The world stands still meanwhile, so that the bot is still where it was found. */
async function nameFollowed(strain: string, relatives: Relatives | null): Promise<void> {
  const wasRunning = status.peek()?.running;
  if (wasRunning) setRunning(false);
  const place = await grid.query('followed', {});
  if (place) {
    const stroke: Stroke = { brush: 'strain', strain, size: 1, path: [[place.x, place.y]] };
    act(relatives ? { ...stroke, relatives } : stroke, () => chooseColouring(STRAIN_COLOURING));
  }
  if (wasRunning) setRunning(true);
}

function NamingForm({ onDone }: { onDone(): void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [relatives, setRelatives] = useState<Relatives | null>('genotype');
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  const suggestion = suggestedName(strains.value);
  const submit = (event: Event): void => {
    event.preventDefault();
    void nameFollowed(typed.trim() || suggestion, relatives);
    onDone();
  };
  return (
    <form ref={form} class="naming" aria-label="Name a strain" onSubmit={submit}>
      <div class="strain-name">
        <StrainNameField value={typed} placeholder={suggestion} onChange={setTyped} />
        <button type="submit" class="button primary">
          Name
        </button>
      </div>
      <Segments label="Who gets the name" choices={WHO} value={relatives} onChange={setRelatives} />
    </form>
  );
}

export function Pedigree({ generation, offspring, strain, death }: GridDetails): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const close = (): void => {
    setNaming(false);
    row.current?.querySelector('button')?.focus();
  };
  return (
    <section class="pedigree">
      <div class="keys" ref={row}>
        <span title="The births since the founder of its line">
          Generation <b>{figure(generation)}</b>
        </span>
        <span title="The children that it has had">
          Offspring <b>{figure(offspring)}</b>
        </span>
        {strain !== null && (
          <span class="key strain" title={`Of the strain ${strain}`}>
            <i style={{ background: strains.value.find(({ name }) => name === strain)?.colour }} />
            <span>{strain}</span>
          </span>
        )}
        {!death && (
          <Button
            icon={Tag}
            text={strain === null ? 'Name…' : undefined}
            hint="Name it as a strain, to follow and count its descendants"
            pressed={isNaming}
            onClick={() => setNaming(!isNaming)}
          />
        )}
      </div>
      {isNaming && !death && <NamingForm onDone={close} />}
    </section>
  );
}
