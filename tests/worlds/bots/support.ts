import { Gene } from '../../../sim/worlds/bots/commands.ts';
import { BOTS_PARAMS, organLength } from '../../../sim/worlds/bots/params.ts';
import { ReferenceBots } from '../../../sim/worlds/bots/reference.ts';
import { anyChangeOf, anyGridScene } from '../../support/grid.ts';
import { listsOf } from '../../support/worlds.ts';

export function referenceOf(world) {
  const reference = new ReferenceBots(world.setup, listsOf(world));
  for (const [name, layer] of Object.entries(world.layers)) reference.layers[name].copyFrom(layer);
  return reference;
}

/** No weather, no mutation and even light, so that a few bots can be followed by hand. */
export const CALM = { edges: 'box', sunTop: 10, sunBottom: 10, shade: 0, sunPace: 0, foodRain: 0, mutationRate: 0 };

export const anyChange = anyChangeOf(BOTS_PARAMS);

export const anyScene = anyGridScene(BOTS_PARAMS, Object.values(Gene), (params) => ({
  hasOrgans: params.organs !== 'none',
  organLength: organLength(params),
}));
