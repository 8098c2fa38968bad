import type { JSX } from 'preact';
import { COMPASS } from '../../../sim/genetics/messages.ts';
import type { Selection } from '../../../sim/host/messages.ts';
import type { WildDetails } from '../../../sim/worlds/wild/messages.ts';
import { DRAWINGS } from '../../../sim/worlds/wild/messages.ts';
import { capitalised, figure, percent } from '../../format.ts';
import { geneticKind } from '../../genetics/conditions.ts';
import { GridInspector } from '../../genetics/grid/inspector.tsx';
import { FamilyRows } from '../../genetics/guide/family-rows.tsx';
import { Strokes, tinted } from '../../ui/drawing.tsx';
import { Meter } from '../../ui/meter.tsx';

interface BotProps {
  readonly bot: WildDetails;
}

/** A smaller body is a shrub. */
const SMALLEST_TREE = 20;

function titleOf({ trade, wood, bodySize }: WildDetails): string {
  if (trade !== 'plant') return `A ${trade}`;
  if (!wood) return 'Grass';
  if (bodySize === 1) return 'A lone cell of wood';
  return `Part of a ${bodySize < SMALLEST_TREE ? 'shrub' : 'tree'} of ${figure(bodySize)} cells`;
}

function organsOf({ organs }: WildDetails): string {
  const counts = Array.from(
    Map.groupBy(organs, ({ role }) => role),
    ([role, { length }]) => {
      const { noun, plural } = geneticKind.value.genetics.organRoles[role];
      return length === 1 ? noun.replace(/^a /, '1 ') : `${length} ${plural}`;
    },
  );
  return counts.join(', ') || 'None';
}

function Portrait({ bot: { trade, wood, facing, organs } }: BotProps): JSX.Element {
  const { groups, genetics } = geneticKind.value;
  const colour = groups?.find(({ noun }) => noun === trade)?.colour ?? 'white';
  const isPlant = trade === 'plant';
  const head = DRAWINGS[isPlant ? (wood ? 'wood' : 'grass') : trade];
  return (
    <>
      {organs.map(({ direction, role }) => (
        <g key={direction} transform={`rotate(${direction * 45}) translate(0 -88)`}>
          <Strokes drawing={tinted(DRAWINGS[role], genetics.organRoles[role].colour)} />
        </g>
      ))}
      <g transform={`rotate(${isPlant ? 0 : facing * 45}) scale(${organs.length > 0 ? 1.1 : 2.2})`}>
        <Strokes drawing={tinted(head, colour)} />
      </g>
    </>
  );
}

/** A hunter eats grazers of any taste, so it has no such row. */
function Taste({ bot: { trade, flavour, palate, relish } }: BotProps): JSX.Element | null {
  if (trade === 'hunter') return null;
  const parts = [{ share: relish ?? 0 }];
  const hint = 'Flavours lie on a circle of 64. The nearer one is to a grazer’s palate, the more of a meal it digests.';
  if (trade === 'plant') {
    const text = relish === null ? 'No grazer is near' : `Grazers nearby digest ${percent(relish)} of it`;
    return <Meter label={`Flavour ${flavour}`} text={text} parts={parts} hint={hint} />;
  }
  const text = relish === null ? 'No plant is near' : `Digests ${percent(relish)} of what grows nearby`;
  return <Meter label={`Palate ${palate}`} text={text} parts={parts} hint={hint} />;
}

export function WildInspector({ selection }: { readonly selection: Selection<WildDetails> }): JSX.Element {
  const bot = selection.details;
  return (
    <GridInspector bot={bot} title={titleOf(bot)} portrait={<Portrait bot={bot} />}>
      <FamilyRows family={bot.familyKey} />
      <Taste bot={bot} />
      <Meter label="Organs" text={organsOf(bot)} />
      <Meter label="Facing" text={capitalised(COMPASS[bot.facing])} />
    </GridInspector>
  );
}
