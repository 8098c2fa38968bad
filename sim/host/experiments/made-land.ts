import { createWorld } from '../../core/setup.ts';
import type { Setup } from '../../core/world.ts';
import { kindNamed } from '../../worlds/registry.ts';

export interface NewWorld {
  readonly world: string;
  readonly setup: Setup;
  readonly preset: string | null;
}

/** The digest of the land that a seed, settings and preset make. */
export function madeLandOf({ world, setup, preset }: NewWorld): string | undefined {
  const kind = kindNamed(world);
  const contents = { ...kind.presets.find(({ name }) => name === preset)?.contents?.(setup), changes: [] };
  // Sowing takes longer than making the land, and leaves that as it is.
  const params = { ...setup.params, ...('density' in setup.params && { density: 0 }) };
  const fresh = createWorld({ kind, ...setup, params, contents }, {}, 1);
  try {
    return fresh.landDigest?.();
  } finally {
    fresh.dispose();
  }
}
