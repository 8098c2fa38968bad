// The tool that strikes the world with a meteor, a plague, a drought or an ice age.
import { type Signal, signal } from '@preact/signals';
import { Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Area, STRIKE_NAMES, type StrikeName } from '../../sim/core/changes/messages.ts';
import type { Point } from '../../sim/host/messages.ts';
import { ask } from '../connection.ts';
import { counted, figure } from '../format.ts';
import { info, panel, tool } from '../state.ts';
import { wantsDifferences } from '../time/state.ts';
import { Button } from '../ui/buttons.tsx';
import { Check } from '../ui/fields.tsx';
import { Slider } from '../ui/slider.tsx';
import type { Tool } from '../worlds/world-view.ts';
import { draggedDisc, isDrag, outlineOf, wholeOf } from './areas.ts';
import {
  changeOfStrike,
  droughtPercent,
  droughtTicks,
  icePercent,
  iceTicks,
  plaguePercent,
  plagueTrade,
  STRIKES,
} from './strikes.ts';
import { TradeField } from './trade-field.tsx';

const LARGEST_CLICKED_RADIUS = 150;

const chosen: Signal<StrikeName> = signal('meteor');
const bothWays: Signal<boolean> = signal(false);

// The next world may have no trades.
info.subscribe(() => {
  plagueTrade.value = '';
});

/** Undefined for the whole world, and null for a miss. */
function areaStruck(cells: readonly Point[]): Area | null | undefined {
  const { radius } = STRIKES[chosen.value];
  const disc = draggedDisc(cells, radius?.value ?? 0);
  const isLocal = radius !== undefined || (chosen.value === 'plague' && isDrag(cells));
  return disc && (isLocal ? disc : undefined);
}

function outline(cells: readonly Point[]): string {
  const area = areaStruck(cells);
  if (area !== undefined || !info.value) return outlineOf(area ?? null);
  // A frame, since a veil over the whole world would hide what the strike does.
  const { width, height } = info.value;
  const edge = Math.max(width, height) / 150;
  const inner = `M${edge} ${edge}V${height - edge}H${width - edge}V${edge}z`;
  return outlineOf(wholeOf(info.value)) + inner;
}

function strike(cells: readonly Point[]): null {
  const area = areaStruck(cells);
  if (area === null) return null;
  void ask('strike', { strike: chosen.value, change: changeOfStrike(chosen.value, area), bothWays: bothWays.value });
  if (!bothWays.value) return null;
  // The marks would cover most of both worlds within a few ticks.
  wantsDifferences.value = false;
  // The tool's card would hide the charts of the two, and a further click would strike again.
  bothWays.value = false;
  tool.value = null;
  panel.value = 'charts';
  return null;
}

interface Setting {
  readonly label: string;
  readonly hint: string;
  readonly value: Signal<number>;
}

const Percent = (props: Setting & { readonly min: number; readonly max: number }): JSX.Element => (
  <Slider {...props} shown={`${props.value.value}%`} step={5} />
);

const Ticks = ({ value, max }: Pick<Setting, 'value'> & { readonly max: number }): JSX.Element => (
  <Slider
    label="Ticks"
    hint="How long it takes from its start to its end"
    value={value}
    shown={figure(value.value)}
    min={100}
    max={max}
    step={100}
  />
);

const SETTINGS: Readonly<Record<StrikeName, () => JSX.Element | null>> = {
  meteor: () => null,
  plague: () => (
    <>
      <Percent label="Kills" hint="The chance that each bot dies" value={plaguePercent} min={5} max={100} />
      <TradeField
        isBare
        value={plagueTrade.value}
        onChange={(trade) => {
          plagueTrade.value = trade;
        }}
      />
    </>
  ),
  drought: () => (
    <>
      <Percent
        label="Light left"
        hint="The share of its light that the ground keeps"
        value={droughtPercent}
        min={0}
        max={90}
      />
      <Ticks value={droughtTicks} max={5000} />
    </>
  ),
  iceAge: () => (
    <>
      <Percent
        label="Sun left"
        hint="The share of the sun that is left at its depth"
        value={icePercent}
        min={0}
        max={90}
      />
      <Ticks value={iceTicks} max={10_000} />
    </>
  ),
};

function Options(): JSX.Element {
  const { help, radius } = STRIKES[chosen.value];
  const Settings = SETTINGS[chosen.value];
  // The card grows upwards, so the choice comes last, where it stays under the pointer.
  return (
    <>
      <p class="help">{help}</p>
      {radius && (
        <Slider
          label="Radius"
          hint="How far a click reaches"
          value={radius}
          shown={counted(radius.value, 'cell')}
          min={1}
          max={LARGEST_CLICKED_RADIUS}
        />
      )}
      <Settings />
      <Check
        label="Try it both ways"
        hint="The next strike falls on a new branch, and the spared world runs beside it"
        checked={bothWays.value}
        onChange={(checked) => {
          bothWays.value = checked;
        }}
      />
      <fieldset class="strike-choice" aria-label="Kind of strike">
        {STRIKE_NAMES.map((name) => (
          <span key={name} class={`change-tone ${name}`}>
            <Button
              icon={STRIKES[name].icon}
              text={STRIKES[name].label}
              hint={STRIKES[name].help}
              pressed={chosen.value === name}
              onClick={() => {
                chosen.value = name;
              }}
            />
          </span>
        ))}
      </fieldset>
    </>
  );
}

/** A strike is an edit of the calendar, so the tool has no action for the world. */
export const STRIKE_TOOL: Tool<never> = {
  label: 'Strike',
  icon: Zap,
  strokes: true,
  outline,
  actionFor: strike,
  Options,
};
