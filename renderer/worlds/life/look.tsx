// How the cells are drawn: their style, size and colours. None of it changes the run.
import { useComputed } from '@preact/signals';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { coloursOf, drawCells } from '../../../sim/worlds/life/messages.ts';
import { cssColour, figure } from '../../format.ts';
import { camera } from '../../stage/camera.ts';
import { colouring, colouringName, kind, palette, styleName } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { storeAppearance } from './appearance.ts';
import { Slider } from './brushes.tsx';
import { states } from './state.ts';

const BY_STATE = 'state';
const MOST_CELL_SIZE = 64;
/** A style is of no use on cells that are too small to show it. */
const LEAST_STYLED_SIZE = 6;
const SAMPLE = [1, 0, 1, 1];
const SAMPLE_CELL_SIZE = 12;

const nameOfState = (state: number): string => ['Dead', 'Alive'][state] ?? `Dying, state ${state}`;
const stateColours = (): number[] => coloursOf(BY_STATE, states.value, palette.value);

const setCellSize = (scale: number): void => camera.moveTo({ ...camera.pose.peek(), scale });

function Sample({ style }: { readonly style: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [ground, alive] = stateColours();
  const scale = Math.round(SAMPLE_CELL_SIZE * devicePixelRatio);
  useEffect(() => {
    const image = new ImageData(2 * scale, 2 * scale);
    const cells = Int32Array.from(SAMPLE, (cell) => (cell ? alive : ground));
    drawCells(cells, 2, { style, scale, ground }, new Int32Array(image.data.buffer));
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [style, scale, ground, alive]);
  return <canvas ref={canvas} width={2 * scale} height={2 * scale} />;
}

function Styles({ chosen }: { readonly chosen: string | undefined }): JSX.Element {
  const choose = (name: string, index: number): void => {
    styleName.value = name;
    storeAppearance();
    if (index > 0 && camera.pose.peek().scale < LEAST_STYLED_SIZE) setCellSize(LEAST_STYLED_SIZE);
  };
  return (
    <fieldset class="cell-styles" aria-label="Style" style={{ '--ground': cssColour(stateColours()[0]) }}>
      {kind.value?.styles?.map(({ name, label }, index) => (
        <button
          type="button"
          key={name}
          title={label}
          aria-label={label}
          aria-pressed={name === chosen}
          onClick={() => choose(name, index)}
        >
          <Sample style={name} />
        </button>
      ))}
    </fieldset>
  );
}

function CellSize(): JSX.Element {
  const size = useComputed(() => Number(camera.pose.value.scale.toPrecision(2))).value;
  return (
    <Slider label="Cell size" value={size} shown={`${figure(size)} px`} max={MOST_CELL_SIZE} onInput={setCellSize} />
  );
}

function Colours(): JSX.Element {
  const choose = (state: number, colour: string): void => {
    const length = Math.max(palette.value.length, state + 1);
    palette.value = Array.from({ length }, (_, each) => (each === state ? colour : (palette.value[each] ?? '')));
    colouringName.value = BY_STATE;
  };
  const reset = (): void => {
    palette.value = [];
    storeAppearance();
  };
  return (
    <div class="rule-row">
      Colours
      <div class="state-colours">
        {stateColours().map((pixel, state) => (
          <input
            type="color"
            key={state}
            title={nameOfState(state)}
            aria-label={`Colour: ${nameOfState(state)}`}
            value={cssColour(pixel)}
            onInput={({ currentTarget }) => choose(state, currentTarget.value)}
            onChange={storeAppearance}
          />
        ))}
        {palette.value.length > 0 && <Button icon={RotateCcw} hint="Set the colours back" onClick={reset} />}
      </div>
    </div>
  );
}

export function Look(): JSX.Element {
  const styles = kind.value?.styles ?? [];
  const chosen = styles.find(({ name }) => name === styleName.value) ?? styles.at(0);
  return (
    <section>
      <h3>
        Appearance <span>{chosen?.label}</span>
      </h3>
      <Styles chosen={chosen?.name} />
      <CellSize />
      <Colours />
    </section>
  );
}

/** By state, it shows the user's own colours, and all the dying states as one strip. */
export function LifeLegend(): JSX.Element {
  const { name, label, help, swatches = [] } = colouring.value ?? {};
  const [dead, alive, ...dying] = stateColours().map(cssColour);
  const keys =
    name === BY_STATE
      ? [
          { label: 'Dead', colour: dead },
          { label: 'Alive', colour: alive },
          { label: 'Dying', colour: `linear-gradient(90deg, ${dying[0]}, ${dying.join(', ')})` },
        ].slice(0, states.value)
      : swatches.slice(0, states.value > 2 ? undefined : -1);
  return (
    <section class="keys" aria-label="Legend" title={help}>
      <b>{label}</b>
      {keys.map(({ label, colour }) => (
        <span class="key" key={label}>
          <i style={{ background: colour }} />
          {label}
        </span>
      ))}
    </section>
  );
}
