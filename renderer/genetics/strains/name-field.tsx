import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LONGEST_STRAIN_NAME } from '../../../sim/core/strains/messages.ts';
import { TextField } from '../../ui/fields.tsx';
import { strains } from './state.ts';

interface StrainNameFieldProps {
  readonly value: string;
  /** The name that is used while it is empty. */
  readonly placeholder: string;
  onChange(name: string): void;
}

/** It offers the names that the world has. */
export function StrainNameField(props: StrainNameFieldProps): JSX.Element {
  const list = useId();
  return (
    <>
      <TextField
        label="Name of the strain"
        hint="A new name starts a strain, and one that the world has adds to it."
        maxLength={LONGEST_STRAIN_NAME}
        list={list}
        {...props}
      />
      <datalist id={list}>
        {strains.value.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
