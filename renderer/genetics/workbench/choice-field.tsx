import type { JSX } from 'preact';
import { Select } from '../../ui/fields.tsx';
import { type Choice, choices, nameOf } from './library.ts';

interface ChoiceFieldProps {
  readonly label: string;
  readonly chosen: Choice | undefined;
  onChoose(id: string): void;
}

export function ChoiceField({ label, chosen, onChoose }: ChoiceFieldProps): JSX.Element {
  return (
    <Select
      label={label}
      value={chosen?.id}
      options={choices().map((each) => [each.id, nameOf(each)])}
      onChange={onChoose}
    />
  );
}
