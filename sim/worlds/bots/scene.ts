import { InputError } from '../../core/errors.ts';
import type { Contents } from '../../core/world.ts';
import { type CheckedScene, readGridScene } from '../../genetics/grid/scene.ts';
import { type BotsSetup, capPerOrgan, organLength } from './params.ts';

export function readScene(setup: BotsSetup, contents: Contents): CheckedScene {
  const { params } = setup;
  const scene = readGridScene(setup, contents, {
    organLength: organLength(params),
    capPerOrgan: capPerOrgan(params),
    ownFields: {},
  });
  const bearer = params.organs === 'none' ? scene.bots.findIndex(({ organs }) => organs.length > 0) : -1;
  if (bearer >= 0) throw new InputError(`bots[${bearer}].organs[0] cannot exist where organs is none.`);
  return scene;
}
