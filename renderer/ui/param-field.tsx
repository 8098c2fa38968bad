import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { ParamSpec, ParamValue } from '../../sim/host/messages.ts';
import { capitalised, figure } from '../format.ts';
import { useEntry } from '../typing.ts';
import { Button } from './buttons.tsx';

interface FieldProps {
  readonly name: string;
  readonly spec: ParamSpec;
  readonly value: ParamValue;
  /** What the reset button goes back to. */
  readonly usual: ParamValue;
  readonly disabled?: boolean;
  /** Takes the text as typed, since the sim is the one that knows how to read it. A rejection is shown in place. */
  onChange(value: ParamValue): Promise<unknown>;
}

type NumberSpec = Extract<ParamSpec, { min: number }>;

const SLIDER_STEPS = 100;
const DEFAULT_POSITION = 0.4;

/** Ranges are wide and useful values are small, so a slider is bent to put the default near its middle. */
function sliderScale({ min, max, type, default: usual }: NumberSpec): {
  toValue(at: number): number;
  toPosition(value: number): number;
} {
  const share = (usual - min) / (max - min);
  const bend = share === 0 ? 3 : Math.max(1, Math.log(share) / Math.log(DEFAULT_POSITION));
  return {
    toValue(at) {
      const value = Number((min + (max - min) * (at / SLIDER_STEPS) ** bend).toPrecision(2));
      return Math.max(min, Math.min(max, type === 'integer' ? Math.round(value) : value));
    },
    toPosition: (value) => Math.round(SLIDER_STEPS * ((value - min) / (max - min)) ** (1 / bend)) || 0,
  };
}

const numberHints = ({ min, max, followsSize }: NumberSpec): object => ({
  inputMode: 'decimal',
  placeholder: followsSize ? 'By size' : undefined,
  title: `${figure(min)} to ${figure(max)}`,
});

export function ParamField({ name, spec, value, usual, disabled, onChange }: FieldProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(String(value));
  const [position, setPosition] = useState<number | null>(null);
  const { failure, submit, clearFailure } = useEntry();
  const revert = (): void => {
    setText(String(value));
    clearFailure();
  };
  useLayoutEffect(revert, [value]);
  useLayoutEffect(() => {
    if (failure) document.getElementById(`${id}-help`)?.scrollIntoView({ block: 'nearest' });
  }, [failure, id]);
  const change = (next: ParamValue): void => {
    setText(String(next));
    submit(
      onChange(next).catch(({ message }: Error) => {
        throw new Error(message.replace(new RegExp(`^${name}`), spec.label));
      }),
    );
  };
  const shared = { id, name, disabled, 'aria-describedby': `${id}-help` };
  const scale = 'min' in spec && !spec.followsSize ? sliderScale(spec) : null;
  return (
    <div class={spec.type === 'text' ? 'field long' : 'field'}>
      <label for={id} title={name}>
        {spec.label}
      </label>
      {!disabled && text !== String(usual) && (
        <Button
          icon={RotateCcw}
          hint={`Set ${spec.label} back to ${usual === '' ? 'automatic' : usual}`}
          onClick={() => change(usual)}
        />
      )}
      {spec.type === 'boolean' ? (
        <input
          {...shared}
          type="checkbox"
          checked={text === 'true'}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
      ) : spec.type === 'choice' ? (
        <select {...shared} value={text} onChange={({ currentTarget }) => change(currentTarget.value)}>
          {spec.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          {...(spec.type === 'text' ? { title: capitalised(spec.values), spellcheck: false } : numberHints(spec))}
          aria-invalid={failure !== null}
          data-committed={text === String(value) || undefined}
          value={text}
          onKeyDown={({ key }) => key === 'Escape' && revert()}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
      )}
      {scale && !disabled && (
        <input
          type="range"
          aria-label={`${spec.label}, as a slider`}
          aria-valuetext={text}
          max={SLIDER_STEPS}
          // The slider keeps its position while that still rounds to the value, or small steps would snap back.
          value={
            position !== null && String(scale.toValue(position)) === text ? position : scale.toPosition(Number(value))
          }
          onInput={({ currentTarget }) => {
            setPosition(currentTarget.valueAsNumber);
            setText(String(scale.toValue(currentTarget.valueAsNumber)));
          }}
          onChange={({ currentTarget }) => change(scale.toValue(currentTarget.valueAsNumber))}
        />
      )}
      <p id={`${id}-help`} class={failure ? 'failure' : 'help'} role={failure ? 'alert' : undefined}>
        {failure ?? spec.help}
      </p>
    </div>
  );
}
