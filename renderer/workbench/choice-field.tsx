import type { JSX } from 'preact';
import { type Choice, choices, nameOf } from './library.ts';

interface ChoiceFieldProps {
  readonly label: string;
  readonly chosen: Choice | undefined;
  onChoose(id: string): void;
}

export function ChoiceField({ label, chosen, onChoose }: ChoiceFieldProps): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <select aria-label={label} value={chosen?.id} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {choices().map((each) => (
          <option key={each.id} value={each.id}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
