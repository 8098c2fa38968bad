// The preset that comes with a calendar. bench/scenes.ts checks what its paragraph says.
import type { Change } from '../../core/changes/messages.ts';
import { withDefaults } from '../../core/params.ts';
import type { Contents, Preset } from '../../core/world.ts';
import { assemble } from '../../genetics/assemble.ts';
import { CREATURES } from './creatures.ts';
import { botInstructions } from './instructions.ts';
import { BOTS_PARAMS, type BotsParams } from './params.ts';

/** In the end a head gains less than its upkeep, and only a leaf gains more. */
export const SUN_FAILS = {
  tick: 100,
  name: 'The sun fails',
  params: { sunTop: 3, sunBottom: 3 },
  over: 8000,
} satisfies Change;

function cloverUnderFailingSun(): Contents {
  const { text = '' } = CREATURES.find(({ name }) => name === 'Clover') ?? {};
  const clover = assemble(text, botInstructions(withDefaults(BOTS_PARAMS, {}) as BotsParams));
  if (clover.faults) throw new Error(clover.faults[0].message);
  return { founders: [clover.genome], changes: [SUN_FAILS] };
}

export const FAILING_SUN: Preset = {
  name: 'twilight',
  label: 'The failing sun',
  help: 'The sun fades until only leaves can live on it. No bot has any yet.',
  guide:
    'The sun fades over 8,000 ticks, until a bare head starves. Colour by organs, and watch leaves evolve and spread ' +
    'as the old carpet thins. Then go to tick 0, and in the calendar let the sun fail over 50 ticks: ' +
    'the same fall, with no time to adapt, ends all life.',
  params: {
    edges: 'torus',
    sunTop: 24,
    sunBottom: 24,
    sunPace: 0,
    foodRain: 0,
    upkeep: 4,
    mutationRate: 0.1,
    organs: 'simple',
    density: 0.05,
  },
  size: { width: 128, height: 72 },
  contents: cloverUnderFailingSun,
};
