// What the inspector shows of a bot in any world on the grid.

import { type Signal, signal } from '@preact/signals';
import { PencilLine } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Death, GridDetails, OrganView } from '../../../sim/genetics/grid/messages.ts';
import { COMPASS } from '../../../sim/genetics/messages.ts';
import { counted, figure } from '../../format.ts';
import { useAnswer } from '../../ui/answers.ts';
import { Button } from '../../ui/buttons.tsx';
import type { Drawing } from '../../ui/drawing.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Segments } from '../../ui/segments.tsx';
import { geneticKind, worldConditions } from '../conditions.ts';
import { FlowChart } from '../flow-chart.tsx';
import { GeneKey, Genes } from '../genome-grid.tsx';
import { KnockoutButton, KnockoutReport, knockoutOf } from '../knockout.tsx';
import { Organ } from '../organ.tsx';
import { Stepper, useStepping } from '../stepper.tsx';
import { Pedigree } from '../strains/pedigree.tsx';
import { openInWorkbench } from '../workbench/open.ts';
import { Successors } from './successors.tsx';

const DEATHS: Readonly<Record<Death, string>> = {
  starved: 'Ran out of energy',
  'old age': 'Died of old age',
  eaten: 'Bitten to death',
  overgrown: 'Overgrown by a bud',
  erased: 'Removed by your brush',
};

type Lens = 'genes' | 'flow' | 'steps';
const LENSES: readonly (readonly [Lens, string])[] = [
  ['genes', 'Genes'],
  ['flow', 'Flow chart'],
  ['steps', 'Step through'],
];
const lens: Signal<Lens> = signal('genes');

function lookThrough(chosen: Lens): void {
  lens.value = chosen;
}

function LivingOrgan({
  direction,
  role,
  genome,
  pointer,
  runs,
  drawing,
}: OrganView & { readonly drawing: Drawing }): JSX.Element {
  const program = useAnswer('explainOrgan', { genome, pointer, ...worldConditions.value });
  const where = `to the ${COMPASS[direction]}`;
  return (
    <Organ
      role={role}
      drawing={drawing}
      where={where}
      program={program}
      isCharted={lens.value === 'flow'}
      pointer={pointer}
      runs={runs}
    />
  );
}

interface InspectorProps {
  readonly bot: GridDetails;
  /** What it is, while it lives. */
  readonly title: string;
  /** SVG shapes around the origin, at 100 units to a cell. */
  readonly portrait: ComponentChildren;
  /** By role, for a list of its organs. Without them there is no list. */
  readonly organDrawings?: Readonly<Record<string, Drawing>>;
  /** The world's own facts, which follow energy and age. */
  readonly children: ComponentChildren;
}

export function GridInspector({ bot, title, portrait, organDrawings, children }: InspectorProps): JSX.Element {
  const { genome, activity } = bot;
  const conditions = worldConditions.value;
  const program = useAnswer('explain', { genome, ...conditions, pointer: bot.pointer, seen: { activity, who: 'it' } });
  const stepping = useStepping(bot, lens.value === 'steps');
  const { step } = stepping;
  const microscope = useRef<HTMLElement>(null);
  // Stepping and a flow chart need the whole height of the panel.
  useEffect(() => {
    if (lens.value !== 'genes')
      microscope.current?.scrollIntoView({ block: lens.value === 'steps' ? 'start' : 'nearest' });
  }, [lens.value, step === undefined]);
  const next = bot.death ? null : bot.pointer;
  const pointer = step ? (step.organ === null ? step.position : null) : next;
  const ringed = pointer === null ? '' : ` The ringed one ${step ? 'has just run' : 'runs next'}.`;
  // With trades, the first sentence says what the heading and the rows do.
  const isIntroduced = geneticKind.value.groups !== undefined && !bot.death;
  const knockout = lens.value === 'genes' ? knockoutOf({ genome, conditions }) : undefined;
  return (
    <>
      <section class="identity">
        <svg class={bot.death ? 'portrait dead' : 'portrait'} viewBox="-140 -140 280 280" aria-hidden="true">
          {portrait}
        </svg>
        <div>
          <h2>{bot.death ? DEATHS[bot.death] : title}</h2>
          <p class="help">
            {bot.death
              ? `It lived for ${counted(bot.age, 'tick')}. This is how it was last seen.`
              : `${bot.clones === 1 ? 'It has no identical kin' : `One of ${figure(bot.clones)} identical kin`}. Its genome arose at tick ${figure(bot.genotypeSince)}.`}
          </p>
        </div>
      </section>
      {bot.death && <Successors {...bot} />}
      <p class="sentences">{program?.sentences.slice(isIntroduced ? 1 : 0).join(' ')}</p>
      <section class="meters">
        <Meter
          label="Energy"
          text={`${figure(bot.energy)} of ${figure(bot.cap)}`}
          parts={[{ share: bot.energy / bot.cap }]}
        />
        <Meter
          label="Age"
          text={bot.lifeSpan ? `${figure(bot.age)} of ${figure(bot.lifeSpan)}` : figure(bot.age)}
          parts={bot.lifeSpan ? [{ share: bot.age / bot.lifeSpan }] : []}
        />
        {children}
      </section>
      <Pedigree {...bot} />
      <section class="microscope" ref={microscope}>
        <Segments label="How to look at its genome" choices={LENSES} value={lens.value} onChange={lookThrough} />
        {lens.value === 'steps' && <Stepper creature={bot} {...stepping} />}
        {program && lens.value === 'flow' && (
          <FlowChart label="Flow chart" program={program} pointer={pointer} runs={activity.runs} />
        )}
        {program && lens.value !== 'flow' && (
          <>
            <Genes
              label="Genome"
              genes={program.genes}
              pointer={pointer}
              runs={activity.runs}
              knockout={knockout}
              hint={`Point at a gene to read it.${ringed} Bars show how often each has run while you followed it.`}
            />
            <GeneKey genes={program.genes} knockout={knockout} />
          </>
        )}
        <KnockoutReport genome={genome} conditions={conditions} />
        <div class="actions">
          <KnockoutButton genome={genome} conditions={conditions} onStart={() => lookThrough('genes')} />
          <Button
            icon={PencilLine}
            text="Edit a copy"
            hint="Opens its genome in the workbench, to change, keep or release"
            look="outlined"
            onClick={() => openInWorkbench(genome, `Caught, from tick ${figure(bot.genotypeSince)}`)}
          />
        </div>
      </section>
      {organDrawings && (
        <section>
          <h3>Organs</h3>
          {bot.organs.length === 0 && <p class="help">It has none.</p>}
          {bot.organs.map((organ) => (
            <LivingOrgan
              key={organ.direction}
              {...organ}
              drawing={organDrawings[organ.role]}
              pointer={step?.organ === organ.direction ? (step.position ?? 0) : organ.pointer}
            />
          ))}
        </section>
      )}
    </>
  );
}
