import type { JSX } from 'preact';
import { capitalised } from '../format.ts';
import { kind } from '../state.ts';
import { Select } from '../ui/fields.tsx';

interface TradeFieldProps {
  readonly label?: string;
  readonly isBare?: boolean;
  /** Empty for all. */
  readonly value: string;
  onChange(trade: string): void;
}

/** Only in a world whose bots have trades. */
export function TradeField(props: TradeFieldProps): JSX.Element | null {
  const groups = kind.value?.groups;
  if (!groups) return null;
  const trades = groups.map(({ noun }) => [noun, `${capitalised(noun)}s only`] as const);
  return (
    <Select label="Who dies" hint="The trade that it takes" options={[['', 'Every trade'], ...trades]} {...props} />
  );
}
