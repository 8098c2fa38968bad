import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface SliderProps {
  readonly label: string;
  readonly hint: string;
  readonly value: Signal<number>;
  /** The value in words. */
  readonly shown: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

/** A row with a name, a slider and its value. */
export function Slider({ label, hint, value, shown, min, max, step }: SliderProps): JSX.Element {
  return (
    <label class="slider" title={hint}>
      {label}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={shown}
        min={min}
        max={max}
        step={step}
        value={value.value}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.valueAsNumber;
        }}
      />
      <span>{shown}</span>
    </label>
  );
}
