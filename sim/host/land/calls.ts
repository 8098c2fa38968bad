// The land, into the open world and before a new one is made.
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import type { Land, Size } from '../../core/world.ts';
import { checkHasLand, readLandFile } from '../../files/land-file.ts';
import { EVEN_GROUND } from '../../genetics/grid/land.ts';
import { landEditOf } from '../../genetics/grid/land-edit.ts';
import { landInPixels } from '../../pictures/land.ts';
import { kindNamed } from '../../worlds/registry.ts';
import { type CallSet, type Handlers, options, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { LandCalls } from './messages.ts';
import { previewLand } from './preview.ts';

/** A canvas has lost the colour of what is transparent, so the ground under water is even. */
function scaledLand(size: Size, rgba: Uint8Array): Land {
  if (rgba.length !== 4 * size.width * size.height) throw new InputError("The picture is not of the world's size.");
  const land = landInPixels(size, rgba);
  return { ...land, ground: land.ground.map((value, index) => (land.water[index] ? EVEN_GROUND : value)) };
}

function handlers(host: Host): Handlers<LandCalls> {
  const sizeOf = (sim: number): Size => {
    const { kind, setup } = host.session(sim).simulation.world;
    checkHasLand(kind);
    return setup;
  };
  const lay = async (sim: number, ticket: number, land: Land): Promise<null> => {
    await host.order.settled(sim, (session) => session.act(landEditOf(land, basename(host.pathOf(ticket)))));
    return null;
  };
  return {
    importLand: ({ sim, ticket }) => {
      const read = readLandFile(host.pathOf(ticket), sizeOf(sim));
      return read instanceof Uint8Array ? read : lay(sim, ticket, read);
    },
    importScaledLand: ({ sim, ticket, rgba }) => lay(sim, ticket, scaledLand(sizeOf(sim), rgba)),
    previewLand: ({ world, options }) => previewLand(kindNamed(world), options),
  };
}

export const landCalls: CallSet<LandCalls> = {
  shapes: {
    importLand: z.object({ sim, ticket: positive }),
    importScaledLand: z.object({ sim, ticket: positive, rgba: z.instanceof(Uint8Array) }),
    previewLand: z.object({ world: z.string(), options }),
  },
  handlers,
};
