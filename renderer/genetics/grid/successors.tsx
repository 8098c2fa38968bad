// With whom the user can go on, once the followed bot has died.
import { Baby, type LucideIcon, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GridDetails, Successor } from '../../../sim/genetics/grid/messages.ts';
import { ask } from '../../connection.ts';
import { Button } from '../../ui/buttons.tsx';

const OFFERS: Readonly<Record<Successor, { readonly icon: LucideIcon; readonly hint: string }>> = {
  killer: { icon: Swords, hint: 'Goes on with the one that killed it' },
  child: { icon: Baby, hint: 'Goes on with the youngest living child that it bore while you followed it' },
};

export function Successors({ successors, death }: GridDetails): JSX.Element {
  if (successors.length === 0) {
    const killer = death === 'eaten' || death === 'overgrown' ? 'Its killer has died too. ' : '';
    return <p class="help">{killer}It has no living child that you saw born.</p>;
  }
  return (
    <div class="actions">
      {successors.map((successor) => (
        <Button
          key={successor}
          {...OFFERS[successor]}
          text={`Follow its ${successor}`}
          look="primary"
          onClick={() => void ask('goOn', { successor })}
        />
      ))}
    </div>
  );
}
