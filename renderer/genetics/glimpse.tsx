// The cells around the followed creature. With trades, they are coloured by trade, and else by kinship.
import type { JSX } from 'preact';
import { type CellLook, GLIMPSE_REACH, type Sight, type TurnStep } from '../../sim/genetics/messages.ts';
import { capitalised } from '../format.ts';
import { colourOf } from './looks.ts';

const SIDE = 2 * GLIMPSE_REACH + 1;
const SIGHTS = { 'own head': 'Itself', 'kin head': 'Kin', 'stranger head': 'Stranger', food: 'Food' } as const;

interface GlimpseProps {
  readonly step: TurnStep;
}

const nameOf = ({ trade, shape }: CellLook): string => trade ?? shape;
const turned = (direction: number): Readonly<Record<string, string>> => ({ rotate: `${direction * 45}deg` });

const inWords = (sight: Sight, look: CellLook | null | undefined): string =>
  look ? sight.replace(/head|organ/, nameOf(look)) : sight;

export function Glimpse({ step: { glimpse, looks, target } }: GlimpseProps): JSX.Element {
  const aimedAt = target === null ? '' : `. It aimed at: ${inWords(glimpse[target], looks?.[target])}`;
  return (
    <div
      class="glimpse"
      role="img"
      aria-label={`What surrounds it${aimedAt}`}
      style={{ gridTemplate: `repeat(${SIDE}, 1fr) / repeat(${SIDE}, 1fr)` }}
    >
      {glimpse.map((sight, cell) => {
        const look = looks?.[cell];
        const isItself = sight === 'own head';
        return (
          <i
            key={cell}
            class={`glimpsed ${sight === 'empty' ? 'vacant' : sight}`}
            style={look && !isItself ? { '--hue': colourOf(look) } : undefined}
            title={inWords(sight, look)}
            aria-current={cell === target}
          >
            {look?.stem !== undefined && <i class="stem" style={turned(look.stem)} />}
            {isItself && look?.facing !== undefined && <i class="facing" style={turned(look.facing)} />}
          </i>
        );
      })}
    </div>
  );
}

export function GlimpseKey({ step: { glimpse, looks } }: GlimpseProps): JSX.Element {
  const others = (looks ?? []).flatMap((look, cell) => (look && glimpse[cell] !== 'own head' ? look : []));
  const kinds = [...new Map(others.map((look) => [nameOf(look), look]))].sort(([a], [b]) => a.localeCompare(b));
  const sights = Object.entries(SIGHTS).filter(
    ([sight]) => !looks || sight === 'own head' || (sight === 'food' && glimpse.includes(sight)),
  );
  return (
    <div class="keys">
      {sights.map(([sight, name]) => (
        <span class="key" key={sight}>
          <span class={`glimpsed ${sight}`} />
          {name}
        </span>
      ))}
      {kinds.map(([name, look]) => (
        <span class="key" key={name}>
          <span class={`glimpsed ${look.trade ? 'head' : 'organ'}`} style={{ '--hue': colourOf(look) }} />
          {capitalised(name)}
        </span>
      ))}
    </div>
  );
}
