// The brush that names bots.
import { type Signal, signal } from '@preact/signals';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { STRAIN_COLOURING, suggestedName } from '../../../sim/core/strains/messages.ts';
import type { Figure, Relatives, Stroke } from '../../../sim/genetics/grid/messages.ts';
import { TradeField } from '../../calendar/trade-field.tsx';
import { chooseColouring, kind } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { Select } from '../../ui/fields.tsx';
import { StrainNameField } from './name-field.tsx';
import { strains } from './state.ts';

const typed: Signal<string> = signal('');
const trade: Signal<string> = signal('');
const relatives: Signal<string> = signal('');

/** The name stays in the field, so that the next stroke adds to the same strain. */
export function paintStrain(): Omit<Stroke, keyof Figure> {
  typed.value = typed.value.trim() || suggestedName(strains.value);
  chooseColouring(STRAIN_COLOURING);
  return {
    brush: 'strain',
    strain: typed.value,
    ...(trade.value && kind.value?.groups && { trade: trade.value }),
    ...(relatives.value && { relatives: relatives.value as Relatives }),
  };
}

const setter =
  (field: Signal<string>) =>
  (value: string): void => {
    field.value = value;
  };

export function StrainOptions(): JSX.Element {
  const suggestion = suggestedName(strains.value);
  return (
    <>
      <div class="strain-name">
        <StrainNameField value={typed.value} placeholder={suggestion} onChange={setter(typed)} />
        <Button icon={Plus} hint="Start another strain" look="outlined" onClick={() => setter(typed)(suggestion)} />
      </div>
      <Select
        label="Who gets the name"
        value={relatives.value}
        options={[
          ['', 'Those under the brush'],
          ['genotype', 'All of their genotypes'],
          ['family', 'All of their families'],
        ]}
        onChange={setter(relatives)}
      />
      <TradeField label="Trade" isBare value={trade.value} onChange={setter(trade)} />
    </>
  );
}
