import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { trackEntry } from '../typing.ts';

interface NameFieldProps {
  readonly label: string;
  readonly name: string;
  readonly maxLength: number;
  readonly placeholder?: string;
  /** Called only for a name that was changed. */
  onRename(name: string): Promise<unknown>;
  onDone(): void;
}

/** Edits a name in its place. Enter or leaving the field keeps what was typed, and Escape drops it. */
export function NameField({ label, name, onRename, onDone, ...rest }: NameFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  return (
    <input
      {...rest}
      ref={field}
      type="text"
      aria-label={label}
      defaultValue={name}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = name;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
      onBlur={({ currentTarget: { value } }) => {
        if (value !== name) void trackEntry(onRename(value));
        onDone();
      }}
    />
  );
}
