import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import type { BotDetails, OrganRole } from '../../../sim/worlds/bots/messages.ts';
import { counted, cssColour, figure, percent } from '../../format.ts';
import type { Drawing } from '../../stage/drawings.ts';
import { DrawingIcon, Strokes } from '../../ui/drawing.tsx';
import { Meter } from '../../ui/meter.tsx';
import { DRAWINGS, head } from './artwork.ts';
import { GeneKey, Genes } from './genes.tsx';

const COMPASS: readonly string[] = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

const DEATHS: Readonly<Record<NonNullable<BotDetails['death']>, string>> = {
  starved: 'Ran out of energy',
  'old age': 'Died of old age',
  eaten: 'Bitten to death',
};

const ROLES: Readonly<Record<OrganRole, string>> = {
  idle: 'Idle organ',
  leaf: 'Leaf',
  muscle: 'Muscle',
  jaw: 'Jaw',
  spike: 'Spike',
};

/** The same drawing in a bot's colour. */
const tinted = (drawing: Drawing, colour: string): Drawing =>
  drawing.map((stroke) => ({ ...stroke, colour: `color-mix(in srgb, ${colour} ${greyLevel(stroke.colour)}%, black)` }));

const greyLevel = (grey: string): number => Math.round((Number.parseInt(grey[1], 16) / 15) * 100);

function Portrait({ bot }: { readonly bot: BotDetails }): JSX.Element {
  const colour = cssColour(bot.colour);
  return (
    <svg class={bot.death ? 'portrait dead' : 'portrait'} viewBox="-140 -140 280 280" aria-hidden="true">
      {bot.organs.map(({ direction, role }) => (
        <g key={direction} transform={`rotate(${direction * 45}) translate(0 -50)`}>
          <Strokes drawing={tinted(DRAWINGS.stalk, colour)} />
          <g transform="translate(0 -42)">
            <Strokes drawing={tinted(DRAWINGS[role], colour)} />
          </g>
        </g>
      ))}
      <g transform={bot.organs.length > 0 ? '' : 'scale(1.7)'}>
        <Strokes drawing={tinted(head(bot.energy / bot.cap), colour)} />
      </g>
    </svg>
  );
}

export function BotInspector({ selection }: { readonly selection: Selection }): JSX.Element {
  const bot = selection.details as BotDetails;
  const next = bot.genes[bot.pointer];
  return (
    <>
      <section class="identity">
        <Portrait bot={bot} />
        <div>
          <h2>{bot.death ? DEATHS[bot.death] : `Bot at ${selection.x}, ${selection.y}`}</h2>
          <p class="help">
            {bot.death
              ? `It lived for ${counted(bot.age, 'tick')}. This is how it was last seen.`
              : `${bot.clones === 1 ? 'The only bot' : `One of ${figure(bot.clones)} bots`} of a genotype that arose at tick ${figure(bot.genotypeSince)}.`}
          </p>
        </div>
      </section>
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
        <Meter
          label="Diet"
          text={bot.diet
            .filter(({ share }) => share >= 0.05)
            .map(({ label, share }) => `${percent(share)} ${label.toLowerCase()}`)
            .join(', ')}
          parts={bot.diet}
        />
      </section>
      <section>
        <h3>
          Genome
          <span>
            pointer at gene {bot.pointer}: {next.command === 'jump' ? `jump ${next.value}` : next.command}
          </span>
        </h3>
        <Genes genes={bot.genes} pointer={bot.pointer} label="Genome" />
        <GeneKey genes={bot.genes} />
        <p class="help">
          The ringed gene runs next. A plain number jumps that far ahead, or gives the command before it a direction.
        </p>
      </section>
      <section>
        <h3>Organs</h3>
        {bot.organs.length === 0 && <p class="help">It has none.</p>}
        {bot.organs.map(({ direction, role, genes, pointer }) => (
          <div class="organ" key={direction}>
            <span class="key">
              <DrawingIcon drawing={DRAWINGS[role]} />
              {ROLES[role]}, to the {COMPASS[direction]}
            </span>
            {genes.length > 0 && <Genes genes={genes} pointer={pointer} label="The organ’s genome" />}
          </div>
        ))}
      </section>
    </>
  );
}
