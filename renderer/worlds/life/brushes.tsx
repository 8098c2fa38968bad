// Drawing and erasing.
import { type Signal, signal } from '@preact/signals';
import { Eraser, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { brushBox, type LifeAction, MAX_BRUSH } from '../../../sim/worlds/life/messages.ts';
import { boxPath } from '../../stage/boxes.ts';
import type { Tool } from '../world-view.ts';
import { fromOrigin, states } from './state.ts';

const chosenState: Signal<number> = signal(1);
const stateToDraw = (): number => (chosenState.value < states.value ? chosenState.value : 1);

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly shown?: string;
  readonly max: number;
  onInput(value: number): void;
}

/** From 1, in whole steps. */
export function Slider({ label, value, shown = String(value), max, onInput }: SliderProps): JSX.Element {
  return (
    <label class="life-slider">
      {label}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={shown}
        min={1}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
      <span class="help">{shown}</span>
    </label>
  );
}

function brushTool(label: string, icon: Tool['icon'], stateOf: () => number, firstSize: number): Tool<LifeAction> {
  const size = signal(firstSize);
  const set = (target: Signal<number>) => (value: number) => {
    target.value = value;
  };
  return {
    label,
    icon,
    strokes: true,
    actionFor: (cells): LifeAction => ({
      type: 'draw',
      state: stateOf(),
      brush: size.value,
      path: cells.map(fromOrigin).flatMap(({ x, y }) => [x, y]),
      toggles: cells.length === 1,
    }),
    outline: (cells) => cells.map((cell) => boxPath(brushBox(cell, size.value))).join(''),
    Options: (): JSX.Element => (
      <>
        <Slider label="Brush" value={size.value} max={MAX_BRUSH} onInput={set(size)} />
        {stateOf() > 0 && states.value > 2 && (
          <Slider label="State" value={stateOf()} max={states.value - 1} onInput={set(chosenState)} />
        )}
      </>
    ),
  };
}

export const drawTool: Tool<LifeAction> = brushTool('Draw', Pencil, stateToDraw, 1);
export const eraseTool: Tool<LifeAction> = brushTool('Erase', Eraser, () => 0, 3);
