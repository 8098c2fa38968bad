// The four strikes, each as the change that it is with the sliders as they stand.
import { type Signal, signal } from '@preact/signals';
import { Biohazard, Flame, type LucideIcon, Snowflake, SunDim } from 'lucide-preact';
import { type Area, type Change, STRIKE_NAMES, type StrikeName } from '../../sim/core/changes/messages.ts';
import { status } from '../state.ts';

interface Strike {
  /** Also the name of its change. */
  readonly label: string;
  readonly icon: LucideIcon;
  readonly help: string;
  /** Of the disc that a click strikes. Without it, a click strikes the whole world. */
  readonly radius?: Signal<number>;
  effect(area: { readonly area?: Area }): Omit<Change, 'tick'>;
}

const SUN_PARAMS: readonly string[] = ['sunTop', 'sunBottom'];
/** An ice age takes this share of its time to come, and as long to go. */
const ICE_RAMP_SHARE = 0.25;

export const plaguePercent: Signal<number> = signal(90);
/** Empty for all. */
export const plagueTrade: Signal<string> = signal('');
export const droughtPercent: Signal<number> = signal(20);
export const droughtTicks: Signal<number> = signal(600);
export const icePercent: Signal<number> = signal(40);
export const iceTicks: Signal<number> = signal(2000);

function iceAge(): Omit<Change, 'tick'> {
  const over = Math.round(iceTicks.value * ICE_RAMP_SHARE);
  const dimmed = (name: string): number => Math.round((Number(status.peek()?.params[name]) * icePercent.value) / 100);
  return {
    params: Object.fromEntries(SUN_PARAMS.map((name) => [name, dimmed(name)])),
    over,
    lasts: iceTicks.value - over,
  };
}

export const STRIKES: Readonly<Record<StrikeName, Strike>> = {
  meteor: {
    label: 'Meteor',
    icon: Flame,
    help: 'Kills all where it falls. Click, or drag outwards.',
    radius: signal(20),
    effect: (area) => ({ kill: { share: 1, ...area } }),
  },
  plague: {
    label: 'Plague',
    icon: Biohazard,
    help: 'Kills a share of the bots. Click for the whole world, or drag outwards for a part.',
    effect: (area) => ({
      kill: { share: plaguePercent.value / 100, ...(plagueTrade.value && { trade: plagueTrade.value }), ...area },
    }),
  },
  drought: {
    label: 'Drought',
    icon: SunDim,
    help: 'Makes the ground of a region poor for a while. Click, or drag outwards.',
    radius: signal(40),
    effect: (area) => ({ ground: { share: droughtPercent.value / 100, ...area }, lasts: droughtTicks.value }),
  },
  iceAge: {
    label: 'Ice age',
    icon: Snowflake,
    help: 'The sun fades everywhere, stays low, and slowly returns. Click anywhere.',
    effect: iceAge,
  },
};

export const changeOfStrike = (strike: StrikeName, area?: Area): Omit<Change, 'tick'> => ({
  name: STRIKES[strike].label,
  ...STRIKES[strike].effect(area ? { area } : {}),
});

/** A change with a strike's name looks like that strike. */
export const strikeOf = ({ name }: Change): StrikeName | undefined =>
  STRIKE_NAMES.find((each) => STRIKES[each].label.toLowerCase() === name?.toLowerCase());
